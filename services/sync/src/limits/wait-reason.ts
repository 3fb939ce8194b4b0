import type { Refusal, RefusalReason } from '@catraca/limiter';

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

export const waitReason = ({ reason }: Refusal): string => REASONS[reason];
