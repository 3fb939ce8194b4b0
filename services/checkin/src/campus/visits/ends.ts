import { isAutomaticClosing } from '@catraca/events';
import { HOUR_MS } from '@catraca/platform';
import { LONGEST_VISIT_MS, type Visit } from './visit.entity.js';

/*
 * People forget to scan out, so a visit has three ends, which all count from the last scan in. Its seat
 * is free at the end of the maximum stay, or earlier by closing time or the door's rule. Its time in
 * reports is for analytics to estimate. And the person may be inside for longer than either.
 */

export const MAY_BE_INSIDE_MS = 12 * HOUR_MS;

type Sightings = Pick<Visit, 'checkedInAt' | 'renewedAt'>;

export const lastSeenAt = ({ checkedInAt, renewedAt }: Sightings): number =>
  renewedAt ?? checkedInAt;

/** However often a visit is renewed, it lasts no longer than the longest that is looked for. */
export function afterLastScan(visit: Sightings, ms: number): number {
  return Math.min(lastSeenAt(visit) + ms, visit.checkedInAt + LONGEST_VISIT_MS);
}

/** For a person's latest visit, once it has ended. While this holds, a check-out is its real end. */
export function mayBeInside(visit: Sightings & Pick<Visit, 'closedBy'>, at: number): boolean {
  return isAutomaticClosing(visit.closedBy) && at < afterLastScan(visit, MAY_BE_INSIDE_MS);
}

/** A check-out at one room's door ends no visit to another. One at no door ends any. */
export const leadsOutOf = (door: string | null, visit: Pick<Visit, 'roomId'>): boolean =>
  (door ?? visit.roomId) === visit.roomId;
