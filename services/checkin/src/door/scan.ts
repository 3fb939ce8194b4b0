import {
  codeFields,
  isoTime,
  timeField,
  type Credential,
  type Message,
  type Trace,
} from '@catraca/platform';
import { z } from 'zod';
import type { Room } from '../campus/rooms/room.entity.js';
import type { Identity } from '../campus/students/identify.js';
import type { Student } from '../campus/students/student.entity.js';
import type { Flag } from '../campus/visits/visit.entity.js';
import type { Refusal } from './refusals/refusal-problem.js';

/** All that a door reads of a student. */
export const STUDENT_COLUMNS = ['id', 'matricula', 'cpf', 'card', 'badge', 'active'] as const;
export type StudentAtDoor = Pick<Student, (typeof STUDENT_COLUMNS)[number]>;

/** All that a door reads of a room. */
export const ROOM_COLUMNS = [
  'id',
  'capacity',
  'occupancy',
  'type',
  'building',
  'timeZone',
  'openingHours',
  'closed',
  'doorCodeRequired',
  'seatHoldMinutes',
  'classAccess',
  'rescheduledAt',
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

/** A request to check in or out. */
export type Scan = Movement & { identity: Identity; caller: Credential; key?: Key; trace?: Trace };

/** Null for a check-out that was made at no room's door, and leaves any room. */
export function doorOf(scan: Scan): string | null {
  return scan.roomId ?? scan.caller.roomId ?? null;
}

export const scanReplySchema = z
  .object({
    success: z.literal(true),
    message: z.string(),
    // Replies that an earlier release stored have no code.
    ...z.object(codeFields).partial().shape,
    checkInId: z
      .string()
      .nullable()
      .describe('Null only on the repeat of an upload that had no effect.'),
    timestamp: timeField,
    room: z.object({ id: z.string() }).nullable(),
    student: z.object({ id: z.string() }),
  })
  .meta({ id: 'ScanReply' });

/** The answer to a scan, as its receipt stores it. Only an uploaded scan has flags. */
export interface Reply {
  status: 200 | 201;
  flags?: Flag[];
  body: z.infer<typeof scanReplySchema>;
}

export function replyBody(
  said: Message,
  at: number,
  { id, roomId }: { id: string | null; roomId: string | null },
  studentId: string,
): Reply['body'] {
  return {
    success: true,
    message: said.text,
    code: said.code,
    params: said.params,
    checkInId: id,
    timestamp: isoTime(at),
    room: roomId === null ? null : { id: roomId },
    student: { id: studentId },
  };
}

export type Decision =
  | { kind: 'entered'; reply: Reply; room: RoomAtDoor }
  | { kind: 'left'; reply: Reply }
  /** The key was used before, or the student is in that room already. */
  | { kind: 'repeated'; reply: Reply }
  | { kind: 'refused'; reason: Refusal }
  /** The door is outside the caller's buildings, so nothing of the scan is stored. */
  | { kind: 'other-building' }
  /** Another transaction holds a row that the scan needs, or has changed whose identifier it is. */
  | { kind: 'contended' };

export type Outcome = Exclude<Decision, { kind: 'contended' }>;
