import { words, type ReportContext, type ReportNotice } from '@catraca/connector-kit';
import { DAYS_READ } from '../days-read.js';
import { within } from '../ranges.js';
import type { Shop, ShopAndPeriod } from './filters.js';
import { fewOf } from './wording.js';

const OWN_TOTALS = words('See its totals', 'Ver os totais dela');

/** Reports cover today's shops, so removing one makes the totals of past months fall. */
export async function removedShopNotices(
  { state }: ReportContext,
  shops: Shop[],
  { from, to }: ShopAndPeriod,
): Promise<ReportNotice[]> {
  const current = new Set(shops.map(({ id }) => id));
  const removed: string[] = [];
  for await (const [id, { asked }] of state(DAYS_READ).list()) {
    if (!current.has(id) && asked && within([asked], { from, to }).length > 0) removed.push(id);
  }
  if (removed.length === 0) return [];

  const { en, pt } = fewOf(removed.map((id) => words(id)));
  const text = words(
    `Shops that were read in this period and have been removed are left out: ${en}. Filter by a shop’s id to see it.`,
    `Ficam de fora as lojas lidas neste período e depois removidas: ${pt}. Filtre pelo id de uma loja para vê-la.`,
  );
  const link = { report: 'totals', filters: { shop: removed[0], from, to }, label: OWN_TOTALS };
  return [{ text, link: removed.length === 1 ? link : undefined }];
}
