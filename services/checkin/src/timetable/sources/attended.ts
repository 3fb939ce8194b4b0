import { groupBy, HOUR_MS, placeholders, type Session } from '@catraca/platform';
import { Visit } from '../../campus/visits/visit.entity.js';
import { readEarlyMs } from '../attendance-rules.js';
import { Enrolment } from '../enrolments/enrolment.entity.js';
import type { Meeting } from '../meetings/meeting.entity.js';

/** One scan covers consecutive meetings, so it may be hours old. */
const EARLIER_MEETINGS_MS = 12 * HOUR_MS;

/** The ids of those meetings for which a student of the class scanned in, or was marked by hand. */
export async function findAttended(
  session: Session,
  meetings: Meeting[],
  now: number,
): Promise<Set<string>> {
  if (meetings.length === 0) return new Set();
  const earlyMs = await readEarlyMs(session);
  const attended = new Set(meetings.flatMap((it) => (it.marked ? it.id : [])));
  const begun = meetings.filter(
    (it) => !it.cancelledBy && it.roomIds.length > 0 && it.startsAt - earlyMs <= now,
  );
  const classIds = begun.map((it) => it.classId);
  const enrolments = await session.findBy(Enrolment, 'classId', classIds, ['classId']);
  const withStudents = groupBy(enrolments, (it) => it.classId);
  const look = async ({ id, classId, roomIds, startsAt, endsAt }: Meeting): Promise<void> => {
    const since = startsAt - earlyMs;
    const visits = await session.select(
      Visit,
      `${session.byIndex(Visit, ['studentId', 'checkedInAt'])} ` +
        `WHERE roomId IN ${placeholders(roomIds.length)} AND checkedInAt > ? AND checkedInAt < ? ` +
        'AND (checkedOutAt IS NULL OR checkedOutAt > ?) AND voided = 0 AND studentId IN ' +
        `(SELECT studentId FROM ${session.table(Enrolment)} WHERE classId = ?) LIMIT 1`,
      [...roomIds, since - EARLIER_MEETINGS_MS, endsAt, since, classId],
      ['id'],
    );
    if (visits.length > 0) attended.add(id);
  };
  await Promise.all(begun.filter((it) => withStudents.has(it.classId)).map(look));
  return attended;
}
