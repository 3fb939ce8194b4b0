import { sumOf, sumsUnder } from '../amounts.js';
import { addDays, mondayOf, type Range } from '../dates.js';
import { payoutsIn, type Payout } from '../record-index.js';
import type { Shop, ShopDays } from './filters.js';
import { gapsOf, type Gap } from './gaps.js';

/** How long after its week a payout may come, when the events do not say. */
export const PAYOUT_DAYS = 31;

/** What one shop has for one week, in cents. */
export interface Week {
  /** The net of its sales. */
  net: number;
  /** The sum of its events that bear on the payout. */
  events: number;
  /** The days on which those events are expected to be paid. */
  expected: string[];
  /** Those that have not failed. */
  payouts: Payout[];
  anticipated: number;
}

export interface Books {
  shop: Shop;
  /** By Monday. What names no week is under the empty text. */
  weeks: Map<string, Week>;
}

export type WeekState =
  'differs' | 'no_payout' | 'unread' | 'unplaced' | 'awaiting' | 'open' | 'anticipated' | 'matches';

export interface Comparison {
  state: WeekState;
  /** The payouts less the events. */
  difference: number;
  /** The days on which the week's payouts may fall. */
  payDays: Range;
  gaps: Gap[];
}

export const emptyWeek = (): Week => ({
  net: 0,
  events: 0,
  expected: [],
  payouts: [],
  anticipated: 0,
});

export const centsIn = (payouts: Payout[]): number =>
  payouts.reduce((sum, { cents }) => sum + cents, 0);

export function booksOf(shop: Shop, days: ShopDays): Books {
  const { sales = [], events = [], settlements = [], anticipations = [] } = days;
  const weeks = new Map<string, Week>();
  function week(monday: string): Week {
    const found = weeks.get(monday) ?? emptyWeek();
    weeks.set(monday, found);
    return found;
  }
  for (const { date, amounts } of sales) if (date) week(mondayOf(date)).net += amounts.net ?? 0;
  for (const [name, cents] of sumsUnder('due', sumOf(events))) {
    const [monday = '', expected] = name.split(' ');
    week(monday).events += cents;
    if (expected) week(monday).expected.push(expected);
  }
  for (const payout of payoutsIn(settlements)) {
    if (payout.state !== 'failed') week(payout.week).payouts.push(payout);
  }
  for (const [monday, cents] of sumsUnder('week', sumOf(anticipations))) {
    week(monday).anticipated += cents;
  }
  return { shop, weeks };
}

/** Compares a week's payouts with its events, for one shop or for all that share a payout. */
export function compare(group: Books[], range: Range, yesterday: string): Comparison {
  const weeks = group.flatMap((it) => it.weeks.get(range.from) ?? []);
  const total = (name: 'events' | 'anticipated'): number =>
    weeks.reduce((sum, it) => sum + it[name], 0);
  const payouts = [
    ...new Map(weeks.flatMap((it) => it.payouts).map((it) => [it.key, it])).values(),
  ];
  const difference = centsIn(payouts) - total('events');

  const expected = [...new Set(weeks.flatMap((it) => it.expected))].sort();
  const dates = [...expected, ...payouts.flatMap(({ date }) => date ?? [])].sort();
  const from = addDays(range.to, 1);
  const last = dates.at(-1) ?? addDays(range.to, PAYOUT_DAYS);
  const payDays = { from, to: last < from ? from : last };
  // Only sums that disagree need more: Sunday's last events, booked on Monday, and other payouts.
  const eventDays = difference === 0 ? range : { from: range.from, to: from };
  const gaps = group.flatMap(({ shop }) => [
    ...gapsOf(shop, ['events'], eventDays, yesterday),
    ...(difference === 0 ? [] : gapsOf(shop, ['settlements'], payDays, yesterday)),
  ]);

  function judge(): WeekState {
    if (gaps.length > 0) return 'unread';
    if (range.to > yesterday) return 'open';
    if (difference === 0) return 'matches';
    if (difference + total('anticipated') === 0) return 'anticipated';
    const unplaced = group.flatMap((it) => it.weeks.get('')?.payouts ?? []);
    if (unplaced.some(({ date }) => !date || (date >= from && date <= payDays.to)))
      return 'unplaced';
    const mayGetMore = payouts.length === 0 || expected.length > 1;
    if (mayGetMore && payDays.to > yesterday) return 'awaiting';
    return payouts.length === 0 ? 'no_payout' : 'differs';
  }
  return { state: judge(), difference, payDays, gaps };
}
