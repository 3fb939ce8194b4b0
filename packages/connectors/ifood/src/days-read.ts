import type { Collection } from '@catraca/connector-kit';
import { addDays, type Range } from './dates.js';
import { FEED_NAMES, type Feed } from './feeds.js';
import { merged, spanOf, within, without } from './ranges.js';

export type DaysByFeed = Partial<Record<Feed, Range[]>>;

/** Which days of a shop can be trusted, over all jobs. */
export interface DaysRead {
  /** Days that were read whole after they had ended. */
  read: DaysByFeed;
  /** Days whose latest reading has begun and not succeeded. */
  owed: DaysByFeed;
  /** From the first day that any job asked for to the last, leaving out the future. */
  asked?: Range;
}

/** By the shop's id. */
export const DAYS_READ: Collection<DaysRead> = { name: 'days-read', scope: 'connection' };

export const NOTHING_READ: DaysRead = { read: {}, owed: {} };

function changed(
  days: DaysByFeed,
  by: DaysByFeed,
  change: (ranges: Range[], given: Range[]) => Range[],
): DaysByFeed {
  const feeds = FEED_NAMES.filter((feed) => by[feed]);
  const entries = feeds.map((feed) => [feed, change(days[feed] ?? [], by[feed] ?? [])] as const);
  return { ...days, ...Object.fromEntries(entries) };
}

const joined = (ranges: Range[], more: Range[]): Range[] => merged([...ranges, ...more]);

export const owing = (days: DaysRead = NOTHING_READ, more: DaysByFeed): DaysRead => ({
  ...days,
  owed: changed(days.owed, more, joined),
});

export function begun(days: DaysRead | undefined, asked: DaysByFeed, today: string): DaysRead {
  const past = within(Object.values(asked).flat(), { to: today });
  return { ...owing(days, asked), asked: spanOf(past.concat(days?.asked ?? [])) };
}

/** `whole` are the days that a job read whole, of which it was `asked` for some or all. */
export function ended(
  days: DaysRead = NOTHING_READ,
  { asked, whole, today }: { asked: DaysByFeed; whole: DaysByFeed; today: string },
): DaysRead {
  const settled = changed(asked, whole, (wanted, found) =>
    within(without(wanted, without(wanted, found)), { to: addDays(today, -1) }),
  );
  return {
    ...days,
    read: changed(days.read, settled, joined),
    owed: changed(days.owed, whole, without),
  };
}

/** The days of a period that a feed lacks. Those after yesterday count only if they were asked for. */
export function gapsIn(days: DaysRead, feed: Feed, period: Range, yesterday: string): Range[] {
  const neverRead = without(within([period], { to: yesterday }), days.read[feed] ?? []);
  return joined(neverRead, within(days.owed[feed] ?? [], period));
}
