import type { Interval } from '@catraca/events';
import { isoTime } from '@catraca/platform';
import { sumOf, type OpenTime } from '../reports/open-time.js';
import { ratio, toHours } from '../reports/present.js';
import type { ReportedRoom } from '../reports/scope.js';
import { lengthOf, merged } from '../rollups/intervals.js';
import type { EmptyMeeting, RoomUse, UnbookedUse } from './facilities.schemas.js';
import type { Survey } from './survey.js';

type Label = Pick<RoomUse, 'roomId' | 'code' | 'building'>;
type When = Pick<UnbookedUse, 'timeZone' | 'startsAt' | 'endsAt'>;

export const labelOf = ({ id, code, building }: ReportedRoom): Label => ({
  roomId: id,
  code,
  building,
});

const when = ({ timeZone }: ReportedRoom, { start, end }: Interval): When => ({
  timeZone,
  startsAt: isoTime(start),
  endsAt: isoTime(end),
});

function averageAboveZero(values: number[]): number | null {
  const counted = values.filter((value) => value > 0);
  return ratio(sumOf(new Float64Array(counted)), counted.length);
}

/** A deleted room has no row once it has nothing in the range. */
export async function roomUse(survey: Survey, openTime: OpenTime): Promise<RoomUse[]> {
  const { room, held, observed, bookings, period, usedMs } = survey;
  const openMs = sumOf(await openTime.byDay([room]));
  const unbookedMs = lengthOf(observed.unbooked(bookings, period));
  if (room.deleted && openMs + unbookedMs + held.length === 0) return [];
  const empty = held.filter(({ present }) => present === 0);
  const row = {
    ...labelOf(room),
    type: room.type,
    capacity: room.capacity,
    openHours: toHours(openMs),
    bookedHours: toHours(lengthOf(merged(held))),
    usedHours: toHours(usedMs),
    meetings: held.length,
    unobservedMeetings: survey.unobserved,
    emptyMeetings: empty.length,
    unconfirmedMeetings: empty.filter((it) => !observed.hadReaderAt(it)).length,
    emptyHours: toHours(lengthOf(merged(empty))),
    unbookedHours: toHours(unbookedMs),
    averageEnrolled: averageAboveZero(held.map((it) => it.class.enrolled)),
    averagePresent: averageAboveZero(held.map((it) => it.present)),
  };
  return [row];
}

export function emptyMeetings({ room, held, observed }: Survey): EmptyMeeting[] {
  return held
    .filter(({ present }) => present === 0)
    .map((it) => ({
      ...labelOf(room),
      ...when(room, it),
      class: it.class.code,
      className: it.class.name,
      enrolled: it.class.enrolled,
      confirmed: observed.hadReaderAt(it),
    }));
}

export function unbookedUse({ room, observed, bookings, period }: Survey): UnbookedUse[] {
  return observed.unbooked(bookings, period).map((it) => ({
    ...labelOf(room),
    ...when(room, it),
    hours: toHours(it.end - it.start),
    peak: it.people,
  }));
}
