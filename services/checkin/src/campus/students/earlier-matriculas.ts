import { clock, newId, type Session } from '@catraca/platform';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Student } from './student.entity.js';

/** A matrícula that a student had. An old spreadsheet still has it, so an erasure bars it too. */
@Entity('earlier_matriculas')
export class EarlierMatricula {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') studentId!: string;
  @Column('varchar') matricula!: string;
  @Column('bigint') replacedAt!: number;
}

/** Keeps each matrícula that a change gives up. With no `after`, the student is being deleted. */
export function keepEarlierMatriculas(
  session: Session,
  changes: { before: Student; after?: Student }[],
): Promise<void> {
  const rows = changes
    .filter(({ before, after }) => before.matricula !== after?.matricula)
    .map(({ before: { id: studentId, matricula } }) => ({
      id: newId(),
      studentId,
      matricula,
      replacedAt: clock.now(),
    }));
  return session.insert(EarlierMatricula, rows);
}
