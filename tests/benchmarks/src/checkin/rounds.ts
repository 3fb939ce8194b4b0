import { startProcessorClock } from '../processor-time.js';
import { median } from '../report.js';
import { takeTurns } from '../take-turns.js';
import { CONNECTIONS, type Result } from './drive.js';
import type { Traffic } from './traffic.js';

/** Several short rounds, so that the median leaves out those in which analytics rolled up. */
const ROUNDS = 5;
const ROUND = { count: 9000, longestMs: 3000 };

export interface Round extends Result {
  /** How long after the last reply the reports had counted everything. */
  behindMs: number;
  /** Microseconds of CPU for one scan, until it was counted, by process. */
  cost: Map<string, number>;
}

export async function playRound(traffic: Traffic): Promise<Round> {
  const readClock = startProcessorClock({ ...traffic.site.processes, clients: process.pid });
  const result = await traffic.send(ROUND);
  const answeredAt = performance.now();
  await traffic.untilCounted();
  const behindMs = performance.now() - answeredAt;
  const cost = new Map([...readClock()].map(([name, used]) => [name, used / result.succeeded]));
  return { ...result, behindMs, cost };
}

export type Summary = Omit<Result, 'succeeded'>;

const middle = <T>(rounds: T[], figureOf: (round: T) => number): number =>
  Math.round(median(rounds.map(figureOf)));

/** Medians, but for the failures, which are added up. */
export function summarise(rounds: Result[]): Summary {
  return {
    perSecond: middle(rounds, (it) => it.perSecond),
    p50: middle(rounds, (it) => it.p50),
    p99: middle(rounds, (it) => it.p99),
    failed: rounds.reduce((sum, { failed }) => sum + failed, 0),
  };
}

/** The median ratio of rates between rounds that ran one after the other. */
export function shareOf(ours: Result[], theirs: Result[]): number {
  return median(ours.map(({ perSecond }, turn) => perSecond / (theirs[turn]?.perSecond ?? NaN)));
}

function costOf(rounds: Round[]): Record<string, number> {
  const costs = [...(rounds[0]?.cost.keys() ?? [])].map((name): [string, number] => [
    name,
    middle(rounds, ({ cost }) => cost.get(name) ?? NaN),
  ]);
  return { all: costs.reduce((sum, [, used]) => sum + used, 0), ...Object.fromEntries(costs) };
}

function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, it]) => [name, change(it)]));
}

/** The contenders take turns at their days, and their figures are printed. */
export async function race<Name extends string>(
  contenders: Record<Name, Traffic>,
  count = ROUNDS,
): Promise<Record<Name, Round[]>> {
  const turns = mapValues(contenders, (traffic: Traffic) => () => playRound(traffic));
  const rounds = await takeTurns(turns, count);
  console.log(`Scans on ${CONNECTIONS} connections; times in ms`);
  console.table(
    mapValues(rounds, (own) => ({ ...summarise(own), behind: middle(own, (it) => it.behindMs) })),
  );
  console.log('Scans a second, by round');
  console.table(mapValues(rounds, (own) => own.map((it) => Math.round(it.perSecond))));
  console.log('µs of CPU for a scan');
  console.table(mapValues(rounds, costOf));
  return rounds;
}
