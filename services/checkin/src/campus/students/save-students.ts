import { publish, type NewEvent } from '@catraca/events';
import { clock, newId, type Session } from '@catraca/platform';
import { cardKeyOf } from './card-key.js';
import { DECISION_COLUMNS } from './staff-decisions.js';
import { Student } from './student.entity.js';
import { studentChangesSchema, type NewStudent } from './student.schemas.js';

export function newStudent(fields: NewStudent): Student {
  const { matricula, name, cpf = null, email = null, card = null, active = true } = fields;
  const now = clock.now();
  return {
    id: newId(),
    matricula,
    name,
    cpf,
    email,
    card,
    cardKey: null,
    cardRank: 0,
    badge: null,
    active,
    suspendedAt: null,
    suspensionPresumed: false,
    removedCards: null,
    decidedAt: null,
    addedByHand: fields.addedByHand ?? false,
    createdAt: now,
    updatedAt: now,
    version: 1,
  };
}

/** It carries no personal data, because no consumer needs any. */
export function studentChanged(student: Student, { deleted = false } = {}): NewEvent {
  const { id, active, updatedAt, version } = student;
  const data = { studentId: id, active, deleted, version };
  return { type: 'StudentChanged', subject: id, time: updatedAt, data };
}

function withCardKey(student: Student): Student {
  const cardKey = student.card && cardKeyOf(student.card);
  return cardKey === student.cardKey ? student : { ...student, cardKey, cardRank: 0 };
}

/** Stores and announces students. The caller has locked the `changed` ones. */
export async function saveStudents(
  session: Session,
  { created = [], changed = [] }: { created?: Student[]; changed?: Student[] },
): Promise<void> {
  await session.update(Student, changed.map(withCardKey), [
    ...studentChangesSchema.keyof().options,
    ...DECISION_COLUMNS,
    'cardKey',
    'cardRank',
    'updatedAt',
    'version',
  ]);
  await session.insert(Student, created.map(withCardKey));
  await publish(
    session,
    [...changed, ...created].map((student) => studentChanged(student)),
  );
}
