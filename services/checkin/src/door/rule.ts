import { isOpenAt, type Timetable } from '@catraca/events';
import { MINUTE_MS } from '@catraca/platform';

/*
 * The door's rule. A person is refused for each of these, in this order:
 *
 *   1. their badge was revoked;
 *   2. they scan with their own phone, and lack the door's code or show an expired one;
 *   3. they are not an active student;
 *   4. the room is closed;
 *   5. the room is full, and nobody in it has gone unseen for long enough to lose their seat.
 *
 * Someone who is already in the room is not refused for 4 or 5.
 */

export interface Person {
  active: boolean;
  badgeRevoked: boolean;
  /** `waived` at a kiosk or a desk, where the person is plainly there. */
  doorCode: 'waived' | 'missing' | 'expired' | 'valid';
  /** They hold a seat in this room already. */
  isInside: boolean;
}

/** The room as it was at the time of the scan. */
export interface RoomRules extends Timetable {
  capacity: number;
  closed?: boolean;
  doorCodeRequired?: boolean;
  seatHoldMinutes?: number | null;
}

export interface SeatHolder {
  studentId: string;
  lastSeenAt: number;
}

export interface Arrival<Holder extends SeatHolder> {
  at: number;
  person: Person;
  room: RoomRules;
  /** `holders` are those who could lose their seat. They are read only when the room is full. */
  seats: { taken: number; holders: Iterable<Holder> };
}

export type DoorRefusal =
  | 'badge_revoked'
  | 'door_code_required'
  | 'door_code_expired'
  | 'student_inactive'
  | 'room_closed'
  | 'capacity_exceeded';

export interface Verdict<Holder> {
  /** Empty if the person may enter. A live door answers with the first; an upload is flagged with all. */
  refusals: DoorRefusal[];
  /** Who loses their seat if the person goes in. */
  displaced: Holder[];
}

/** Live scans, offline uploads and corrections are all judged here. */
export function judgeEntry<Holder extends SeatHolder>(arrival: Arrival<Holder>): Verdict<Holder> {
  const { at, person, room } = arrival;
  const refusals: DoorRefusal[] = [];
  if (person.badgeRevoked) refusals.push('badge_revoked');
  if (room.doorCodeRequired && person.doorCode === 'missing') refusals.push('door_code_required');
  if (person.doorCode === 'expired') refusals.push('door_code_expired');
  if (!person.active) refusals.push('student_inactive');

  if (person.isInside) return { refusals, displaced: [] };

  if (room.closed || !isOpenAt(room, at)) refusals.push('room_closed');
  const displaced = whoLosesSeat(arrival);
  if (!displaced) refusals.push('capacity_exceeded');
  return { refusals, displaced: displaced ?? [] };
}

/** At `at`, anyone last seen by this time may lose their seat. Undefined if the room keeps seats. */
export function seatHoldCutoff({ seatHoldMinutes }: RoomRules, at: number): number | undefined {
  return seatHoldMinutes ? at - seatHoldMinutes * MINUTE_MS : undefined;
}

/**
 * Who loses their seat to the newcomer: nobody if one is free, or else whoever was last seen
 * longest ago (several, if the room is over its capacity). Undefined if too few may lose theirs.
 */
function whoLosesSeat<Holder extends SeatHolder>({
  at,
  room,
  seats,
}: Arrival<Holder>): Holder[] | undefined {
  const needed = seats.taken + 1 - room.capacity;
  if (needed <= 0) return [];
  const seenBy = seatHoldCutoff(room, at);
  if (seenBy === undefined) return undefined;
  const unseen = [...seats.holders]
    .filter(({ lastSeenAt }) => lastSeenAt <= seenBy)
    .sort((a, b) => a.lastSeenAt - b.lastSeenAt || (a.studentId < b.studentId ? -1 : 1));
  return unseen.length >= needed ? unseen.slice(0, needed) : undefined;
}
