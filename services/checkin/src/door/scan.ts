import type { Credential, Trace } from '@catraca/platform';
import type { Room } from '../campus/rooms/room.entity.js';
import type { Identity } from '../campus/students/identify.js';
import type { Student } from '../campus/students/student.entity.js';
import type { Flag } from '../campus/visits/visit.entity.js';
import type { DoorRefusal } from './rule.js';

/** All that a door reads of a student. */
export const STUDENT_COLUMNS = ['id', 'matricula', 'cpf', 'card', 'badge', 'active'] as const;
export type StudentAtDoor = Pick<Student, (typeof STUDENT_COLUMNS)[number]>;

/** All that it reads of a room. */
export const ROOM_COLUMNS = [
  'id',
  'capacity',
  'occupancy',
  'type',
  'timeZone',
  'openingHours',
  'closed',
  'doorCodeRequired',
  'seatHoldMinutes',
] as const;
export type RoomAtDoor = Pick<Room, (typeof ROOM_COLUMNS)[number]>;

export interface CheckIn {
  direction: 'in';
  roomId: string;
  /** Set when the room was named by the code at its door. */
  doorCodeExpiresAt?: number;
}

export type Movement = CheckIn | { direction: 'out'; roomId?: string };

/** An idempotency key: `id` says whose key it is, `fingerprint` which request it was used on. */
export interface Key {
  id: string;
  fingerprint: string;
}

/** A request to pass a door. */
export type Scan = Movement & { identity: Identity; caller: Credential; key?: Key; trace?: Trace };

/** Null for a check-out that was made at no room's door, and leaves any room. */
export function doorOf(scan: Scan): string | null {
  return scan.roomId ?? scan.caller.roomId ?? null;
}

/** Only an uploaded scan has flags, or can lack a visit. */
export interface Reply {
  status: 200 | 201;
  flags?: Flag[];
  body: {
    success: true;
    message: string;
    checkInId: string | null;
    timestamp: string;
    room: { id: string } | null;
    student: { id: string };
  };
}

export type Refusal =
  | DoorRefusal
  | 'forbidden'
  | 'idempotency_key_reused'
  | 'identity_mismatch'
  | 'invalid_request'
  | 'method_not_accepted'
  | 'not_checked_in'
  | 'room_not_found'
  | 'scan_in_future'
  | 'scan_too_old'
  | 'student_not_found'
  | 'too_many_guesses';

export type Decision =
  | { kind: 'entered'; reply: Reply; room: RoomAtDoor }
  | { kind: 'left'; reply: Reply }
  /** The key was used before, or the student is in that room already. */
  | { kind: 'repeated'; reply: Reply }
  | { kind: 'refused'; reason: Refusal }
  /** Another transaction holds a row that the scan needs, or has changed whose identifier it is. */
  | { kind: 'contended' };

export type Outcome = Exclude<Decision, { kind: 'contended' }>;
