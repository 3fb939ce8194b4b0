import { median } from '../report.js';
import { STUDENTS, type Campus } from './campus.js';
import type { Result } from './drive.js';
import { startProcessorClock } from './processor-time.js';

export interface Round extends Result {
  /** How long analytics went on after the last reply. */
  behindMs?: number;
  /** Microseconds of CPU for one check-in, up to its commit in analytics, by process. */
  cost?: Map<string, number>;
}

/** Times everyone's way in, then lets them out again. */
export async function checkInRound(campus: Campus, rooms: number): Promise<Round> {
  const readClock = startProcessorClock(campus);
  const result = await campus.pass('in', rooms);
  const answeredAt = performance.now();
  await campus.untilInside(result.succeeded);
  const behindMs = performance.now() - answeredAt;
  const cost = new Map([...readClock()].map(([name, used]) => [name, used / STUDENTS]));
  await empty(campus, rooms);
  return { ...result, behindMs, cost };
}

export async function empty(campus: Campus, rooms: number): Promise<void> {
  await campus.pass('out', rooms);
  await campus.untilInside(0);
}

export interface Summary {
  perSecond: number;
  p50: number;
  p99: number;
  failed: number;
  behindMs: number;
}

/** Medians, but for the failures, which are added up. */
export function summarise(rounds: Round[]): Summary {
  const middle = (field: keyof Summary): number =>
    Math.round(median(rounds.map((round) => round[field] ?? 0)));
  return {
    perSecond: middle('perSecond'),
    p50: middle('p50'),
    p99: middle('p99'),
    failed: rounds.reduce((sum, { failed }) => sum + failed, 0),
    behindMs: middle('behindMs'),
  };
}

export function medianCost(rounds: Round[]): Record<string, number> {
  const names = [...(rounds[0]?.cost?.keys() ?? [])];
  return Object.fromEntries(
    names.map((name) => [name, Math.round(median(rounds.map((it) => it.cost?.get(name) ?? NaN)))]),
  );
}
