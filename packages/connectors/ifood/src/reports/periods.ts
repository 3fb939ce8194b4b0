import type { Stored } from '@catraca/connector-kit';
import { addTo, type Sums } from '../amounts.js';
import { mondayOf, monthOf, periodsIn, weekOf, type Range } from '../dates.js';
import { oneDay, spanOf, within } from '../ranges.js';
import { payoutsIn } from '../record-index.js';
import { withDailyTotals, type Scope, type Shop, type ShopAndPeriod } from './filters.js';

export const GROUPINGS = ['month', 'week', 'period'] as const;
export type TotalsFilters = ShopAndPeriod & { by: (typeof GROUPINGS)[number] };

/** Sums by day. Those with no date are under the empty text. */
export type DailySums = [date: string, sums: Sums][];

export interface PeriodSums {
  /** Unset for the records that have no date. */
  period?: Range;
  sums: Sums;
}

/** Each shop's sales, payouts and anticipations. A payout of several shops is in the first one's. */
export async function* sumsOfShops(
  stored: Stored,
  shops: Shop[],
  period: ShopAndPeriod,
): AsyncGenerator<[Shop, DailySums]> {
  const counted = new Set<string>();
  const periods = { sales: period, settlements: period, anticipations: period };
  for await (const [shop, days] of withDailyTotals(stored, shops, periods)) {
    const { sales = [], settlements = [], anticipations = [] } = days;
    const sums: DailySums = [...sales, ...anticipations].map((it) => [it.date ?? '', it.amounts]);
    for (const { key, date, cents, state, isShared } of payoutsIn(settlements)) {
      const isCounted = isShared && counted.has(key);
      if (isShared) counted.add(key);
      sums.push([date ?? '', { [state]: isCounted ? 0 : cents, shared: Number(isShared) }]);
    }
    yield [shop, sums];
  }
}

/** Every period of the scope, even an empty one, and any other that has sums. */
export function byPeriod(days: DailySums, { span }: Scope, filters: TotalsFilters): PeriodSums[] {
  if (filters.by === 'period') {
    const dates = days.flatMap(([date]) => (date ? oneDay(date) : []));
    const found = spanOf(dates.concat(span ?? []));
    const period = found && { from: filters.from ?? found.from, to: filters.to ?? found.to };
    const sums = days.reduce<Sums>((all, [, more]) => addTo(all, more), {});
    return period || days.length > 0 ? [{ period, sums }] : [];
  }
  const periodOf = filters.by === 'week' ? weekOf : monthOf;
  const startOf = filters.by === 'week' ? mondayOf : (date: string) => `${date.slice(0, 8)}01`;
  const starts = span ? periodsIn(span, periodOf).map(({ from }) => from) : [];
  const periods = new Map<string, Sums>(starts.map((start) => [start, {}]));
  for (const [date, sums] of days) {
    const start = date && startOf(date);
    periods.set(start, addTo(periods.get(start) ?? {}, sums));
  }
  return [...periods]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([start, sums]) => ({
      period: start ? within([periodOf(start)], filters)[0] : undefined,
      sums,
    }));
}
