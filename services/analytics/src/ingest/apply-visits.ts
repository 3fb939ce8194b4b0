import { UnusableEvent, type CloudEvent, type Handler } from '@catraca/events';
import { DAY_MS, idsOf, placeholders, type Session } from '@catraca/platform';
import { RoomTotals, Visit } from '../facts/entities.js';
import { StudentNumber } from '../rollups/entities.js';
import { daysOfVisit, markStale } from '../rollups/stale-days.js';
import { keepNewest, type Replacement } from './keep-newest.js';

type Attendance = 'AttendanceCheckedIn' | 'AttendanceCheckedOut' | 'AttendanceCorrected';

/** A bound on work, since each day of a visit needs a rollup. */
const LONGEST_VISIT_DAYS = 3660;

function toVisit({ data }: CloudEvent<Attendance>): Visit {
  const { checkInId, studentId, roomId, closedBy, version } = data;
  const checkedInAt = Date.parse(data.checkedInAt);
  const checkedOutAt = data.checkedOutAt === null ? null : Date.parse(data.checkedOutAt);
  const days = ((checkedOutAt ?? checkedInAt) - checkedInAt) / DAY_MS;
  if (days > LONGEST_VISIT_DAYS) {
    throw new UnusableEvent(`The visit lasts over ${LONGEST_VISIT_DAYS} days.`);
  }
  return {
    id: checkInId,
    studentId,
    roomId,
    checkedInAt,
    lastSeenAt: data.lastSeenAt ? Date.parse(data.lastSeenAt) : null,
    classEndsAt: data.classEndsAt ? Date.parse(data.classEndsAt) : null,
    // The clocks of two replicas may disagree by more than a very short visit lasts.
    checkedOutAt: days < 0 ? checkedInAt : checkedOutAt,
    closedBy,
    isLong: days > 1,
    voided: 'voided' in data && data.voided,
    version,
  };
}

/** Subtracts each visit's old state and adds its new one. Sorted by room id, to avoid deadlocks. */
function totalsToAdd(replacements: Replacement<Visit>[]): RoomTotals[] {
  const totals = new Map<string, RoomTotals>();
  const add = ({ roomId, checkedOutAt, voided }: Visit, sign: 1 | -1): void => {
    if (voided) return;
    const total = totals.get(roomId) ?? { id: roomId, occupancy: 0, visits: 0 };
    total.visits += sign;
    if (checkedOutAt === null) total.occupancy += sign;
    totals.set(roomId, total);
  };
  for (const { before, after } of replacements) {
    if (before) add(before, -1);
    add(after, 1);
  }
  return [...totals.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

export const applyAttendance: Handler<Attendance> = async (session, events) => {
  const replacements = await keepNewest(session, Visit, events.map(toVisit));
  const totals = totalsToAdd(replacements);
  const states = replacements.flatMap(({ before, after }) => (before ? [before, after] : [after]));
  await Promise.all([
    session.insert(RoomTotals, totals, session.dialect.addOnConflict(['occupancy', 'visits'])),
    markStale(session, states.flatMap(daysOfVisit)),
  ]);
  const unlinked = replacements.flatMap(({ before, after }) =>
    after.studentId === null ? (before?.studentId ?? []) : [],
  );
  await forgetUnusedNumbers(session, unlinked);
};

/** The visits stay, without their student. Any that arrive later are followed by a correction. */
export const applyErasures: Handler<'StudentErased'> = async (session, events) => {
  const studentIds = events.map(({ data }) => data.studentId);
  const found = await session.findBy(Visit, 'studentId', studentIds, ['id']);
  const visits = await session.lock(Visit, idsOf(found));
  const unlinked = visits.map(({ id }) => ({ id, studentId: null }));
  await session.update(Visit, unlinked, ['studentId']);
  await markStale(session, visits.flatMap(daysOfVisit));
  await forgetUnusedNumbers(session, studentIds);
};

/** Deletes the numbers of those students who have no visit left, and with them their ids. */
async function forgetUnusedNumbers(session: Session, studentIds: string[]): Promise<void> {
  const found = await session.findBy(StudentNumber, 'studentId', studentIds, ['id']);
  // If two transactions unlink a student's last visits, this lock lets the later one see both.
  const ids = idsOf(await session.lock(StudentNumber, idsOf(found)));
  if (ids.length === 0) return;
  const table = session.table(StudentNumber);
  const visits = `SELECT 1 FROM ${session.table(Visit)} WHERE studentId = ${table}.studentId`;
  const unused = `WHERE id IN ${placeholders(ids.length)} AND NOT EXISTS (${visits})`;
  await session.delete(StudentNumber, idsOf(await session.select(StudentNumber, unused, ids)));
}
