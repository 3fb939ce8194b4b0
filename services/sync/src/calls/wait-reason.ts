import type { Refusal, RefusalReason } from '@catraca/limiter';
import { DatabaseError, message, Problem } from '@catraca/platform';

export const STATE_LOST = 'quota_unknown';

const REASONS: Record<RefusalReason, string> = {
  rule: 'quota',
  queued: 'quota',
  'queue-full': 'quota',
  slowed: 'throttled',
  blocked: 'provider_block',
  'state-lost': STATE_LOST,
  'store-unavailable': 'limiter_unavailable',
};

export function waitReason({ reason, cause }: Refusal): string {
  // The limiter needs the database too.
  return cause instanceof DatabaseError ? 'database' : REASONS[reason];
}

/** Answers a request that the limiter failed, naming the server that is at fault. */
export function refuseUnavailable({ cause }: Error): never {
  if (cause instanceof DatabaseError) throw cause;
  const said = message('redis_unavailable', 'Redis cannot be used just now. Try again.');
  throw new Problem(503, 'unavailable', said, { headers: { 'retry-after': '1' } });
}
