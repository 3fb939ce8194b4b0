import {
  column,
  words,
  z,
  type Report,
  type ReportLink,
  type ReportRow,
  type Words,
} from '@catraca/connector-kit';
import { addTo, breakdownOf, sumsUnder, type Sums } from '../amounts.js';
import { isKnownEntry } from '../codes.js';
import type { Feed } from '../feeds.js';
import { fields } from '../labels.js';
import { SHOP_ID, SHOP_NAME } from '../links/shops.js';
import type { Settings } from '../settings.js';
import { scopeOf, shopAndPeriod, type Scope, type Shop } from './filters.js';
import {
  daysLacking,
  gapsOf,
  linksToRead,
  noticesFor,
  READING,
  readingOf,
  shopsLacking,
  type Gap,
} from './gaps.js';
import {
  byPeriod,
  GROUPINGS,
  sumsOfShops,
  type PeriodSums,
  type TotalsFilters,
} from './periods.js';
import { fewOf, FROM, inReais, moneyWords, NOTICE, sentences, TO } from './wording.js';

const SUMMED: Feed[] = ['sales', 'settlements', 'anticipations'];

export const BREAKDOWN = {
  gross: column('number', 'Gross', 'Bruto'),
  commission: column('number', 'Commission', 'Comissão'),
  fees: column('number', 'Fees', 'Taxas'),
  other: column('number', 'Promotions and other', 'Promoções e outros'),
  net: column('number', 'Net', 'Líquido'),
};

const FIGURES = {
  from: FROM,
  to: TO,
  reading: READING,
  ...BREAKDOWN,
  paid: column('number', 'Paid', 'Pago'),
  toBePaid: column('number', 'Still to be paid', 'A receber'),
  anticipated: column('number', 'Anticipated', 'Antecipado'),
  anticipationFees: column('number', 'Anticipation fees', 'Taxas de antecipação'),
  toBeAnticipated: column('number', 'Still to be anticipated', 'A antecipar'),
  orders: column('number', 'Orders', 'Pedidos'),
  cancelled: column('number', 'Cancelled', 'Cancelado'),
  notice: NOTICE,
};

/** The report that lists what each figure is made of. */
const DETAILS = {
  gross: 'sales',
  other: 'entries',
  paid: 'settlements',
  toBePaid: 'settlements',
  anticipated: 'anticipations',
};

const UNDATED = words('iFood sent these with no date.', 'O iFood enviou estes valores sem data.');
const SHARED = words(
  'A payout that covers several shops is counted once, under the first.',
  'Um repasse que abrange várias lojas é contado uma vez, na primeira.',
);

const totalsFilters = shopAndPeriod.safeExtend(
  fields({ by: z.enum(GROUPINGS).default('month') }).shape,
);

function remarksOn(sums: Sums): (Words | false)[] {
  const { unreadable = 0, failed = 0, shared = 0 } = sums;
  const unknown = sumsUnder('entry', sums)
    .filter(([name]) => !isKnownEntry(name))
    .map(([name, cents]) => {
      const { en, pt } = moneyWords(cents);
      return words(`${name} (${en})`, `${name} (${pt})`);
    });
  const [names, unpaid] = [fewOf(unknown), moneyWords(failed)];
  return [
    unknown.length > 0 &&
      words(`“Promotions and other” has ${names.en}.`, `“Promoções e outros” inclui ${names.pt}.`),
    unreadable > 0 &&
      words(`Sales that lack an amount: ${unreadable}.`, `Vendas sem algum valor: ${unreadable}.`),
    failed !== 0 &&
      words(
        `Payouts of ${unpaid.en} failed or were cancelled, and are not counted.`,
        `Repasses de ${unpaid.pt} falharam ou foram cancelados, e não entram na soma.`,
      ),
    shared > 0 && SHARED,
  ];
}

/** `shop` is the filter that leads to the row's details. */
function rowOf(
  { period, sums }: PeriodSums,
  { shops, yesterday }: Pick<Scope, 'shops' | 'yesterday'>,
  shop: string | undefined,
  describe: (gaps: Gap[]) => Words | undefined,
): ReportRow {
  const gapsOfShop = (it: Shop): Gap[] => (period ? gapsOf(it, SUMMED, period, yesterday) : []);
  const gaps = shops.flatMap(gapsOfShop);
  const { paid, toBePaid, anticipated, anticipationFees, toBeAnticipated, cancelled } = sums;
  const details = Object.entries(DETAILS).map(([column, report]): ReportLink => ({
    column,
    report,
    filters: { shop, ...period },
  }));
  return {
    ...period,
    reading: readingOf(gaps, period, yesterday),
    ...inReais({ ...breakdownOf(sums), paid, toBePaid, cancelled }),
    ...inReais({ anticipated, anticipationFees, toBeAnticipated }),
    orders: sums.orders ?? 0,
    notice: sentences(describe(gaps), !period && UNDATED, ...remarksOn(sums)),
    $links: [...details, ...linksToRead(gaps, 'reading')],
  };
}

export const totalsReport: Report<Settings, TotalsFilters> = {
  name: 'totals',
  label: words('Totals by shop', 'Totais por loja'),
  columns: { shopName: SHOP_NAME, ...FIGURES, shopId: SHOP_ID },
  filters: totalsFilters,
  notices: noticesFor(...SUMMED),
  async *rows(context, filters) {
    const scope = await scopeOf(context, filters);
    for await (const [shop, days] of sumsOfShops(context.stored, scope.shops, filters)) {
      for (const sums of byPeriod(days, scope, filters)) {
        const row = rowOf(sums, { ...scope, shops: [shop] }, shop.id, daysLacking);
        yield { shopName: shop.name ?? shop.id, shopId: shop.id, ...row };
      }
    }
  },
};

export const chainTotalsReport: Report<Settings, TotalsFilters> = {
  name: 'chain-totals',
  label: words('Totals of all shops', 'Totais da rede'),
  columns: { ...FIGURES, shops: column('number', 'Shops', 'Lojas') },
  filters: totalsFilters,
  notices: noticesFor(...SUMMED),
  async *rows(context, filters) {
    const scope = await scopeOf(context, filters);
    if (scope.shops.length === 0) return;
    const all = new Map<string, Sums>();
    for await (const [, days] of sumsOfShops(context.stored, scope.shops, filters)) {
      for (const [date, sums] of days) all.set(date, addTo(all.get(date) ?? {}, sums));
    }
    for (const { period, sums } of byPeriod([...all], scope, filters)) {
      const row = rowOf(
        { period, sums: { ...sums, shared: 0 } },
        scope,
        filters.shop,
        shopsLacking,
      );
      yield { shops: scope.shops.length, ...row };
    }
  },
};
