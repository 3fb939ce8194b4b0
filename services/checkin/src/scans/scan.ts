import type { Credential } from '@catraca/platform';
import type { Room } from '../rooms/room.entity.js';

export const IDENTIFIER_COLUMNS = { MATRICULA: 'matricula', CPF: 'cpf', CARD: 'card' } as const;
export type Method = keyof typeof IDENTIFIER_COLUMNS;

export type Passage = { direction: 'in'; roomId: string } | { direction: 'out' };

export interface Identity {
  /** Null when the student is named by id alone. */
  method: Method | null;
  value: string;
  /** The student that `value` has to turn out to be, when the request names both. */
  studentId?: string;
}

/** An idempotency key: `id` says whose key it is, `fingerprint` which request it was used on. */
export interface Key {
  id: string;
  fingerprint: string;
}

/** A request to pass a door. */
export type Scan = Passage & { identity: Identity; caller: Credential; key?: Key };

export interface Reply {
  status: 200 | 201;
  body: {
    success: true;
    message: string;
    checkInId: string;
    timestamp: string;
    room: { id: string };
    student: { id: string };
  };
}

export type Refusal =
  | 'capacity_exceeded'
  | 'forbidden'
  | 'idempotency_key_reused'
  | 'identity_mismatch'
  | 'not_checked_in'
  | 'room_not_found'
  | 'student_inactive'
  | 'student_not_found';

export type Decision =
  | { kind: 'entered'; reply: Reply; room: Room }
  | { kind: 'left'; reply: Reply }
  /** The key was used before, or the student is in that room already. */
  | { kind: 'repeated'; reply: Reply }
  | { kind: 'refused'; reason: Refusal }
  /** Another transaction holds a row that the scan needs. */
  | { kind: 'contended' };

export type Outcome = Exclude<Decision, { kind: 'contended' }>;
