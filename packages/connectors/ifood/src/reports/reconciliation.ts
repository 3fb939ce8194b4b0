import {
  column,
  words,
  z,
  type Report,
  type ReportContext,
  type ReportNotice,
  type ReportRow,
  type Words,
} from '@catraca/connector-kit';
import { addDays, periodsIn, weekOf, type Range } from '../dates.js';
import { fields } from '../labels.js';
import { SHOP_ID, SHOP_NAME } from '../links/shops.js';
import type { Settings } from '../settings.js';
import { scopeOf, shopAndPeriod, type Shop } from './filters.js';
import { daysLacking, gapsOf, linksToRead, noticesFor, type Gap } from './gaps.js';
import { readChain } from './groups.js';
import { unmatchedSales } from './unmatched.js';
import {
  centsIn,
  compare,
  emptyWeek,
  PAYOUT_DAYS,
  type Comparison,
  type Week,
  type WeekState,
} from './weeks.js';
import { coded, inReais, NOTICE, sentences } from './wording.js';

/** In the order in which they need attention. */
const STATES: Record<WeekState, Words> = {
  differs: words('The payout differs', 'Repasse diverge'),
  no_payout: words('No payout', 'Sem repasse'),
  unread: words('Not fully read', 'Leitura incompleta'),
  unplaced: words('The payout names no week', 'Repasse sem período de apuração'),
  awaiting: words('Awaiting the payout', 'Aguardando o repasse'),
  open: words('Week not over', 'Semana em aberto'),
  anticipated: words('Matches, with anticipations', 'Confere, com antecipações'),
  matches: words('Matches', 'Confere'),
};
const ORDER = Object.keys(STATES) as WeekState[];

const SHARED = words(
  'Compared together with the shops that share its payout, which is shown under the first.',
  'Conferida junto com as lojas que dividem o repasse, mostrado na primeira delas.',
);

const weekFilters = shopAndPeriod.safeExtend(
  fields({ state: z.enum(ORDER).optional() }, { options: { state: STATES } }).shape,
);
type Filters = z.infer<typeof weekFilters>;

interface Line extends Comparison {
  shop: Shop;
  range: Range;
  week: Week;
  unmatched: number;
  /** Of its sales and events, without which `unmatched` is not known. */
  ownGaps: Gap[];
  payout: number;
  isShared: boolean;
}

async function linesOf(context: ReportContext<Settings>, filters: Filters): Promise<Line[]> {
  const scope = await scopeOf(context, filters);
  const { shops, span, yesterday } = scope;
  // A payout is for a whole week, so a week that the period only touches is taken whole.
  const from = filters.from && weekOf(filters.from).from;
  const to = filters.to && filters.to < addDays(yesterday, 7) ? weekOf(filters.to).to : undefined;
  const { books, groups } = await readChain(context, shops, { from, to });
  const unmatched = new Map<string, number>();
  for await (const { position, sales } of unmatchedSales(context, scope, { from, to })) {
    unmatched.set(position, sales.length);
  }

  const ranges = new Map((span ? periodsIn(span, weekOf) : []).map((it) => [it.from, it]));
  const mondays = [...ranges.keys()];
  const compared = new Map<string[], Comparison>();
  function lineOf(shop: Shop, monday: string, week: Week | undefined): Line | [] {
    const range = ranges.get(monday) ?? weekOf(monday);
    const ids = groups.get(`${monday} ${shop.id}`) ?? [shop.id];
    const ownGaps = gapsOf(shop, ['sales', 'events'], range, yesterday);
    if (!week && ownGaps.length === 0) return [];

    const earlier = compared.get(ids);
    const group = earlier ? [] : ids.flatMap((id) => books.get(id) ?? []);
    const comparison = earlier ?? compare(group, range, yesterday);
    if (ids.length > 1) compared.set(ids, comparison);
    const payouts = group.flatMap(({ weeks }) => weeks.get(monday)?.payouts ?? []);
    return {
      ...comparison,
      ...{ shop, range, ownGaps, week: week ?? emptyWeek(), isShared: ids.length > 1 },
      unmatched: unmatched.get(`${monday} ${shop.id}`) ?? 0,
      payout: centsIn([...new Map(payouts.map((it) => [it.key, it])).values()]),
      difference: earlier ? 0 : comparison.difference,
    };
  }
  return shops.flatMap((shop) => {
    const weeks = books.get(shop.id)?.weeks ?? new Map<string, Week>();
    return [...new Set([...mondays, ...weeks.keys()])]
      .filter((monday) => monday && monday >= (from ?? '') && monday <= (to ?? monday))
      .sort()
      .flatMap((monday) => lineOf(shop, monday, weeks.get(monday)));
  });
}

