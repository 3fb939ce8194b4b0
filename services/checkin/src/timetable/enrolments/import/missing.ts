import { pacer } from '@catraca/calendar';
import { byId, chunks, clock, message, Problem, type Database } from '@catraca/platform';
import { uniqBy } from 'es-toolkit';
import { Student } from '../../../campus/students/student.entity.js';
import type { Class } from '../../classes/class.entity.js';
import { lastsPast } from '../decide.js';
import { Enrolment } from '../enrolment.entity.js';
import { pairKey } from '../enrolments.js';
import { BY_FILE } from './enrolment-file.js';
import type { FoundStudent } from './find-students.js';
import { cluesOf, type Matches } from './match-rows.js';

const CLASSES_PER_READ = 20;

export interface Member {
  class: Class;
  student: FoundStudent;
}

/** The students of the file's classes whom it does not list. Other classes are not looked at. */
export interface Absentees {
  missing: Member[];
  /** Enrolled by hand or by a connection. */
  spared: Member[];
}

/** A rejected row counts as listing any student whom it may have meant. */
export async function findMissing(database: Database, { lists }: Matches): Promise<Absentees> {
  const found: Absentees = { missing: [], spared: [] };
  const [now, pace] = [clock.now(), pacer()];
  for (const classIds of chunks([...lists.keys()], CLASSES_PER_READ)) {
    await pace();
    await database.read(async (session) => {
      const unlisted = (await session.findBy(Enrolment, 'classId', classIds)).filter(
        (it) => lastsPast([it], now) && !lists.get(it.classId)?.students.has(it.studentId),
      );
      const ids = unlisted.map((it) => it.studentId);
      const students = byId(await session.findBy(Student, 'id', ids, ['id', 'matricula', 'name']));
      for (const { classId, studentId, origin } of uniqBy(unlisted, pairKey)) {
        const [list, student] = [lists.get(classId), students.get(studentId)];
        if (!list || !student || cluesOf(student).some((it) => list.doubts.has(it))) continue;
        found[origin === BY_FILE ? 'missing' : 'spared'].push({ class: list.class, student });
      }
    });
  }
  return found;
}

/** Throws unless the file can be trusted to say who has left, and no more than `most` have. */
export function refuseToEnd({ unreadable }: Matches, count: number, most: number): void {
  if (unreadable) {
    const { row } = unreadable;
    const text = `Row ${row} has no readable class or matrícula, so who is missing is not known. Nothing was changed.`;
    throw new Problem(409, 'incomplete_roster', message('enrolment_row_unreadable', text, { row }));
  }
  if (count <= most) return;
  const text = `${count} enrolments are not in the file, and at most ${most} may be ended. Nothing was changed.`;
  const said = message('too_many_enrolments_missing', text, { count, most });
  throw new Problem(409, 'too_many_missing', said);
}
