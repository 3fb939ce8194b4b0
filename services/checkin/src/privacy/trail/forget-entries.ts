import { hash } from 'node:crypto';
import type { Handler } from '@catraca/events';
import type { Session } from '@catraca/platform';
import { AuditEntry } from '../../audit/audit-entry.entity.js';
import { Erasure } from '../../campus/students/erasure.entities.js';
import { Student } from '../../campus/students/student.entity.js';

const ALIAS = 'erased:';

/** Stands for an erased student. Their former id finds it, but it leads back to no id. */
export const aliasOf = (studentId: string): string =>
  ALIAS + hash('sha256', studentId, 'base64url');

export const isAlias = (id: string | null): boolean => id?.startsWith(ALIAS) ?? false;

/**
 * Takes a student out of the trail, which still says who did what, and when. Returns whether it had
 * any entry of theirs.
 */
export async function forgetEntriesOf(session: Session, studentId: string): Promise<boolean> {
  const columns = ['id', 'actorId', 'credentialId', 'subjectType'] as const;
  const entries = await session.findBy(AuditEntry, 'studentId', [studentId], columns);
  const cleared = entries.map(({ id, actorId, credentialId, subjectType }) => ({
    id,
    ...(actorId === studentId ? { actorId: '', credentialId: '' } : { actorId, credentialId }),
    // The time of a correction would tell whose an anonymous visit was.
    studentId: subjectType === 'student' ? aliasOf(studentId) : null,
    subjectId: null,
    subjectName: null,
    before: null,
    after: null,
  }));
  await session.update(AuditEntry, cleared, [
    'actorId',
    'credentialId',
    'studentId',
    'subjectId',
    'subjectName',
    'before',
    'after',
  ]);
  return entries.length > 0;
}

/** For entries that were written elsewhere, and may have arrived after their student's erasure. */
export async function forgetErasedAmong(
  session: Session,
  entries: { studentId: string | null }[],
): Promise<void> {
  const studentIds = entries.flatMap(({ studentId }) => studentId ?? []);
  // Waits for an erasure that is under way.
  await session.lock(Student, studentIds, 'wait', ['id']);
  for (const { id } of await session.findBy(Erasure, 'id', studentIds, ['id'])) {
    await forgetEntriesOf(session, id);
  }
}

export const forgetLateEntries: Handler<'ActionAudited'> = (session, events) =>
  forgetErasedAmong(
    session,
    events.map(({ data }) => data),
  );
