import type { Arrival, Fault, History, Quota } from '../history.js';
import { busiest, timeOf } from './tools.js';

/** A call may pass the quota in one case: its replica froze between checking its permit and sending. */
function wasHeldByAFreeze({ replica, begunAt, arrivedAt }: Arrival, faults: Fault[]): boolean {
  return faults.some(
    ({ kind, target, to }) =>
      kind === 'freeze' && target === replica && begunAt < to && arrivedAt >= to,
  );
}

/** The most calls that the provider saw in one window, and in flight at once. */
export function peaksOf(
  { credential, windowMs }: Quota,
  { arrivals, faults }: History,
): Record<'window' | 'inFlight', { count: number; at: number }> {
  const counted = arrivals.filter(
    (it) => it.credential === credential && !wasHeldByAFreeze(it, faults),
  );
  return {
    window: busiest(
      counted.map(({ arrivedAt }) => ({ from: arrivedAt, to: arrivedAt + windowMs })),
    ),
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
