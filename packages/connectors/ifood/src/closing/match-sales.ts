import { groupBy, type Attachment, type Collection } from '@catraca/connector-kit';
import { isCancelled } from '../codes.js';
import { addDays, mondayOf, periodsIn, weekOf, type Range } from '../dates.js';
import { covers, oneDay } from '../ranges.js';
import type { Entry } from '../records.js';
import type { ShopTask } from '../settings.js';

/** How long after a sale a late event still takes it off the list. */
const EARLIER_WEEKS = 26;

export interface UnmatchedSale {
  key: string;
  date: string;
}

/**
 * The sales that no event names, by their week's Monday, a space and the shop's id. Jobs work them out,
 * since a report would have to read every sale and event. `at` is when, so that the latest stands.
 */
export const UNMATCHED: Collection<{ at: number; sales: UnmatchedSale[] }> = {
  name: 'unmatched-sales',
  scope: 'connection',
};

interface Matching {
  /** Whole weeks. */
  span: Range;
  /** The ids of the sales that events name. */
  named: Set<string | undefined>;
  /** The days of which events have been asked for. */
  eventDays: Range[];
  at: number;
}

export async function matchSales(
  { stored, state, account }: ShopTask,
  { span, named, eventDays, at }: Matching,
): Promise<Attachment[]> {
  const unmatched: UnmatchedSale[] = [];
  for await (const page of stored.scan<Entry>('sale', { account: account.id, ...span })) {
    for (const { key, data } of page) {
      const { date, currentStatus, cents } = data;
      const movesNoMoney = isCancelled(currentStatus) && !cents.saleBalance;
      if (named.has(key) || movesNoMoney || !date || !covers(eventDays, oneDay(date))) continue;
      unmatched.push({ key, date });
    }
  }
  const byWeek = groupBy(unmatched, ({ date }) => mondayOf(date));
  const entries = state(UNMATCHED);
  const keysOf = (range: Range): [key: string, monday: string][] =>
    periodsIn(range, weekOf).map(({ from }) => [`${from} ${account.id}`, from]);

  const before = { from: addDays(span.from, -7 * EARLIER_WEEKS), to: addDays(span.from, -1) };
  const earlier = await entries.getMany(keysOf(before).map(([key]) => key));
  const stillUnmatched = (sales: UnmatchedSale[]): UnmatchedSale[] =>
    sales.filter(({ key }) => !named.has(key));
  return [
    ...keysOf(span).map(([key, monday]) =>
      entries.changeOnCommit(key, (old) =>
        old && old.at > at ? old : { at, sales: byWeek.get(monday) ?? [] },
      ),
    ),
    ...[...earlier]
      .filter(([, { sales }]) => stillUnmatched(sales).length < sales.length)
      .map(([key]) =>
        entries.changeOnCommit(key, (old) => old && { ...old, sales: stillUnmatched(old.sales) }),
      ),
  ];
}
