import { DAY_MS } from '@catraca/platform';

/** How far a kiosk's or a browser's clock may be ahead. A time within it counts as now. */
export const CLOCK_TOLERANCE_MS = 120_000;

/** As long as its idempotency key is kept, and never past the retention period. */
export function oldestScanMs({ retentionMs }: { retentionMs: number }): number {
  return Math.min(90 * DAY_MS, retentionMs);
}
