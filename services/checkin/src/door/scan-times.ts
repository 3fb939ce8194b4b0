import { keptForMs } from '@catraca/events';
import { DAY_MS, type Session, type Settings } from '@catraca/platform';

/** How far a kiosk's or a browser's clock may be ahead. A time within it counts as now. */
export const CLOCK_TOLERANCE_MS = 120_000;

/** How old an uploaded scan may be, and so how long receipts are kept. The retention in force limits it. */
export async function oldestScanMs(session: Session, settings: Settings): Promise<number> {
  return Math.min(90 * DAY_MS, await keptForMs(session, settings));
}
