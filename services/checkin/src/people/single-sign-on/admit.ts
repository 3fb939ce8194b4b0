import type { Actor } from '@catraca/events';
import {
  clock,
  idsOf,
  message,
  newId,
  type Message,
  type Platform,
  type Session,
} from '@catraca/platform';
import type { FastifyRequest } from 'fastify';
import { audit } from '../../audit/audit.js';
import type { Student } from '../../campus/students/student.entity.js';
import { findErased } from '../../campus/students/tombstones.js';
import { startSession } from '../sessions/start-session.js';
import type { IssuedToken } from '../token.schemas.js';
import { changeUser, createUser } from '../users/save-users.js';
import type { User } from '../users/user.entity.js';
import { studentKeysOf } from './apply-rules.js';
import { firstText, type Claims } from './claims.js';
import {
  accountKeyOf,
  auditLinked,
  endAccessOf,
  forgetIdentity,
  subjectsOf,
  unlink,
} from './identities.js';
import { Identity } from './identity.entities.js';
import { judge, type Outcome } from './judge.js';
import type { Rules } from './rules.schemas.js';
import { readRules } from './stored-rules.js';

/** Who the trail names for what the claims changed. */
const PROVIDER: Actor = { id: 'single-sign-on', role: null, name: 'Single sign-on' };

/** The account's identity as it would be stored now, and the stored one, locked, if there is one. */
export async function identityFor(
  session: Session,
  claims: Claims,
  issuer: string,
): Promise<{ identity: Identity; stored?: Identity }> {
  const accountKey = accountKeyOf(claims, issuer);
  const found = await session.findBy(Identity, 'accountKey', [accountKey], ['id']);
  const [stored] = await session.lock(Identity, idsOf(found));
  const label = firstText(claims, ['preferred_username', 'email', 'upn', 'name', 'sub']) ?? '';
  const unlinked = { id: newId(), userId: null, studentId: null, linkedByHand: false };
  const seen = { accountKey, issuer, label, claims, seenAt: clock.now() };
  return { identity: { ...unlinked, ...stored, ...seen, refusal: null, unlinkedAt: null }, stored };
}

async function namesErased(
  session: Session,
  platform: Platform,
  claims: Claims,
  { students }: Rules,
): Promise<boolean> {
  if (!students || students.field === 'email') return false;
  const people = studentKeysOf(claims, students).map((key) => ({ [students.field]: key }));
  return (await findErased(session, platform, people)).size > 0;
}

/** Whoever it stood for is signed out, unless the provider only failed to say who they are. */
async function turnAway(session: Session, identity: Identity, said: Message): Promise<Identity> {
  const { userId, studentId, seenAt } = identity;
  if (said.code !== 'sign_on_claim_withheld') await endAccessOf(session, identity);
  const action = message('identity.refused', 'Refused a sign-in');
  const after = { reason: said.code };
  const subjects = await subjectsOf(session, identity);
  await audit(
    session,
    PROVIDER,
    subjects.map((subject) => ({ action, subject, after })),
  );
  return { ...identity, refusal: said, unlinkedAt: userId || studentId ? null : seenAt };
}

async function userFor(
  session: Session,
  { claims }: Identity,
  outcome: Extract<Outcome, { kind: 'user' | 'new_user' }>,
): Promise<User> {
  const name = firstText(claims, ['name']);
  const { role, buildings = null, connections = null } = outcome.grant ?? {};
  if (outcome.kind === 'user') {
    const changes = role ? { name, role, buildings, connections } : {};
    return changeUser(session, outcome.user, changes, PROVIDER);
  }
  const { username, grant } = outcome;
  const fields = { username, name: name ?? username, role: grant.role, buildings, connections };
  return createUser(session, fields, PROVIDER);
}

async function linkStudent(session: Session, identity: Identity, { id }: Student): Promise<void> {
  // They may have had a role until now.
  await endAccessOf(session, { userId: identity.userId });
  if (identity.studentId === id) return;
  await unlink(session, { ...identity, userId: null }, PROVIDER);
  for (const former of await session.findBy(Identity, 'studentId', [id])) {
    await forgetIdentity(session, former, PROVIDER);
  }
  await auditLinked(session, { ...identity, userId: null, studentId: id }, PROVIDER);
}

/** Stores what the provider said, and starts a session. A refusal is returned, so that it is stored too. */
export async function admit(
  session: Session,
  platform: Platform,
  { claims, issuer, request }: { claims: Claims; issuer: string; request: FastifyRequest },
): Promise<IssuedToken | Message> {
  const { rules } = await readRules(session);
  const { identity, stored } = await identityFor(session, claims, issuer);
  const outcome = await judge(session, identity, rules);
  const save = (row: Identity): Promise<void> =>
    stored ? session.update(Identity, [row]) : session.insert(Identity, [row]);
  const how = { way: 'single_sign_on', request } as const;

  if (outcome.kind === 'refused') {
    const isForgotten = !stored && (await namesErased(session, platform, claims, rules));
    if (!isForgotten) await save(await turnAway(session, identity, outcome.said));
    return outcome.said;
  }
  if (outcome.kind === 'student') {
    await linkStudent(session, identity, outcome.student);
    await save({ ...identity, studentId: outcome.student.id });
    return startSession(session, platform, outcome, how);
  }
  const user = await userFor(session, identity, outcome);
  if (user.id !== identity.userId) {
    await endAccessOf(session, { studentId: identity.studentId });
    await auditLinked(session, { ...identity, userId: user.id, studentId: null }, PROVIDER);
  }
  await save({ ...identity, userId: user.id, linkedByHand: !outcome.grant });
  return startSession(session, platform, { user }, how);
}
