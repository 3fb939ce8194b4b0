import type { EventData, Handler } from '@catraca/events';
import { keepNewest, type Replacement } from '../keep-newest.js';
import { RoomTotals, Visit } from './entities.js';

function toVisit({ checkInId, ...visit }: EventData<'AttendanceCheckedIn'>): Visit {
  return {
    ...visit,
    id: checkInId,
    checkedInAt: Date.parse(visit.checkedInAt),
    checkedOutAt: visit.checkedOutAt === null ? null : Date.parse(visit.checkedOutAt),
  };
}

/** Takes each visit's old state out of the totals and puts its new one in. In room id order. */
function totalsToAdd(replacements: Replacement<Visit>[]): RoomTotals[] {
  const totals = new Map<string, RoomTotals>();
  const add = ({ roomId, checkedOutAt }: Visit, sign: 1 | -1): void => {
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

export const applyAttendance: Handler<'AttendanceCheckedIn' | 'AttendanceCheckedOut'> = async (
  session,
  events,
) => {
  const visits = events.map(({ data }) => toVisit(data));
  const totals = totalsToAdd(await keepNewest(session, Visit, visits));
  await session.insert(RoomTotals, totals, session.dialect.addOnConflict(['occupancy', 'visits']));
};
