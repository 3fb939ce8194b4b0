import type { Deed } from '@catraca/events';
import { message, type Credential, type Database, type Message } from '@catraca/platform';
import { audit } from '../../audit/audit.js';
import { Erasure } from './erasure.entities.js';
import type { Student } from './student.entity.js';

function fieldsOf(student: Student): object {
  const { matricula, name, cpf, email, card, active, addedByHand } = student;
  const suspended = student.suspendedAt !== null && !student.suspensionPresumed;
  return { matricula, name, cpf, email, card, active, suspended, addedByHand };
}

/** A change of a student, for the audit trail. */
export function studentDeed(
  action: Message,
  { before, after }: { before?: Student; after?: Student },
): Deed {
  return {
    action,
    subject: { type: 'student', id: (after ?? before)?.id },
    before: before && fieldsOf(before),
    after: after && fieldsOf(after),
  };
}

export const HISTORY_READ = message('student.history_read', "Read a student's visits");

/**
 * Notes in the trail that somebody read about one student. A student's look at their own page is
 * left out, since their phone repeats it every few seconds.
 */
export async function auditStudentRead(
  database: Database,
  caller: Credential,
  action: Message,
  id: string | undefined,
): Promise<void> {
  if (!id || caller.studentId === id) return;
  await database.transaction(async (session) => {
    // Nothing is left to read of them, and the entry would bring their id back.
    if (await session.manager.existsBy(Erasure, { id })) return;
    await audit(session, caller, { action, subject: { type: 'student', id } });
  });
}
