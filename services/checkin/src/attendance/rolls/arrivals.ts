import { CHANGEOVER_MS, meetingsCovered } from '@catraca/events';
import { MINUTE_MS } from '@catraca/platform';
import type { ScanFact } from '../../door/scan.entities.js';
import type { Rules } from '../../timetable/attendance-rules.js';
import type { MeetingPlace } from './blocks.js';

export const SCAN_COLUMNS = ['studentId', 'roomId', 'direction', 'scannedAt', 'ending'] as const;
export type Passage = Pick<ScanFact, (typeof SCAN_COLUMNS)[number]>;

/** A student's coming to one meeting. */
export interface Arrival {
  meetingId: string;
  at: number;
  /** If they were seen to leave before its end. */
  leftAt: number | null;
  status: 'present' | 'late' | 'absent';
  /** It came in the last minutes, so it may have been for the room's next class. */
  isAtChangeover: boolean;
}

/** The minutes at each end of a meeting in which another class may still, or already, be there. */
const changeoverOf = ({ startsAt, endsAt }: MeetingPlace): number =>
  Math.min(CHANGEOVER_MS, (endsAt - startsAt) / 4);

function leadsOut(entry: Passage, { scannedAt, direction, roomId }: Passage): boolean {
  if (scannedAt <= entry.scannedAt) return false;
  return direction === 'in' ? roomId !== entry.roomId : (roomId ?? entry.roomId) === entry.roomId;
}

/** No scan puts a student elsewhere during a visit whose end staff have fixed. */
function withoutOverruled(scans: Passage[]): Passage[] {
  const fixed = scans.filter(({ ending }) => ending);
  return scans.filter(
    (scan) => !fixed.some((it) => leadsOut(it, scan) && scan.scannedAt < (it.ending?.at ?? 0)),
  );
}

function placesCovered(
  { scannedAt, roomId, ending }: Passage,
  places: MeetingPlace[],
  { earlyMinutes }: Rules,
): MeetingPlace[] {
  const here = places.filter((it) => it.roomIds.includes(roomId ?? '') && it.endsAt > scannedAt);
  // Staff vouch for the whole of a visit whose end they fixed.
  return ending ? here : meetingsCovered(scannedAt, here, earlyMinutes * MINUTE_MS);
}

function arrivalAt(place: MeetingPlace, at: number, leftAt: number, rules: Rules): Arrival | [] {
  const { meetingId, startsAt, endsAt } = place;
  if (at < startsAt && leftAt <= startsAt + changeoverOf(place)) return [];
  const minutes = (at - startsAt) / MINUTE_MS;
  const isAtChangeover = at >= endsAt - changeoverOf(place);
  const isTooLate = isAtChangeover || minutes > (rules.absentAfterMinutes ?? Infinity);
  const inTime = minutes > rules.lateAfterMinutes ? 'late' : 'present';
  return {
    meetingId,
    at,
    leftAt: leftAt < endsAt ? leftAt : null,
    status: isTooLate ? 'absent' : inTime,
    isAtChangeover,
  };
}

/** What one student's scans say of the meetings around them, earliest first. */
export function arrivalsOf(scans: Passage[], places: MeetingPlace[], rules: Rules): Arrival[] {
  const inOrder = withoutOverruled(scans).sort((a, b) => a.scannedAt - b.scannedAt);
  return inOrder.flatMap((entry) => {
    if (entry.direction !== 'in') return [];
    const leftAt =
      entry.ending?.at ?? inOrder.find((it) => leadsOut(entry, it))?.scannedAt ?? Infinity;
    return placesCovered(entry, places, rules).flatMap((it) =>
      arrivalAt(it, entry.scannedAt, leftAt, rules),
    );
  });
}
