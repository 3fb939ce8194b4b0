import type { Arrival, Fault, History, Quota } from '../history.js';
import { busiest, timeOf, UNFINISHED, type Span } from './tools.js';

/** Two processes' clocks may differ by this much. */
const BLOCK_TOLERANCE_MS = 250;

/** A call may pass the quota in one case: its replica froze between checking its permit and sending. */
function wasHeldByAFreeze({ replica, begunAt, arrivedAt }: Arrival, faults: Fault[]): boolean {
  return faults.some(
    ({ kind, target, to }) =>
      kind === 'freeze' && target === replica && begunAt < to && arrivedAt >= to,
  );
}

/** How long a call counts: for one window, or until its period of the calendar ends. */
function countedSpan({ windowMs, isCalendar }: Quota, { arrivedAt }: Arrival): Span {
  return { from: arrivedAt, to: arrivedAt + windowMs - (isCalendar ? arrivedAt % windowMs : 0) };
}

/** The most calls that the provider saw in one window, and in flight at once. */
export function peaksOf(
  quota: Quota,
  { arrivals, faults }: Pick<History, 'arrivals' | 'faults'>,
): Record<'window' | 'inFlight', { count: number; at: number }> {
  const counted = arrivals.filter(
    (it) => it.credential === quota.credential && !wasHeldByAFreeze(it, faults),
  );
  return {
    window: busiest(counted.map((it) => countedSpan(quota, it))),
    inFlight: busiest(
      counted.map(({ arrivedAt, answeredAt }) => ({ from: arrivedAt, to: answeredAt })),
    ),
  };
}

export function* noQuotaExceeded(history: History): Iterable<string> {
  for (const quota of history.quotas) {
    const { credential, limit, windowMs, concurrency } = quota;
    const { window, inFlight } = peaksOf(quota, history);
    if (window.count > limit) {
      yield `${credential} made ${window.count} calls of ${limit} in the ${windowMs} ms to ${timeOf(window.at)}`;
    }
    if (inFlight.count > concurrency) {
      yield `${credential} had ${inFlight.count} calls of ${concurrency} in flight at ${timeOf(inFlight.at)}`;
    }
  }
}

/**
 * The credential that gets blocks has one slot, so no other call was on its way. A block is counted from
 * the start of its call, so that it has ended before the replica could have given up on the reply.
 */
export function* blocksAreObeyed({ arrivals, faults }: History): Iterable<string> {
  for (const { credential, replica, begunAt, answeredAt, blockMs } of arrivals) {
    if (!blockMs) continue;
    const until = begunAt + blockMs - BLOCK_TOLERANCE_MS;
    const diedUnaware = faults.some(
      ({ kind, target, from, to }) =>
        kind === 'kill' && target === replica && from < until && to > begunAt,
    );
    if (diedUnaware) continue;
    for (const call of arrivals) {
      const isDuring = call.arrivedAt > answeredAt && call.arrivedAt < until;
      if (call.credential === credential && isDuring && !wasHeldByAFreeze(call, faults))
        yield `${credential} was blocked at ${timeOf(answeredAt)}, and called at ${timeOf(call.arrivedAt)}`;
    }
  }
}

export function* jobsOutwaitTheCalendar({ tables, calendarConnection }: History): Iterable<string> {
  for (const { id, connection, status } of tables.jobs) {
    if (connection === calendarConnection && ![...UNFINISHED, 'completed'].includes(status))
      yield `job ${id} ended as ${status}`;
  }
}
