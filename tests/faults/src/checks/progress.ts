import type { History } from '../history.js';
import { peaksOf } from './quotas.js';
import { isSuccess, lastFaultEnd, timeOf, type Span } from './tools.js';

/** A little over the 15 s after which the product gives up on a silent database. */
const LONGEST_STALL_MS = 20_000;

/** A run must have some of each, or the other checks would pass with nothing to check. */
export function countsOf({ scans, tables, arrivals }: History): Record<string, number> {
  const attempts = scans.flatMap((scan) => scan.attempts);
  return {
    admissions: attempts.filter(({ status }) => status === 201).length,
    moves: tables.visits.filter(({ closedBy }) => closedBy === 'move').length,
    'check-outs': tables.visits.filter(({ closedBy }) => closedBy === 'checkout').length,
    'refusals for capacity': attempts.filter(({ reason }) => reason === 'capacity_exceeded').length,
    'repeated keys': scans.filter((scan) => scan.attempts.filter(isSuccess).length > 1).length,
    'failed attempts': attempts.filter(({ status }) => status === null || status >= 500).length,
    'provider calls': arrivals.length,
    records: tables.records.length,
  };
}

/** The doors need only their database and one replica: not Redis, Kafka or the other services. */
function* doorsKeepOpening(history: History): Iterable<string> {
  const { scans, faults, doorReplicas, startedAt } = history;
  const stopsDoors = faults.filter(
    ({ kind, target }) =>
      kind !== 'skew' && (target === 'mariadb' || doorReplicas.includes(target)),
  );
  const admissions = scans.flatMap((scan) => scan.attempts).filter(({ status }) => status === 201);
  const end = lastFaultEnd(history);
  const accounted: Span[] = [
    ...stopsDoors,
    ...admissions.map(({ endedAt }) => ({ from: endedAt, to: endedAt })),
    { from: end, to: end },
  ];
  let since = startedAt;
  for (const { from, to } of accounted
    .filter((it) => it.from <= end)
    .sort((a, b) => a.from - b.from)) {
    if (from - since > LONGEST_STALL_MS)
      yield `nobody was admitted from ${timeOf(since)} to ${timeOf(from)}`;
    since = Math.max(since, to);
  }
}

export function* makesProgress(history: History): Iterable<string> {
  for (const [name, count] of Object.entries(countsOf(history))) {
    if (count === 0) yield `the run had no ${name}`;
  }
  yield* doorsKeepOpening(history);

  const attempts = history.scans.flatMap((scan) => scan.attempts);
  const end = lastFaultEnd(history);
  const answered = attempts.filter(
    ({ sentAt, status }) => sentAt >= end && status !== null && status < 500,
  );
  for (const name of history.doorReplicas) {
    if (!answered.some(({ replica }) => replica === name))
      yield `${name} answered no scan after the last fault`;
  }
  for (const { from, to } of history.faults.filter(({ kind }) => kind === 'full-disk')) {
    if (!attempts.some(({ status, endedAt }) => status === 503 && endedAt > from && endedAt < to)) {
      yield `the full disk at ${timeOf(from)} stopped no scan`;
    }
  }
  for (const quota of history.quotas) {
    const { count } = peaksOf(quota, history).window;
    if (count < quota.limit)
      yield `${quota.credential} never used more than ${count} of its ${quota.limit} calls`;
  }
}
