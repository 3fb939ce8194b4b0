import { randomUUID } from 'node:crypto';
import type { Request } from './drive.js';

export const ROOMS = 200;
export const STUDENTS = 20_000;
export const MATRICULA_DIGITS = 7;
/** The door after the ordinary ones leads to a room with one seat. The others never fill. */
export const SMALL_ROOM = ROOMS;

export const CAPACITIES = [...Array<number>(ROOMS).fill(STUDENTS), 1];

export interface Door {
  roomId: string;
  token: string;
}

export interface Totals {
  /** Visits that are open. */
  inside: number;
  visits: number;
}

/** Something that serves scans, Catraca or a rival, with the students and rooms above. */
export interface Site {
  urls: string[];
  doors: Door[];
  /** The ids of the processes that work for it. */
  processes: Record<string, number | undefined>;
  /** What its reports would count now. */
  totals(): Promise<Totals>;
}

export interface Person {
  student: number;
  door: number;
}

export const matriculaOf = (student: number): string =>
  String(student).padStart(MATRICULA_DIGITS, '0');

/** A student's scan at a room's door, under a new idempotency key. */
export function scanAt(
  { doors }: Site,
  direction: 'in' | 'out',
  { student, door }: Person,
  status: number,
): Request {
  const { roomId, token } = doors[door] as Door;
  const body = {
    identificationMethod: 'MATRICULA',
    identificationValue: matriculaOf(student),
    idempotencyKey: randomUUID(),
  };
  return direction === 'in'
    ? { path: '/api/v1/checkin', token, status, body: { roomId, ...body } }
    : { path: '/api/v1/checkin/checkout', token, status, body };
}
