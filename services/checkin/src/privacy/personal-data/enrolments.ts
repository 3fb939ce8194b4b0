import { byId, idsOf, isoTime, message, type Session } from '@catraca/platform';
import { Class } from '../../timetable/classes/class.entity.js';
import { Enrolment, EnrolmentRemoval } from '../../timetable/enrolments/enrolment.entity.js';
import { classIdsOf } from '../../timetable/enrolments/enrolments.js';
import { recountLater } from '../../timetable/enrolments/recounter.js';
import { Meeting } from '../../timetable/meetings/meeting.entity.js';
import type { PersonalData } from './kind.js';

const ROWS_PER_STEP = 500;

async function forget(session: Session, studentId: string): Promise<boolean> {
  const rows = await session.findBy(Enrolment, 'studentId', [studentId]);
  const removals = await session.findBy(EnrolmentRemoval, 'studentId', [studentId], ['id']);
  await session.delete(Enrolment, idsOf(rows));
  await session.delete(EnrolmentRemoval, idsOf(removals));
  await recountLater(session, classIdsOf(rows));
  return rows.length + removals.length > 0;
}

/** Selects the ids of the classes whose last meeting is before a time. */
export function classesOverBy(session: Session): string {
  const meetings = `SELECT 1 FROM ${session.table(Meeting)} m WHERE m.classId = c.id`;
  return (
    `SELECT c.id FROM ${session.table(Class)} c ` +
    `WHERE NOT EXISTS (${meetings} AND m.startsAt >= ?) AND EXISTS (${meetings})`
  );
}

export const enrolments: PersonalData = {
  title: message('data.enrolments', 'Enrolments in classes'),
  origin: message(
    'data.enrolments_origin',
    "The institution's records: typed in by its staff, imported from a file, or sent by its academic system.",
  ),
  purpose: message(
    'data.enrolments_purpose',
    'To know at which meetings the student is expected, and to keep their seat.',
  ),

  async copy(session, { id }) {
    const rows = await session.findBy(Enrolment, 'studentId', [id]);
    const removals = await session.findBy(EnrolmentRemoval, 'studentId', [id]);
    const classes = byId(await session.findBy(Class, 'id', classIdsOf([...rows, ...removals])));
    return {
      enrolments: rows.map(({ classId, startsAt, endsAt, origin }) => ({
        class: classes.get(classId)?.code,
        name: classes.get(classId)?.name,
        startsAt: isoTime(startsAt),
        endsAt: isoTime(endsAt),
        origin,
      })),
      removedFromClasses: removals.map(({ classId }) => classes.get(classId)?.code),
    };
  },

  erase: forget,

  async onDelete(session, { id }) {
    await forget(session, id);
  },

  // The class is not counted again, so that reports still know how large it was.
  expire: (database, cutoff) =>
    database.transaction(async (session) => {
      const over = `WHERE classId IN (${classesOverBy(session)}) LIMIT ${ROWS_PER_STEP}`;
      const rows = await session.select(Enrolment, over, [cutoff], ['id']);
      const removals = await session.select(EnrolmentRemoval, over, [cutoff], ['id']);
      await session.delete(Enrolment, idsOf(rows));
      await session.delete(EnrolmentRemoval, idsOf(removals));
      return Math.max(rows.length, removals.length) === ROWS_PER_STEP;
    }),
};
