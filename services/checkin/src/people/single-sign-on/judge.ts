import { idsOf, placeholders, type Message, type Session } from '@catraca/platform';
import { Student } from '../../campus/students/student.entity.js';
import { User } from '../users/user.entity.js';
import { newUserSchema } from '../users/user.schemas.js';
import { roleOf, studentKeysOf, usernameOf } from './apply-rules.js';
import { Identity } from './identity.entities.js';
import * as refusals from './refusals.js';
import type { RoleGrant, Rules, StudentRule } from './rules.schemas.js';

export type Outcome =
  /** With no `grant`, the user was linked by hand and keeps their role. */
  | { kind: 'user'; user: User; grant?: RoleGrant }
  | { kind: 'new_user'; username: string; grant: RoleGrant }
  | { kind: 'student'; student: Student }
  | { kind: 'refused'; said: Message };

const refused = (said: Message): Outcome => ({ kind: 'refused', said });

const asUser = (user: User, grant?: RoleGrant): Outcome =>
  user.disabled ? refused(refusals.DISABLED) : { kind: 'user', user, grant };

async function asNewUser(session: Session, typed: unknown, grant: RoleGrant): Promise<Outcome> {
  const { data: username } = newUserSchema.shape.username.safeParse(typed);
  if (!username) return refused(refusals.NO_USERNAME);
  const isTaken = await session.manager.existsBy(User, { username });
  return isTaken
    ? refused(refusals.usernameTaken(username))
    : { kind: 'new_user', username, grant };
}

/** Emails have no index, and are stored as they were typed. */
async function findStudents(
  session: Session,
  field: StudentRule['field'],
  keys: string[],
): Promise<string[]> {
  if (field !== 'email') return idsOf(await session.findBy(Student, field, keys, ['id']));
  const clauses = `WHERE LOWER(email) IN ${placeholders(keys.length)}`;
  return idsOf(await session.select(Student, clauses, keys, ['id']));
}

async function asStudent(
  session: Session,
  identity: Identity,
  rule: StudentRule,
): Promise<Outcome> {
  const keys = studentKeysOf(identity.claims, rule);
  if (keys.length === 0) return refused(refusals.UNMAPPED);
  const ids = await findStudents(session, rule.field, keys);
  // An address or a matrícula may change at the provider before it does in the record.
  if (ids.length === 0 && identity.studentId) ids.push(identity.studentId);
  const named = await session.lock(Student, ids);
  const active = named.filter((it) => it.active);
  const likely = active.length > 0 ? active : named;
  const own = likely.find(({ id }) => id === identity.studentId);
  if (own) return { kind: 'student', student: own };

  const [student, other] = likely;
  if (!student) return refused(refusals.UNMAPPED);
  if (other) return refused(refusals.SEVERAL_STUDENTS);
  // A former provider's link gives way, or a change of provider would lock every student out.
  const holders = await session.findBy(Identity, 'studentId', [student.id], ['id', 'issuer']);
  const isTaken = holders.some(({ issuer }) => issuer === identity.issuer);
  return isTaken ? refused(refusals.STUDENT_TAKEN) : { kind: 'student', student };
}

/** Who an identity is, by its claims and its links. It locks that user or student, and writes nothing. */
export async function judge(session: Session, identity: Identity, rules: Rules): Promise<Outcome> {
  const { claims, userId, studentId, linkedByHand } = identity;
  const verdict = roleOf(claims, rules.roles);
  const [user] = await session.lock(User, userId ? [userId] : []);
  if (verdict.kind === 'granted') {
    const { grant } = verdict;
    return user ? asUser(user, grant) : asNewUser(session, usernameOf(claims, rules), grant);
  }
  if (linkedByHand) {
    if (user) return asUser(user);
    const [student] = await session.lock(Student, studentId ? [studentId] : []);
    if (student) return { kind: 'student', student };
  }
  if (verdict.kind === 'unknown') return refused(refusals.withheld(verdict.claim));
  return rules.students ? asStudent(session, identity, rules.students) : refused(refusals.UNMAPPED);
}
