import { UnusableEvent, type CloudEvent, type Handler } from '@catraca/events';
import { DAY_MS } from '@catraca/platform';
import { keepNewest, type Replacement } from './keep-newest.js';
import { forgetUnusedNumbers } from '../rollups/student-numbers.js';
import { daysOfVisit, markStale } from '../rollups/stale-days.js';
import { RoomTotals, Visit } from '../facts/entities.js';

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
