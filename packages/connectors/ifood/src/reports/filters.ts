import {
  chunks,
  textField,
  type DayTotal,
  type Period,
  type ReportContext,
  type Stored,
  type z,
} from '@catraca/connector-kit';
import { folded, wordsOf } from '@catraca/connector-kit/indexing';
import { addDays, today, type Range } from '../dates.js';
import { DAYS_READ, NOTHING_READ, type DaysRead } from '../days-read.js';
import { FEEDS, type Feed } from '../feeds.js';
import { fields } from '../labels.js';
import { shopNames } from '../links/shops.js';
import { spanOf, within } from '../ranges.js';
import { rangeSchema, type Settings } from '../settings.js';

const SHOPS_AT_ONCE = 20;

export const shopAndPeriod = rangeSchema.safeExtend(
  fields({ shop: textField(128).optional() }).shape,
);
export type ShopAndPeriod = z.infer<typeof shopAndPeriod>;

export interface Shop {
  id: string;
  name: string | null;
  days: DaysRead;
}

/** What a report's filters come to. */
export interface Scope {
  /** In the order of their names. */
  shops: Shop[];
  /** The days that every shop should have been read for. Unset if no job has asked for any. */
  span?: Range;
  yesterday: string;
}

const byName = new Intl.Collator('pt-BR', { numeric: true });

/** A whole id or name picks one shop, and part of a name all that have it. A removed shop goes by its id. */
function idsFor(typed: string, names: Map<string, string | null>): string[] {
  if (names.has(typed)) return [typed];
  const parts = wordsOf(typed);
  const like = [...names].filter(([, name]) =>
    parts.every((it) => folded(name ?? '').includes(it)),
  );
  const same = like.filter(([, name]) => wordsOf(name ?? '').join() === parts.join());
  return like.length === 0 ? [typed] : (same.length > 0 ? same : like).map(([id]) => id);
}

export async function scopeOf(
  { stored, state, settings }: ReportContext<Settings>,
  { shop, from, to }: ShopAndPeriod,
): Promise<Scope> {
  const names = await shopNames(stored);
  const ids = shop ? idsFor(shop, names) : [...names.keys()];
  const days = await state(DAYS_READ).getMany([...new Set([...names.keys(), ...ids])]);
  const shops = ids
    .filter((id) => names.has(id) || days.has(id))
    .map((id) => ({ id, name: names.get(id) ?? null, days: days.get(id) ?? NOTHING_READ }))
    .sort((a, b) => byName.compare(a.name ?? a.id, b.name ?? b.id));

  const date = today(settings.timeZone);
  const asked = from
    ? { from, to: date }
    : spanOf([...days.values()].flatMap((it) => it.asked ?? []));
  const [span] = within(asked ? [asked] : [], { to });
  return { shops, span, yesterday: addDays(date, -1) };
}

export type ShopDays = Partial<Record<Feed, DayTotal[]>>;

/** Each shop in turn, with its daily sums of the feeds given, each for its own period. */
export async function* withDailyTotals(
  stored: Stored,
  shops: Shop[],
  periods: Partial<Record<Feed, Period>>,
): AsyncGenerator<[Shop, ShopDays]> {
  async function read(shop: Shop): Promise<[Shop, ShopDays]> {
    const feeds = Object.entries(periods).map(async ([feed, { from, to }]) => {
      const { kind } = FEEDS[feed as Feed];
      return [feed, await stored.dailyTotals(kind, { account: shop.id, from, to })] as const;
    });
    return [shop, Object.fromEntries(await Promise.all(feeds))];
  }
  for (const some of chunks(shops, SHOPS_AT_ONCE)) yield* await Promise.all(some.map(read));
}
