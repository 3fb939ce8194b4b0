import { scalarText, type ReportContext } from '@catraca/connector-kit';
import { addDays, type Range } from '../dates.js';
import { DAYS_READ, NOTHING_READ } from '../days-read.js';
import type { Entry } from '../records.js';
import { withDailyTotals, type Shop } from './filters.js';
import { booksOf, type Books } from './weeks.js';

/** By a week's Monday, a space and a shop's id: the ids of all the shops that are paid together. */
type Groups = Map<string, string[]>;

export interface Chain {
  /** By the shop's id. It has the shops that were asked for, and then those that they are paid with. */
  books: Map<string, Books>;
  groups: Groups;
}

function join(groups: Groups, monday: string, ids: string[]): void {
  const known = new Set(ids.map((id) => groups.get(`${monday} ${id}`) ?? [id]));
  const all = [...new Set([...known].flat())];
  for (const id of all) groups.set(`${monday} ${id}`, all);
}

/** Reads the books of some shops from a week on, since a week's events and payouts may come much later. */
export async function readChain(
  { stored, state }: ReportContext,
  shops: Shop[],
  weeks: Partial<Range>,
): Promise<Chain> {
  const books = new Map<string, Books>();
  const groups: Groups = new Map();
  const later = { from: weeks.from && addDays(weeks.from, -1) };
  const periods = { sales: weeks, events: later, settlements: later, anticipations: later };
  const seen = new Set<string>();

  async function findGroups({ shop, weeks: own }: Books): Promise<void> {
    const shared = [...own.values()].flatMap(({ payouts }) => payouts.filter((it) => it.isShared));
    const mondays = new Map(
      shared.filter(({ key }) => !seen.has(key)).map((it) => [it.key, it.week]),
    );
    if (mondays.size === 0) return;
    const records = await stored.records<Entry>('settlement', [...mondays.keys()], shop.id);
    for (const { key, data } of records) {
      const others = [data.consolidatedMerchants].flat().flatMap((it) => scalarText(it) ?? []);
      join(groups, mondays.get(key) ?? '', [shop.id, ...others]);
      seen.add(key);
    }
  }

  for (let wanted = shops; wanted.length > 0;) {
    for await (const [shop, days] of withDailyTotals(stored, wanted, periods)) {
      const found = booksOf(shop, days);
      books.set(shop.id, found);
      await findGroups(found);
    }
    const ids = [...new Set([...new Set(groups.values())].flat())].filter((id) => !books.has(id));
    const days = await state(DAYS_READ).getMany(ids);
    wanted = ids.map((id) => ({ id, name: null, days: days.get(id) ?? NOTHING_READ }));
  }
  return { books, groups };
}
