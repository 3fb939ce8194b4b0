import { idsOf, type Replaced, type Session } from '@catraca/platform';
import { Student } from '../../campus/students/student.entity.js';
import { Identity, StoredRules } from '../../people/single-sign-on/identity.entities.js';
import { readRules } from '../../people/single-sign-on/stored-rules.js';
import { User } from '../../people/users/user.entity.js';

async function peopleIn(session: Session): Promise<string[]> {
  const users = await session.select(User, '', [], ['id']);
  return [...idsOf(users), ...idsOf(await session.select(Student, '', [], ['id']))];
}

/**
 * Keeps the later rules of single sign-on, and links everyone whom the replaced data knew as it did,
 * so that a restore gives no account back what it had lost. Call it once the people are settled.
 */
export async function carryIdentities(session: Session, replaced: Replaced): Promise<void> {
  const [rules] = await replaced.read((it) => it.select(StoredRules, '', []));
  if (rules && rules.version > (await readRules(session)).version) {
    await session.upsert(StoredRules, [rules]);
  }

  const known = new Set<string | null>(await replaced.read(peopleIn));
  const later = await replaced.read((it) => it.select(Identity, '', []));
  const accounts = new Set(later.map(({ accountKey }) => accountKey));
  const outdated = (await session.select(Identity, '', [])).filter(
    (it) => accounts.has(it.accountKey) || known.has(it.userId) || known.has(it.studentId),
  );
  await session.delete(Identity, idsOf(outdated));

  const present = new Set<string | null>(await peopleIn(session));
  const ifPresent = (id: string | null): string | null => (present.has(id) ? id : null);
  const carried = later
    .map((it) => ({ ...it, userId: ifPresent(it.userId), studentId: ifPresent(it.studentId) }))
    .filter(({ userId, studentId }) => userId ?? studentId);
  await session.insert(Identity, carried);
}
