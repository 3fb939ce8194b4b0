import { isOpenAt, type Timetable } from '@catraca/events';
import { MINUTE_MS } from '@catraca/platform';

export interface Person {
  active: boolean;
  badgeRevoked: boolean;
  /** `waived` at a kiosk or a desk, where the person is plainly there. */
  doorCode: 'waived' | 'missing' | 'expired' | 'valid';
  /** They hold a seat in this room already. */
  isInside: boolean;
}

/** As it was at the time of the scan. */
export interface RoomTerms extends Timetable {
  capacity: number;
  closed?: boolean;
  doorCodeRequired?: boolean;
  seatHoldMinutes?: number | null;
}

export interface SeatHolder {
  studentId: string;
  lastSeenAt: number;
}

export interface Seats<Holder extends SeatHolder> {
  taken: number;
  /** Those who could lose their seat, in any order. It is read only when the room is full. */
  holders: Iterable<Holder>;
}

export interface Arrival<Holder extends SeatHolder> {
  at: number;
  person: Person;
  room: RoomTerms;
  seats: Seats<Holder>;
}

export type DoorRefusal =
  | 'badge_revoked'
  | 'door_code_required'
  | 'door_code_expired'
  | 'student_inactive'
  | 'room_closed'
  | 'capacity_exceeded';

export interface Verdict<Holder> {
  /** None admits the person. A live door gives the first as its answer; an upload is flagged with all. */
  refusals: DoorRefusal[];
  /** Who loses their seat if the person goes in. */
  displaced: Holder[];
}

/** Who may enter a room. Live scans, uploads and the replay of the past all ask here. */
export function judgeEntry<Holder extends SeatHolder>(arrival: Arrival<Holder>): Verdict<Holder> {
  const { at, person, room } = arrival;
  const refusals: DoorRefusal[] = [];
  if (person.badgeRevoked) refusals.push('badge_revoked');
  if (room.doorCodeRequired && person.doorCode === 'missing') refusals.push('door_code_required');
  if (person.doorCode === 'expired') refusals.push('door_code_expired');
  if (!person.active) refusals.push('student_inactive');

  // Scanning in again only shows that one is still there.
  if (person.isInside) return { refusals, displaced: [] };

  if (room.closed || !isOpenAt(room, at)) refusals.push('room_closed');
  const displaced = whoGivesWay(arrival);
  if (!displaced) refusals.push('capacity_exceeded');
  return { refusals, displaced: displaced ?? [] };
}

/** The time by which somebody must have been last seen for their seat to be given away at `at`. */
export function holdExpiredFor({ seatHoldMinutes }: RoomTerms, at: number): number | undefined {
  return seatHoldMinutes ? at - seatHoldMinutes * MINUTE_MS : undefined;
}

/**
 * Nobody while a seat is free. In a full room, whoever was last seen longest ago, once their hold has
 * run out; several if the room is over its capacity. Undefined if that would not free a seat.
 */
function whoGivesWay<Holder extends SeatHolder>({
  at,
  room,
  seats,
}: Arrival<Holder>): Holder[] | undefined {
  const needed = seats.taken + 1 - room.capacity;
  if (needed <= 0) return [];
  const seenBy = holdExpiredFor(room, at);
  if (seenBy === undefined) return undefined;
  const unseen = [...seats.holders]
    .filter(({ lastSeenAt }) => lastSeenAt <= seenBy)
    .sort((a, b) => a.lastSeenAt - b.lastSeenAt || (a.studentId < b.studentId ? -1 : 1));
  return unseen.length >= needed ? unseen.slice(0, needed) : undefined;
}
