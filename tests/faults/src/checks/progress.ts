import type { History } from '../history.js';
import { peaksOf } from './quotas.js';
import { allAttempts } from './recovery.js';
import { isSuccess, lastFaultEnd, timeOf, type Span } from './tools.js';

/** A little over the 15 s after which the product gives up on a silent database. */
const LONGEST_STALL_MS = 20_000;

/** A run must have some of each, or the other checks would pass with nothing to check. */
export function countsOf(history: History): Record<string, number> {
  const { scans, uploads, revocations, gatewayCalls, tables, arrivals, destination } = history;
  const attempts = scans.flatMap((scan) => scan.attempts);
  const uploaded = uploads.flatMap((it) => it.attempts).flatMap(({ results = [] }) => results);
  const feeds = history.changing.flatMap(({ feed }) => feed);
  const endedBy = (cause: string): number =>
    tables.visits.filter(({ closedBy }) => closedBy === cause).length;
  return {
    admissions: attempts.filter(({ status }) => status === 201).length,
    moves: endedBy('move'),
    'check-outs': endedBy('checkout'),
    'refusals for capacity': attempts.filter(({ reason }) => reason === 'capacity_exceeded').length,
    'repeated keys': scans.filter((scan) => scan.attempts.filter(isSuccess).length > 1).length,
    'failed attempts': attempts.filter(({ status }) => status === null || status >= 500).length,
    'uploaded scans': uploaded.filter((it) => it === 'recorded').length,
    'scans uploaded again': uploaded.filter((it) => it === 'duplicate').length,
    'overdue visits': endedBy('max_stay'),
    'displaced visits': endedBy('displaced'),
    revocations: revocations.filter(({ uses }) => uses.some(isSuccess)).length,
    'provider calls': arrivals.length,
    '429s': arrivals.filter(({ status, blockMs }) => status === 429 && !blockMs).length,
    blocks: arrivals.filter(({ blockMs }) => blockMs).length,
    'gateway calls': gatewayCalls.filter(isSuccess).length,
    'gateway refusals': gatewayCalls.filter(({ reason }) => reason === 'no_permit').length,
    records: tables.records.length,
    'edits in the feed': feeds.filter((it) => it.version > 1 && !it.isDeleted).length,
    'deletions in the feed': feeds.filter((it) => it.isDeleted).length,
    ...(destination && { 'rows in the destination': destination.length }),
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

function* jobsOutlastSlides({ changing, tables }: History): Iterable<string> {
  for (const { connection, rows } of changing) {
    const removals = rows.flatMap(({ removedAt }) => removedAt ?? []);
    const jobs = tables.jobs.filter(
      (it) => it.connection === connection && it.status === 'completed',
    );
    if (!jobs.some((it) => removals.some((at) => at > it.createdAt && at < Number(it.finishedAt))))
      yield `no job of ${connection} completed while its source lost a row`;
  }
}

export function* quotasAreUsedUp(
  history: Pick<History, 'quotas' | 'arrivals' | 'faults'>,
): Iterable<string> {
  for (const quota of history.quotas.filter(({ isScarce }) => isScarce)) {
    // A calendar's first calls may fall on both sides of a minute.
    const { count } = peaksOf({ ...quota, isCalendar: false }, history).window;
    if (count < quota.limit)
      yield `${quota.credential} never used more than ${count} of its ${quota.limit} calls`;
  }
}

export function* makesProgress(history: History): Iterable<string> {
  for (const [name, count] of Object.entries(countsOf(history))) {
    if (count === 0) yield `the run had no ${name}`;
  }
  yield* doorsKeepOpening(history);
  yield* jobsOutlastSlides(history);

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
  const failed = allAttempts(history).filter(({ status }) => status === null || status === 503);
  for (const { from, to } of history.faults.filter(({ kind }) => kind === 'read-only')) {
    if (!failed.some(({ sentAt, endedAt }) => endedAt > from && sentAt < to))
      yield `the read-only database at ${timeOf(from)} stopped no request`;
  }
  yield* quotasAreUsedUp(history);
}
