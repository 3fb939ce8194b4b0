import { byId, type Replaced, type Session } from '@catraca/platform';
import { idsOf, revised } from '../../campus/rows.js';
import { saveStudents } from '../../campus/students/save-students.js';
import { wasRemoved } from '../../campus/students/staff-decisions.js';
import { Student } from '../../campus/students/student.entity.js';

type CarriedStudents = Record<'suspended' | 'reinstated' | 'cards' | 'added', number>;

const isSuspended = (student: Student): boolean =>
  student.suspendedAt !== null && !student.suspensionPresumed;

/** A suspension that is only presumed may be a bad import's doing, which the restore is to undo. */
function suspensionOf(restored: Student, later: Student): Partial<Student> {
  if (!isSuspended(restored) && !isSuspended(later)) return {};
  const suspendedAt = isSuspended(later) ? later.suspendedAt : null;
  return { suspendedAt, suspensionPresumed: false, active: suspendedAt === null };
}

function withDecisions(restored: Student, later: Student): Student {
  const { removedCards, decidedAt } = later;
  const card = restored.card && wasRemoved(later, restored.card) ? null : restored.card;
  return revised(restored, { ...suspensionOf(restored, later), removedCards, decidedAt, card });
}

/**
 * Without a row, the next import would bring them in unsuspended, or with the card that they lost.
 * Their CPF and card are left out, since in the backup they may be somebody else's.
 */
function placeholderFor(later: Student): Student {
  return revised(later, { cpf: null, card: null, badge: null });
}

/** Repeats the suspensions and card removals, and their undoing, that staff decided since the backup. */
export async function carryStudentDecisions(
  session: Session,
  replaced: Replaced,
): Promise<CarriedStudents> {
  const decided = await replaced.read((it) =>
    it.select(Student, 'WHERE decidedAt IS NOT NULL', []),
  );
  const sameId = byId(await session.findBy(Student, 'id', idsOf(decided)));
  const matriculas = decided.map(({ matricula }) => matricula);
  const holders = await session.findBy(Student, 'matricula', matriculas);
  const holderOf = new Map(holders.map((student) => [student.matricula, student]));

  const carried = { suspended: 0, reinstated: 0, cards: 0 };
  const [created, changed]: [Student[], Student[]] = [[], []];
  for (const later of decided) {
    const restored = sameId.get(later.id) ?? holderOf.get(later.matricula);
    if (!restored) {
      if (isSuspended(later) || later.removedCards) created.push(placeholderFor(later));
      continue;
    }
    const isAnothers = restored.id !== later.id && sameId.has(restored.id);
    if (isAnothers || (later.decidedAt ?? 0) <= (restored.decidedAt ?? 0)) continue;
    const after = withDecisions(restored, later);
    changed.push(after);
    if (isSuspended(after) !== isSuspended(restored))
      carried[after.active ? 'reinstated' : 'suspended'] += 1;
    if (after.card !== restored.card) carried.cards += 1;
  }
  await saveStudents(session, { created, changed });
  return { ...carried, added: created.length };
}
