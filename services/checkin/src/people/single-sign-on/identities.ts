import { hash } from 'node:crypto';
import type { Actor, Deed } from '@catraca/events';
import { idsOf, message, notFound, type Session } from '@catraca/platform';
import { audit } from '../../audit/audit.js';
import { lockOne } from '../../campus/rows.js';
import { Student } from '../../campus/students/student.entity.js';
import { withdrawLinks } from '../issuers.js';
import { endSessionsOf } from '../sessions/end-sessions.js';
import { lockUser } from '../users/save-users.js';
import { User } from '../users/user.entity.js';
import type { Claims } from './claims.js';
import { Identity } from './identity.entities.js';
import { subjectOf } from './issuer.js';

export type Owner = Partial<Pick<Identity, 'userId' | 'studentId'>>;

export const accountKeyOf = (claims: Claims, issuer: string): string =>
  hash('sha256', JSON.stringify([issuer, subjectOf(claims, issuer)]));

export async function endAccessOf(session: Session, { userId, studentId }: Owner): Promise<void> {
  if (studentId) {
    await session.lock(Student, [studentId]);
    await endSessionsOf(session, 'studentId', studentId);
  }
  if (userId) {
    await session.lock(User, [userId]);
    await endSessionsOf(session, 'userId', userId);
    await withdrawLinks(session, [userId]);
  }
}

/** The identity's user and student, as subjects in the trail. */
export async function subjectsOf(session: Session, owner: Owner): Promise<Deed['subject'][]> {
  const users = await session.findBy(User, 'id', owner.userId ? [owner.userId] : [], [
    'id',
    'name',
  ]);
  const students = owner.studentId ? [{ type: 'student', id: owner.studentId }] : [];
  return [...users.map((user) => ({ type: 'user', ...user })), ...students];
}

export async function auditLinked(session: Session, link: Identity, actor: Actor): Promise<void> {
  const action = message('identity.linked', 'Linked a single sign-on account');
  const after = { account: link.label, issuer: link.issuer };
  const deeds = (await subjectsOf(session, link)).map((subject) => ({ action, subject, after }));
  await audit(session, actor, deeds);
}

/** Signs out whoever the identity stood for, and says so in the trail. The caller changes the row. */
export async function unlink(session: Session, link: Identity, actor: Actor): Promise<void> {
  await endAccessOf(session, link);
  const action = message('identity.unlinked', 'Unlinked a single sign-on account');
  const before = { account: link.label, issuer: link.issuer };
  const deeds = (await subjectsOf(session, link)).map((subject) => ({ action, subject, before }));
  await audit(session, actor, deeds);
}

export async function lockIdentity(session: Session, id: string): Promise<Identity> {
  const [identity] = await session.lock(Identity, [id]);
  if (!identity) throw notFound('identity');
  return identity;
}

export async function forgetIdentity(session: Session, it: Identity, actor: Actor): Promise<void> {
  await unlink(session, it, actor);
  await session.delete(Identity, [it.id]);
}

/** A person has one identity, so the one that they had is forgotten. */
export async function linkByHand(
  session: Session,
  id: string,
  { userId = null, studentId = null }: Owner,
  actor: Actor,
): Promise<void> {
  const before = await lockIdentity(session, id);
  if (studentId) await lockOne(session, Student, studentId, 'student');
  if (userId) await lockUser(session, userId);
  const column = userId ? 'userId' : 'studentId';
  const held = await session.findBy(Identity, column, [userId ?? studentId ?? ''], ['id']);
  for (const former of await session.lock(Identity, idsOf(held))) {
    if (former.id !== id) await forgetIdentity(session, former, actor);
  }
  await unlink(session, before, actor);
  const after = {
    ...before,
    userId,
    studentId,
    linkedByHand: true,
    refusal: null,
    unlinkedAt: null,
  };
  await session.update(Identity, [after]);
  await auditLinked(session, after, actor);
}
