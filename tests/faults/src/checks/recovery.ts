import type { Attempt, History } from '../history.js';
import { analyticsEqualsCheckIn, type Figures } from './analytics.js';
import { destinationInStep, feedGivesEachChangeOnce, type Copies } from './copies.js';
import { isSuccess, lastFaultEnd, timeOf, UNFINISHED } from './tools.js';

export const DRAIN_MS = 60_000;

/** `already_exists` comes when creating something is repeated because the first reply was lost. */
const EXPECTED_REFUSALS = ['capacity_exceeded', 'not_checked_in', 'already_exists'];

const isDecided = (attempt: Attempt): boolean =>
  isSuccess(attempt) ||
  (attempt.status === 409 && EXPECTED_REFUSALS.includes(attempt.reason ?? ''));

export function allAttempts({ scans, uploads, calls }: History): (Attempt & { request: string })[] {
  return [
    ...scans.flatMap(({ key, attempts }) => attempts.map((it) => ({ ...it, request: key }))),
    ...uploads.flatMap(({ attempts }) => attempts.map((it) => ({ ...it, request: 'an upload' }))),
    ...calls,
  ];
}

const describeAttempt = ({
  request,
  replica,
  endedAt,
  status,
  reason,
}: Attempt & { request: string }): string =>
  `${request} got ${status ?? 'no reply'} (${reason}) from ${replica} at ${timeOf(endedAt)}`;

export type Ending = Figures & Copies & Pick<History, 'calendarConnection'>;

/** The work that is still to be done. */
export function* backlog(ending: Ending): Iterable<string> {
  const { jobs, outboxRows } = ending.tables;
  if (outboxRows > 0) yield `${outboxRows} rows are still in an outbox`;
  for (const { id, status } of jobs.filter((it) => it.connection !== ending.calendarConnection)) {
    if (UNFINISHED.includes(status)) yield `job ${id} is still ${status}`;
  }
  if ([...analyticsEqualsCheckIn(ending)].length > 0) yield 'analytics has not caught up';
  if ([...feedGivesEachChangeOnce(ending)].length > 0) yield 'the change feed has not caught up';
  if ([...destinationInStep(ending)].length > 0) yield 'the destination has not caught up';
}

export function* everythingDrains(history: History): Iterable<string> {
  yield* backlog(history);
  const { scans, tables, readAt } = history;
  if (tables.deadLetters > 0) yield `${tables.deadLetters} events became dead letters`;
  for (const { key, attempts } of scans)
    if (!attempts.some(isDecided)) yield `${key} was never answered`;
  const tookMs = Math.round(readAt - lastFaultEnd(history));
  if (tookMs > DRAIN_MS) yield `work was left ${tookMs} ms after the last fault`;
}

export function* rollingRestartFailsNoRequest(history: History): Iterable<string> {
  for (const { from, to } of history.faults.filter(({ kind }) => kind === 'rolling-restart')) {
    // A request that ended after the restart counts only if it was sent a second before the restart
    // ended. A later one may have met the next fault.
    const during = allAttempts(history).filter(
      ({ sentAt, endedAt }) => endedAt >= from && (endedAt <= to || sentAt <= to - 1000),
    );
    yield* during.filter((it) => !isDecided(it)).map(describeAttempt);
    if (during.length === 0) yield 'no request was made during the rolling restart';
  }
}

/** Whatever is broken, a client is told to try again later, and the process lives. */
export function* failsCleanly(history: History): Iterable<string> {
  yield* history.crashes;
  yield* allAttempts(history)
    .filter((it) => !isDecided(it) && it.status !== null && it.status !== 503)
    .map(describeAttempt);
}
