import { CHANGEOVER_MS, isOpenAt, type Timetable } from '@catraca/events';
import { MINUTE_MS } from '@catraca/platform';
import type { Claim, KeptSeats, Timetabled } from './schedule/timetabled.js';

/*
 * The door's rule. A person is refused for each of these, in this order:
 *
 *   1. their badge was revoked;
 *   2. they scan with their own phone, and lack the door's code or show an expired one;
 *   3. they are not an active student;
 *   4. the room is closed, or a closure covers the day;
 *   5. the room admits only a class's students now, and they are not one;
 *   6. the room is full, and nobody in it may lose their seat to them;
 *   7. the seats that are left are kept for a class's students.
 *
 * Someone who is already in the room is not refused for 4, 6 or 7.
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
  classEndsAt: number | null;
  /** They lose their seat to nobody. */
  isFixed?: boolean;
}

export interface Arrival<Holder extends SeatHolder> {
  at: number;
  person: Person;
  room: RoomRules;
  timetabled: Timetabled;
  /** `holders` are read only when the room is full, or keeps seats. */
  seats: { taken: number; holders: Iterable<Holder> };
}

export type DoorRefusal =
  | 'badge_revoked'
  | 'door_code_required'
  | 'door_code_expired'
  | 'student_inactive'
  | 'room_closed'
  | 'not_enrolled'
  | 'capacity_exceeded'
  | 'seats_reserved';

export interface Verdict<Holder> {
  /** Empty if the person may enter. A live door answers with the first; an upload is flagged with all. */
  refusals: DoorRefusal[];
  /** Who loses their seat if the person goes in. */
  displaced: Holder[];
}

/** Live scans, offline uploads and corrections are all judged here. */
export function judgeEntry<Holder extends SeatHolder>(arrival: Arrival<Holder>): Verdict<Holder> {
  const { at, person, room, timetabled } = arrival;
  const refusals: DoorRefusal[] = [];
  if (person.badgeRevoked) refusals.push('badge_revoked');
  if (room.doorCodeRequired && person.doorCode === 'missing') refusals.push('door_code_required');
  if (person.doorCode === 'expired') refusals.push('door_code_expired');
  if (!person.active) refusals.push('student_inactive');
  if (!person.isInside && (room.closed || timetabled.isShut || !isOpenAt(room, at)))
    refusals.push('room_closed');
  if (timetabled.isExcluded) refusals.push('not_enrolled');

  if (person.isInside) return { refusals, displaced: [] };

  const displaced = whoLosesSeat(arrival);
  if (!displaced) refusals.push('capacity_exceeded');
  else if (timetabled.kept && !hasSpareSeat(arrival, timetabled.kept))
    refusals.push('seats_reserved');
  return { refusals, displaced: displaced ?? [] };
}

/** Whose seat a newcomer may take. */
export interface Cutoffs {
  /** That of anyone who has no class there, and was last seen by this time. */
  seenBy: number;
  /** That of anyone whose class ends by this time. */
  endsBy: number;
}

export const NOBODY = -1;
export const ANYBODY = Number.MAX_SAFE_INTEGER;

/** A class's seats go only to a later class's students, and only in its last minutes. */
export function cutoffsFor(claim: Claim, { seatHoldMinutes }: RoomRules, at: number): Cutoffs {
  const { classEndsAt, hasPriority } = claim;
  const unseenSince = seatHoldMinutes ? at - seatHoldMinutes * MINUTE_MS : NOBODY;
  return {
    seenBy: hasPriority ? ANYBODY : unseenSince,
    endsBy: classEndsAt ? Math.min(at + CHANGEOVER_MS, classEndsAt - 1) : NOBODY,
  };
}

function yields(holder: SeatHolder, { seenBy, endsBy }: Cutoffs): boolean {
  if (holder.isFixed) return false;
  return holder.classEndsAt ? holder.classEndsAt <= endsBy : holder.lastSeenAt <= seenBy;
}

/**
 * Who loses their seat to the newcomer: nobody if one is free, or else whoever was last seen
 * longest ago (several, if the room is over its capacity). Undefined if too few may lose theirs.
 */
function whoLosesSeat<Holder extends SeatHolder>(arrival: Arrival<Holder>): Holder[] | undefined {
  const { at, room, seats, timetabled } = arrival;
  const needed = seats.taken + 1 - room.capacity;
  if (needed <= 0) return [];
  const cutoffs = cutoffsFor(timetabled, room, at);
  if (cutoffs.seenBy === NOBODY && cutoffs.endsBy === NOBODY) return undefined;
  const yielding = [...seats.holders]
    .filter((holder) => yields(holder, cutoffs))
    .sort((a, b) => a.lastSeenAt - b.lastSeenAt || (a.studentId < b.studentId ? -1 : 1));
  return yielding.length >= needed ? yielding.slice(0, needed) : undefined;
}

/** Whether one more fits beside the whole class and the others who will be staying. */
function hasSpareSeat({ at, room, seats }: Arrival<SeatHolder>, kept: KeptSeats): boolean {
  const cutoffs = cutoffsFor({ classEndsAt: kept.until, hasPriority: false }, room, at);
  const isInClass = ({ studentId, classEndsAt }: SeatHolder): boolean =>
    kept.studentIds.has(studentId) && (classEndsAt ?? 0) >= kept.until;
  const accounted = [...seats.holders].filter((it) => isInClass(it) || yields(it, cutoffs));
  return seats.taken - accounted.length + kept.studentIds.size < room.capacity;
}
