import { byId, idsOf, message } from '@catraca/platform';
import { RosterLink, Student } from '../../campus/students/student.entity.js';
import { Class } from '../../timetable/classes/class.entity.js';
import { classIdsOf } from '../../timetable/enrolments/enrolments.js';
import { RosterEnrolment } from '../../timetable/synced/synced.entities.js';
import { classesOverBy } from './enrolments.js';
import type { PersonalData } from './kind.js';

const ROWS_PER_STEP = 500;

export const rosterEnrolments: PersonalData = {
  title: message('data.roster_enrolments', "Enrolments in the academic system's roster"),
  origin: message(
    'data.roster_enrolments_origin',
    "The institution's academic system, if it is connected.",
  ),
  purpose: message('data.roster_enrolments_purpose', "To keep the student's classes up to date."),

  async copy(session, { id }) {
    const rows = await session.findBy(RosterEnrolment, 'studentId', [id]);
    const classes = byId(await session.findBy(Class, 'id', classIdsOf(rows), ['id', 'code']));
    return {
      rosterEnrolments: rows.map(({ connection, classId, beginDate, endDate, active }) => ({
        connection,
        class: classes.get(classId)?.code ?? null,
        beginDate,
        endDate,
        active,
      })),
    };
  },

  // It needs the student's roster links, to find the entries that are still waiting for their class.
  async erase(session, studentId) {
    const [student] = await session.findBy(Student, 'id', [studentId], ['matricula']);
    const links = await session.findBy(RosterLink, 'studentId', [studentId], ['userHash']);
    const hashes = links.map((it) => it.userHash);
    const applied = await session.findBy(RosterEnrolment, 'studentId', [studentId], ['id']);
    const waiting = await session.select(
      RosterEnrolment,
      `WHERE pending = 1 AND (matricula = ?${' OR userHash = ?'.repeat(hashes.length)})`,
      [student?.matricula ?? null, ...hashes],
      ['id'],
    );
    await session.delete(RosterEnrolment, idsOf([...applied, ...waiting]));
    return applied.length + waiting.length > 0;
  },

  // If the roster creates the student again, their classes come back with them.
  async onDelete(session, { id }) {
    const table = session.table(RosterEnrolment);
    await session.run(`UPDATE ${table} SET pending = 1 WHERE studentId = ?`, [id]);
  },

  expire: (database, cutoff) =>
    database.transaction(async (session) => {
      const stale = (condition: string): Promise<{ id: string }[]> =>
        session.select(
          RosterEnrolment,
          `WHERE ${condition} LIMIT ${ROWS_PER_STEP}`,
          [cutoff],
          ['id'],
        );
      const over = await stale(`classId IN (${classesOverBy(session)})`);
      const unclaimed = await stale('(pending = 1 OR active = 0) AND changedAt < ?');
      await session.delete(RosterEnrolment, idsOf([...over, ...unclaimed]));
      return Math.max(over.length, unclaimed.length) === ROWS_PER_STEP;
    }),
};
