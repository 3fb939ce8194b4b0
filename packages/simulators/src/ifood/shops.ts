import { DAY_MS, padded } from '../formats.js';
import type { Options } from './options.js';

export type IfoodFeed = 'sales' | 'settlements' | 'anticipations';

/** A sale, a settlement or an anticipation. */
export interface IfoodEntry {
  id: string;
  /** In the shop's own calendar. */
  date: string;
  /** What the shop gets. */
  cents: number;
  status: string;
  /** Replaces fields of the row that is sent. */
  overrides?: Record<string, unknown>;
}

export interface IfoodShop extends Record<IfoodFeed, IfoodEntry[]> {
  id: string;
  name: string;
  timeZone: string;
  utcOffset: string;
  /** Other shops that its payouts cover. */
  consolidatedWith: string[];
}

const SAO_PAULO = { timeZone: 'America/Sao_Paulo', utcOffset: '-03:00' };
const MANAUS = { timeZone: 'America/Manaus', utcOffset: '-04:00' };

export const shiftDate = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export const todayInSaoPaulo = (): string => shiftDate(new Date().toISOString(), -3 / 24);

/** The same for the same number and options, but for the dates, which end the day before `today`. */
export function makeShop(number: number, options: Options, today: string): IfoodShop {
  const { days, salesPerWeek, emptyShopEvery } = options;
  const isEmpty = emptyShopEvery > 0 && number % emptyShopEvery === 0;
  const entries = (series: number, count: number, status: string, maxCents: number): IfoodEntry[] =>
    Array.from({ length: isEmpty ? 0 : Math.ceil(count) }, (_, index) => ({
      id: `${padded(number, 8)}-${padded(series, 4)}-4000-8000-${padded(index + 1, 12)}`,
      date: shiftDate(today, Math.floor((index * days) / Math.ceil(count)) - days),
      cents: 100 + ((number * 7919 + (index + 1) * 104_729 + series) % maxCents),
      status,
    }));

  const settlements = entries(2, days / 7, 'SUCCEED', 900_000);
  const anticipations = entries(3, number % 3 === 1 ? days / 4 : 0, 'SUCCEED', 200_000);
  // Anticipations have no id, so this duplicate is sent exactly as its original is.
  const duplicates = anticipations.slice(0, 1).map((it) => ({ ...it, id: `${it.id}-twin` }));
  return {
    id: `${padded(number, 8)}-0000-4000-8000-000000000000`,
    name: `Restaurante São João ${number}`,
    ...(number % 4 === 0 ? MANAUS : SAO_PAULO),
    consolidatedWith: [],
    sales: entries(1, (salesPerWeek * days) / 7, 'CONCLUDED', 15_000),
    settlements: settlements.map((it, index) =>
      (number + index) % 5 === 0 ? { ...it, cents: -it.cents } : it,
    ),
    anticipations: [...duplicates, ...anticipations],
  };
}
