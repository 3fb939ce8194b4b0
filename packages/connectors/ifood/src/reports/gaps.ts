import {
  groupBy,
  words,
  type ReportColumn,
  type ReportContext,
  type ReportLink,
  type ReportNotice,
  type Words,
} from '@catraca/connector-kit';
import type { Range } from '../dates.js';
import { gapsIn } from '../days-read.js';
import { FEED_WORDS, type Feed } from '../feeds.js';
import { merged, spanOf } from '../ranges.js';
import type { Settings } from '../settings.js';
import { linkNotices } from './attention.js';
import { scopeOf, type Shop, type ShopAndPeriod } from './filters.js';
import { removedShopNotices } from './removed-shops.js';
import { coded, fewOf, joinWords, rangeWords } from './wording.js';

// How reports say that a figure rests on days that were not fully read.

/** Some days of one feed of one shop. */
export interface Gap extends Range {
  shop: Shop;
  feed: Feed;
}

export const READING: ReportColumn = {
  ...coded('Reading', 'Leitura', {
    complete: words('Complete', 'Completa'),
    open: words('Period not over', 'Período em aberto'),
    incomplete: words('Incomplete', 'Incompleta'),
  }),
  tones: { complete: 'good', incomplete: 'bad' },
};

export const gapsOf = (shop: Shop, feeds: Feed[], period: Range, yesterday: string): Gap[] =>
  feeds.flatMap((feed) =>
    gapsIn(shop.days, feed, period, yesterday).map((range) => ({ ...range, shop, feed })),
  );

export function readingOf(gaps: Gap[], period: Range | undefined, yesterday: string): string {
  if (gaps.length > 0 || !period) return 'incomplete';
  return period.to > yesterday ? 'open' : 'complete';
}

export function daysLacking(gaps: Gap[]): Words | undefined {
  if (gaps.length === 0) return undefined;
  const byFeed = [...groupBy(gaps, ({ feed }) => feed)].map(([feed, some]) => ({
    feed,
    days: fewOf(merged(some).map(rangeWords)),
  }));
  const parts = [...groupBy(byFeed, ({ days }) => days.en).values()].map((same) => {
    const feeds = joinWords(
      same.map(({ feed }) => FEED_WORDS[feed]),
      ', ',
    );
    const { en, pt } = same[0]?.days ?? feeds;
    return words(`${feeds.en} (${en})`.toLowerCase(), `${feeds.pt} (${pt})`.toLowerCase());
  });
  const { en, pt } = joinWords(parts, '; ');
  return words(`Not fully read: ${en}.`, `Falta ler: ${pt}.`);
}

export function shopsLacking(gaps: Gap[]): Words | undefined {
  const shops = [...new Set(gaps.map(({ shop }) => shop))];
  const { en, pt } = fewOf(shops.map(({ id, name }) => words(name ?? id)));
  const count = shops.length;
  if (count === 0) return undefined;
  return count === 1
    ? words(`1 shop was not fully read: ${en}.`, `1 loja não foi lida por inteiro: ${pt}.`)
    : words(
        `${count} shops were not fully read: ${en}.`,
        `${count} lojas não foram lidas por inteiro: ${pt}.`,
      );
}

export function linksToRead(gaps: Range[], column?: string): ReportLink[] {
  const span = spanOf(gaps);
  if (!span) return [];
  const label = words('Read what is missing', 'Ler o que falta');
  const input = { from: span.from, to: span.to, onlyMissing: true };
  return [{ action: 'read-period', input, column, label }];
}

async function hasDiscoveryFailed({ stored }: ReportContext): Promise<boolean> {
  for await (const job of stored.jobs()) {
    return job.failedTasks > 0 && (await job.tasks(['failed'], 'discover')).length > 0;
  }
  return false;
}

const NO_SUCH_SHOP = words('No shop has this name or id.', 'Nenhuma loja tem esse nome ou id.');
const NOTHING_READ = words(
  'No reading is known to cover this period.',
  'Nenhuma leitura conhecida abrange este período.',
);
const UNDISCOVERED = words(
  'iFood did not list the shops in the latest job, so new ones may be missing.',
  'O iFood não listou as lojas na última tarefa, então podem faltar lojas novas.',
);

/** What stands above a report that is made from these feeds. */
export const noticesFor =
  (...feeds: Feed[]) =>
  async (context: ReportContext<Settings>, filters: ShopAndPeriod): Promise<ReportNotice[]> => {
    const { shops, span, yesterday } = await scopeOf(context, filters);
    if (shops.length === 0 && filters.shop) return [{ text: NO_SUCH_SHOP }];
    const linking = shops.length === 0 ? await linkNotices(context) : [];
    const notices = filters.shop ? [] : await removedShopNotices(context, shops, filters);
    if (linking.length > 0) return [...linking, ...notices];

    if (await hasDiscoveryFailed(context)) notices.push({ text: UNDISCOVERED });
    if (!span || shops.length === 0) {
      const input = { from: filters.from, to: filters.to };
      return [...notices, { text: NOTHING_READ, link: { action: 'read-period', input } }];
    }
    const gaps = shops.flatMap((shop) => gapsOf(shop, feeds, span, yesterday));
    const text = shopsLacking(gaps);
    return text ? [...notices, { text, link: linksToRead(gaps)[0] }] : notices;
  };
