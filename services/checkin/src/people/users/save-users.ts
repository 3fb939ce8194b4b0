import { HIDDEN, type Actor, type Deed } from '@catraca/events';
import {
  clock,
  idsOf,
  invalidField,
  message,
  newId,
  notFound,
  refuseStale,
  type Session,
} from '@catraca/platform';
import { isEqual, isUndefined, omitBy } from 'es-toolkit';
import { audit } from '../../audit/audit.js';
import { refuseTaken } from '../../campus/rows.js';
import { withdrawIssued, withdrawLinks } from '../issuers.js';
import { endSessionsOf } from '../sessions/end-sessions.js';
import { forgetIdentitiesOf } from '../single-sign-on/forget-owner.js';
import { DeletedUser, PasswordLink, User } from './user.entity.js';
import { presentUser } from './user.schemas.js';

export type UserChanges = Partial<Omit<User, 'id' | 'lastSignInAt' | 'createdAt' | 'version'>>;

export const asSubject = ({ id, name }: User): Deed['subject'] => ({ type: 'user', id, name });

/** Also refuses a user who is no longer at `version`, if the request gave one. */
export async function lockUser(session: Session, id: string, version?: number): Promise<User> {
  const [user] = await session.lock(User, [id]);
  if (!user) throw notFound('user');
  refuseStale(user, version);
  return user;
}

/** A new role drops the former one's limits. */
function withChanges(user: User, changes: UserChanges): User {
  const { role = user.role, buildings, connections } = changes;
  if (buildings && role !== 'staff')
    throw invalidField('buildings', message('only_for_staff', 'is only for staff'));
  if (connections && role !== 'operator')
    throw invalidField('connections', message('only_for_operators', 'is only for operators'));
  const dropped = role === user.role ? {} : { buildings: null, connections: null };
  return { ...user, ...dropped, ...omitBy(changes, isUndefined) };
}

export async function createUser(
  session: Session,
  fields: UserChanges & Pick<User, 'username' | 'name' | 'role'>,
  actor: Actor,
): Promise<User> {
  const { username, name, role } = fields;
  const unset = { buildings: null, connections: null, passwordHash: null, lastSignInAt: null };
  const kept = { id: newId(), disabled: false, createdAt: clock.now(), version: 1 };
  const user = withChanges({ ...kept, ...unset, username, name, role }, fields);
  await refuseTaken(session, User, user, ['username']);
  await session.insert(User, [user]);
  const action = message('user.created', 'Added a person');
  await audit(session, actor, { action, subject: asSubject(user), after: presentUser(user) });
  return user;
}

export async function withdrawPasswordLinks(session: Session, userId: string): Promise<void> {
  await session.delete(PasswordLink, idsOf(await session.findBy(PasswordLink, 'userId', [userId])));
}

const accessOf = (user: User): unknown[] => [user.role, user.buildings, user.connections];

/** A session carries the access that it began with, so it ends when that changes. */
export async function endOutdatedAccess(
  session: Session,
  before: User,
  after: User,
  sparedSessionId?: string,
): Promise<void> {
  const hasOtherAccess = after.disabled || !isEqual(accessOf(before), accessOf(after));
  if (!hasOtherAccess && before.passwordHash === after.passwordHash) return;
  await endSessionsOf(session, 'userId', after.id, hasOtherAccess ? undefined : sparedSessionId);
  if (after.disabled || before.passwordHash !== after.passwordHash)
    await withdrawPasswordLinks(session, after.id);
  if (after.disabled) await withdrawIssued(session, [after.id]);
  else if (hasOtherAccess) await withdrawLinks(session, [after.id]);
}

/** The caller has locked the user. Whoever changes their own password stays signed in. */
export async function changeUser(
  session: Session,
  before: User,
  changes: UserChanges,
  actor: Actor,
): Promise<User> {
  const changed = withChanges(before, changes);
  if (isEqual(changed, { ...before })) return before;
  const user = { ...changed, version: before.version + 1 };
  await refuseTaken(session, User, user, ['username']);
  await session.update(User, [user]);
  await endOutdatedAccess(session, before, user, actor.id);
  const password = user.passwordHash === before.passwordHash ? undefined : HIDDEN;
  await audit(session, actor, {
    action: message('user.edited', "Changed a person's account"),
    subject: asSubject(user),
    before: presentUser(before),
    after: { ...presentUser(user), password },
  });
  return user;
}

/** Ends all that a locked user holds or issued, and deletes the account. */
export async function removeUser(session: Session, user: User): Promise<void> {
  await endOutdatedAccess(session, user, { ...user, disabled: true });
  await session.delete(User, [user.id]);
  await forgetIdentitiesOf(session, 'userId', user.id);
  await session.insertMissing(DeletedUser, [{ id: user.id, deletedAt: clock.now() }]);
}

export async function deleteUser(session: Session, user: User, actor: Actor): Promise<void> {
  await removeUser(session, user);
  const action = message('user.deleted', "Deleted a person's account");
  await audit(session, actor, { action, subject: asSubject(user), before: presentUser(user) });
}
