import { hash } from 'node:crypto';
import { instantOf, isOpenAt } from '@catraca/events';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@catraca/platform/basics';
import type { Campus, DemoRoom } from './campus.js';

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
/** From Monday. */
const WEEKDAY_WEIGHTS = [1, 1.1, 1.05, 1, 0.75, 0.35, 0.2];

export interface PastScan {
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

function headCount(room: DemoRoom, day: number, hour: number, weight: number): number {
  const { code, capacity, demand } = room;
  const weekday = (day + 3) % 7;
  const pull = demand * weight * (WEEKDAY_WEIGHTS[weekday] ?? 0);
  if (chance(code, weekday, hour) > pull + 0.1) return 0;
  const share = 0.15 + 0.6 * pull + 0.25 * chance(code, day, hour);
  return Math.min(capacity, Math.round(capacity * share));
}

/** The visits of one day, counted from 1970, that were over by `until`. In order of time. */
export function scansOn(day: number, { rooms, matriculas }: Campus, until: number): PastScan[] {
  const scans: PastScan[] = [];
  for (const [hour, weight] of PERIODS) {
    // Each room takes the next students in line, so nobody is in two at once.
    let next = Math.floor(chance((day + 3) % 7, hour) * matriculas.length);
    for (const room of rooms) {
      const start = instantOf(day * DAY_MS + hour * HOUR_MS, room.timeZone);
      if (start + PERIOD_MS > until || !isOpenAt(room, start)) continue;
      for (let left = headCount(room, day, hour, weight); left > 0; left -= 1) {
        const visit = { roomId: room.id, value: matriculas[next++ % matriculas.length] ?? '' };
        const slack = (end: string): number => chance(end, day, next) ** 3 * 25 * MINUTE_MS;
        scans.push({ ...visit, direction: 'in', at: start + slack('late') });
        if (chance('forgets', day, hour, next) < FORGETTING && room.seatHoldMinutes) continue;
        scans.push({ ...visit, direction: 'out', at: start + PERIOD_MS - slack('early') });
      }
    }
  }
  return scans.sort((a, b) => a.at - b.at);
}
