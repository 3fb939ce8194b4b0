import {
  clock,
  Database,
  notFound,
  pageById,
  Platform,
  refuseStale,
  type Trace,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { lockOne, refuseTaken, revised } from '../rows.js';
import { newStudent, saveStudents } from './save-students.js';
import { findSharedCards, refuseTakenCard } from './shared-cards.js';
import { decisionsOf } from './staff-decisions.js';
import { Student } from './student.entity.js';
import type { NewStudent, StudentChanges, StudentQuery } from './student.schemas.js';
import { refuseErased } from './tombstones.js';

const IDENTIFIERS: (keyof Student)[] = ['matricula', 'cpf'];

@Injectable()
export class Students {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  create(fields: NewStudent, trace: Trace): Promise<Student> {
    const fresh = newStudent({ addedByHand: true, ...fields });
    const student = { ...fresh, ...decisionsOf(fresh, fields, fresh.createdAt) };
    return this.database.traced(trace, async (session) => {
      await refuseTaken(session, Student, student, IDENTIFIERS);
      await refuseTakenCard(session, student);
      await refuseErased(session, this.platform, student);
      await saveStudents(session, { created: [student] });
      return student;
    });
  }

  async get(id: string): Promise<Student> {
    const student = await this.database.read(({ manager }) => manager.findOneBy(Student, { id }));
    if (!student) throw notFound('student');
    return student;
  }

  list({ matricula, ...page }: StudentQuery): Promise<Student[]> {
    const options = pageById<Student>(page, matricula ? { matricula } : {});
    return this.database.read(({ manager }) => manager.find(Student, options));
  }

  sharingCards(): Promise<Student[][]> {
    return this.database.read(findSharedCards);
  }

  edit(id: string, version: number, changes: StudentChanges, trace: Trace): Promise<Student> {
    return this.database.traced(trace, async (session) => {
      const before = await lockOne(session, Student, id, 'student');
      refuseStale(before, version);
      const student = revised(before, { ...changes, ...decisionsOf(before, changes, clock.now()) });
      await refuseTaken(session, Student, student, IDENTIFIERS);
      if (student.card !== before.card) await refuseTakenCard(session, student);
      await refuseErased(session, this.platform, changes);
      await saveStudents(session, { changed: [student] });
      return student;
    });
  }
}
