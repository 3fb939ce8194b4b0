import { hash, randomUUID } from 'node:crypto';
import type { UploadReply } from '@catraca/api-client';
import { instantOf, isOpenAt } from '@catraca/events';
import { chunks, DAY_MS, HOUR_MS, MINUTE_MS } from '@catraca/platform/basics';
import type { Client } from '../client.js';
import type { Campus, DemoRoom } from './campus.js';

const DAYS = 30;
const SCANS_PER_UPLOAD = 200;
const MAY_BE_INSIDE = 5;

/** When each period begins, and how sought-after it is. */
const PERIODS = [
  [8, 0.8],
  [10, 1.15],
  [12, 0.4],
  [14, 1],
  [16, 0.7],
  [19, 0.75],
  [22, 0.6],
] as const;
const PERIOD_MS = 110 * MINUTE_MS;
/** The share of a class that leaves without scanning out. */
const FORGETTING = 0.15;
/** The share of students who miss half of their classes. */
const TRUANTS = 0.1;
/** From Monday. */
const WEEKDAY_WEIGHTS = [1, 1.1, 1.05, 1, 0.75, 0.35, 0.2];

interface PastScan {
  direction: 'in' | 'out';
  at: number;
  roomId: string;
  /** A matrícula, unless `method` says otherwise. */
  value: string;
  method?: 'CARD';
}

/** A random-looking number from 0 to 1, fixed by its arguments so that each week repeats. */
function chance(...things: (string | number)[]): number {
  return hash('sha1', things.join(), 'buffer').readUInt32BE() / 2 ** 32;
}

/** The people who come to a room at one hour of the week. */
export interface Sitting {
  room: DemoRoom;
  hour: number;
  matriculas: string[];
  /** If not, the room stays empty at that hour. */
  isHeld: boolean;
}

/** Those of one day, counted from 1970. They are the same every week. */
export function regularsOn(day: number, { rooms, matriculas }: Campus): Sitting[] {
  const weekday = (day + 3) % 7;
  return PERIODS.flatMap(([hour, weight]) => {
    // Each room takes the next students in line, so nobody is in two at once.
    let next = Math.floor(chance(weekday, hour) * matriculas.length);
    return rooms.flatMap((room) => {
      const { code, capacity, demand, timeZone } = room;
      if (!isOpenAt(room, instantOf(day * DAY_MS + hour * HOUR_MS, timeZone))) return [];
      const pull = demand * weight * (WEEKDAY_WEIGHTS[weekday] ?? 0);
      const length = Math.min(capacity, Math.round(capacity * (0.32 + 0.65 * pull)));
      const own = Array.from({ length }, () => matriculas[next++ % matriculas.length] ?? '');
      return { room, hour, matriculas: own, isHeld: chance(code, weekday, hour) <= pull + 0.1 };
    });
  });
}

/** The visits of one day that were over by `until`. In order of time. */
function scansOn(day: number, campus: Campus, until: number): PastScan[] {
  const scans: PastScan[] = [];
  for (const { room, hour, matriculas, isHeld } of regularsOn(day, campus)) {
    const start = instantOf(day * DAY_MS + hour * HOUR_MS, room.timeZone);
    if (!isHeld || start + PERIOD_MS > until) continue;
    for (const value of matriculas) {
      const absence = chance('truant', value) < TRUANTS ? 0.5 : 0.06;
      if (chance('absent', day, hour, value) < absence) continue;
      const visit = { roomId: room.id, value };
      const slack = (end: string): number => chance(end, day, hour, value) ** 3 * 25 * MINUTE_MS;
      scans.push({ ...visit, direction: 'in', at: start + slack('late') });
      if (chance('forgets', day, hour, value) < FORGETTING && room.seatHoldMinutes) continue;
      scans.push({ ...visit, direction: 'out', at: start + PERIOD_MS - slack('early') });
    }
  }
  return scans.sort((a, b) => a.at - b.at);
}

function upload(client: Client, past: PastScan[]): Promise<UploadReply> {
  const scans = past.map(({ direction, at, roomId, method, value }) => ({
    idempotencyKey: randomUUID(),
    direction,
    scannedAt: new Date(at).toISOString(),
    roomId,
    identificationMethod: method ?? ('MATRICULA' as const),
    identificationValue: value,
  }));
  return client.post('/checkin/offline', { body: { scans } });
}

/** Sends the past as kiosks that were offline would, and returns the number of visits. */
export async function uploadHistory(
  client: Client,
  campus: Campus,
  stopping: AbortSignal,
): Promise<number> {
  const now = Date.now();
  const today = Math.floor(now / DAY_MS);
  const visits = new Set<string>();
  // Oldest first, because the server works out a student's later visits again after each upload.
  for (let day = today - DAYS; day <= today + 1; day += 1) {
    for (const some of chunks(scansOn(day, campus, now), SCANS_PER_UPLOAD)) {
      stopping.throwIfAborted();
      const { results } = await upload(client, some);
      for (const it of results) if ('checkInId' in it && it.checkInId) visits.add(it.checkInId);
    }
  }
  return visits.size;
}

/**
 * Gives staff something to find: people who may still be inside a room that was emptied, and
 * offline scans that were rejected. Returns the students who are free to come and go.
 */
export async function addIncidents(
  client: Client,
  { rooms, matriculas }: Campus,
): Promise<string[]> {
  const roomId = rooms.find(({ openingHours }) => !openingHours)?.id ?? '';
  for (const identificationValue of matriculas.slice(-MAY_BE_INSIDE)) {
    const body = { roomId, identificationMethod: 'MATRICULA', identificationValue } as const;
    await client.post('/checkin', { body });
  }
  await client.post('/rooms/{id}/empty', { path: { id: roomId } });
  await upload(client, [
    { direction: 'in', roomId, at: Date.now() - HOUR_MS, method: 'CARD', value: 'DEADBEEF' },
    { direction: 'in', roomId, at: Date.now() + DAY_MS, value: matriculas[1] ?? '' },
  ]);
  return matriculas.slice(0, -MAY_BE_INSIDE);
}