/** Weeks whose payout is wrong come first, then those that have sales with no event. */
function rankOf({ state, unmatched }: Line): number {
  const rank = ORDER.indexOf(state);
  return unmatched > 0 ? Math.min(rank, ORDER.indexOf('unread') - 0.5) : rank;
}

function rowOf(line: Line): ReportRow {
  const { shop, range, week, state, payout, difference, payDays, unmatched, ownGaps } = line;
  const gaps = [...line.gaps, ...ownGaps];
  const filters = { shop: shop.id, ...range };
  const isComparable = state !== 'unread' && state !== 'open' && state !== 'unplaced';
  return {
    ...{ shopName: shop.name ?? shop.id, shopId: shop.id, ...range, state },
    ...inReais({ events: week.events, payout, net: week.net, anticipated: week.anticipated }),
    ...(isComparable && inReais({ difference })),
    salesWithoutEvent: unmatched === 0 && ownGaps.length > 0 ? null : unmatched,
    expectedDate: week.expected.toSorted().at(-1),
    notice: sentences(daysLacking(gaps), line.isShared && SHARED),
    $links: [
      { column: 'events', report: 'events', filters },
      { column: 'payout', report: 'settlements', filters: { shop: shop.id, ...payDays } },
      ...(unmatched > 0 ? [{ column: 'salesWithoutEvent', report: 'unmatched', filters }] : []),
      ...linksToRead(gaps, state === 'unread' ? 'state' : 'notice'),
    ],
  };
}

/** A period's first and last weeks reach outside it, and their payouts further still. */
async function notices(
  context: ReportContext<Settings>,
  filters: Filters,
): Promise<ReportNotice[]> {
  const { span } = await scopeOf(context, filters);
  const weeks = span && { from: weekOf(span.from).from, to: weekOf(span.to).to };
  const all = await noticesFor('sales', 'events', 'settlements')(context, { ...filters, ...weeks });
  const input = weeks && { from: weeks.from, to: addDays(weeks.to, PAYOUT_DAYS) };
  return all.map(({ text, link }) => ({ text, link: link && input ? { ...link, input } : link }));
}

export const reconciliationReport: Report<Settings, Filters> = {
  name: 'reconciliation',
  label: words('Weekly reconciliation', 'Conciliação semanal'),
  columns: {
    shopName: SHOP_NAME,
    from: column('date', 'Week of', 'Semana de'),
    state: {
      ...coded('Result', 'Resultado', STATES),
      tones: {
        ...{ differs: 'bad', no_payout: 'bad', unread: 'warning', unplaced: 'warning' },
        ...{ anticipated: 'good', matches: 'good' },
      },
    },
    events: column('number', 'Events', 'Eventos'),
    payout: column('number', 'Payout', 'Repasse'),
    difference: column('number', 'Difference', 'Diferença'),
    salesWithoutEvent: column('number', 'Sales with no event', 'Vendas sem evento'),
    net: column('number', 'Net of the sales', 'Líquido das vendas'),
    anticipated: column('number', 'Anticipated, before fees', 'Antecipado, antes das taxas'),
    to: column('date', 'Week’s end', 'Fim da semana'),
    expectedDate: column('date', 'Payout expected', 'Repasse previsto'),
    notice: NOTICE,
    shopId: SHOP_ID,
  },
  filters: weekFilters,
  notices,
  async *rows(context, filters) {
    const lines = await linesOf(context, filters);
    const chosen = lines.filter(({ state }) => state === (filters.state ?? state));
    for (const line of chosen.sort((a, b) => rankOf(a) - rankOf(b))) yield rowOf(line);
  },
};
