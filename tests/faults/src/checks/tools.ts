import { isDeepStrictEqual } from 'node:util';
import type { Attempt, History, RecordState, Scan } from '../history.js';

/** Yields a sentence for each violation. */
export type Check = (history: History) => Iterable<string>;

export interface Span {
  from: number;
  to: number;
}

/** The product's clock is not the clients' clock, and the two may differ by this much. */
export const CLOCK_TOLERANCE_MS = 1000;

export const UNFINISHED = ['queued', 'running', 'waiting'];

export const timeOf = (ms: number): string =>
  Number.isFinite(ms) ? new Date(ms).toISOString().slice(11, 23) : String(ms);

export const isSuccess = ({ status }: Attempt): boolean => status !== null && status < 300;

/** It was sent and not refused, so it may have taken effect, then or at any later time. */
export const mayHaveActed = ({ replica, status }: Attempt): boolean =>
  replica !== null && (status === null || status < 300 || status >= 500);

/** The scan may have taken effect, and its client was never told so. */
export const isInDoubt = ({ attempts }: Scan): boolean =>
  attempts.some(mayHaveActed) && !attempts.some(isSuccess);

export const lastFaultEnd = ({ faults, startedAt }: History): number =>
  Math.max(startedAt, ...faults.map(({ to }) => to));

/** Events from before this time may have gone with their topic. */
export function lostUntil({ faults }: History, topic: string): number {
  const losses = faults.filter((it) => it.kind === 'lose-topic' && it.detail?.includes(topic));
  return Math.max(-Infinity, ...losses.map(({ to }) => to));
}

export const recordName = ({
  connection,
  account,
  key,
}: Pick<RecordState, 'connection' | 'account' | 'key'>): string =>
  `${connection}/${account}/${key}`;

export const sum = (numbers: number[]): number => numbers.reduce((total, it) => total + it, 0);

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** The most spans that hold at once, and when. A span includes its start and not its end. */
export function busiest(spans: Span[]): { count: number; at: number } {
  const steps = spans
    .filter(({ from, to }) => from < to)
    .flatMap(({ from, to }) => [
      { at: from, change: 1 },
      { at: to, change: -1 },
    ])
    .sort((a, b) => a.at - b.at || a.change - b.change);
  let most = { count: 0, at: 0 };
  let count = 0;
  for (const { at, change } of steps) {
    count += change;
    if (count > most.count) most = { count, at };
  }
  return most;
}

/** How `found` differs from holding each of `expected` exactly once. */
export function* differences<T>(
  what: string,
  expected: T[],
  found: T[],
  keyOf: (item: T) => string,
): Iterable<string> {
  const copies = groupBy(found, keyOf);
  for (const item of expected) {
    const key = keyOf(item);
    const [first, ...others] = copies.get(key) ?? [];
    copies.delete(key);
    if (first === undefined) yield `${what} ${key} is missing`;
    else if (others.length > 0) yield `${what} ${key} is there ${others.length + 1} times`;
    else if (!isDeepStrictEqual(first, item)) {
      yield `${what} ${key} is ${JSON.stringify(first)}, and should be ${JSON.stringify(item)}`;
    }
  }
  for (const key of copies.keys()) yield `${what} ${key} should not exist`;
}
