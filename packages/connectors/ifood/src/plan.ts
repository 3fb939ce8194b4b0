import { payoutState } from './codes.js';
import { addDays, windowsOf, type Range } from './dates.js';
import { FEEDS, type Feed } from './feeds.js';
import { MAX_DAYS, type Input } from './settings.js';

const SETTLEMENT_DAYS_AHEAD = 30;
/** A status that iFood adds later may be final too, so no payout is followed for ever. */
const FOLLOW_PAYOUTS_DAYS = 180;

export function isOpenPayout(
  { status, date }: { status?: unknown; date: string | null },
  today: string,
): boolean {
  const isRecent = date !== null && date >= addDays(today, -FOLLOW_PAYOUTS_DAYS);
  return isRecent && payoutState(status) === 'toBePaid';
}

/** What a job reads of one shop's feed. Unless given dates, it goes back at least to `owedFrom`. */
export function windowsFor(feed: Feed, input: Input, today: string, owedFrom = today): Range[] {
  const { windowDays, recentDays } = FEEDS[feed];
  if (input.from) return windowsOf({ from: input.from, to: input.to ?? today }, windowDays);

  const recent = addDays(today, 1 - (input.days ?? recentDays));
  const earliest = addDays(today, 1 - MAX_DAYS);
  const owed = owedFrom < earliest ? earliest : owedFrom;
  const daysAhead = feed === 'settlements' ? (input.daysAhead ?? SETTLEMENT_DAYS_AHEAD) : 0;
  // Days to come get windows of their own: should iFood refuse them, the past is still read.
  return [
    ...windowsOf({ from: addDays(today, 1), to: addDays(today, daysAhead) }, windowDays),
    ...windowsOf({ from: owed < recent ? owed : recent, to: today }, windowDays),
  ];
}
