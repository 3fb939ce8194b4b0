import {
  column,
  groupBy,
  message,
  words,
  type DayTotal,
  type Report,
  type ReportRow,
} from '@catraca/connector-kit';
import Big from 'big.js';
import { DateTime } from 'luxon';
import type { Settings } from '../settings.js';
import { DUE_COLUMNS, GROUP } from './columns.js';
import { PERIOD_FILTERS, type Filters } from './filters.js';
import { gapsInTotals } from './gaps.js';
import { StoredData } from './stored-data.js';

function rowsOf(month: string, days: DayTotal[], asked: Filters): ReportRow[] {
  const amounts = days.flatMap((day) => Object.entries(day.amounts));
  const lines = groupBy(amounts, ([name]) => name.slice(0, name.lastIndexOf(' ')));
  const [first, last] = [`${month}-01`, DateTime.fromISO(month).endOf('month').toISODate() ?? ''];
  const from = asked.from && asked.from > first ? asked.from : first;
  const to = asked.to && asked.to < last ? asked.to : last;
  return [...lines.keys()].sort().map((line) => {
    const sumOf = (figure: string): Big =>
      (lines.get(line) ?? [])
        .filter(([name]) => name === `${line} ${figure}`)
        .reduce((sum, [, amount]) => sum.plus(amount), new Big(0));
    const [group, currency] = line.split(' ');
    const count = sumOf('unvalued').toNumber();
    const text = `DU-Es whose value the portal did not give: ${count}`;
    return {
      month,
      group,
      dues: sumOf('dues').toNumber(),
      value: sumOf('cents').div(100).toFixed(2),
      currency,
      problem: count > 0 ? message('siscomex_unvalued', text, { count }) : undefined,
      $links: last ? [{ column: 'month', report: 'dues', filters: { from, to } }] : undefined,
    };
  });
}

/** Summed by the index, so it reads no DU-E. */
export const months: Report<Settings, Filters> = {
  name: 'months',
  label: words('Totals by month', 'Totais por mês'),
  columns: {
    month: column('date', 'Month', 'Mês'),
    group: GROUP,
    dues: column('number', 'DU-Es'),
    value: DUE_COLUMNS.value,
    currency: DUE_COLUMNS.currency,
    problem: column('notice', 'Notice', 'Aviso'),
  },
  filters: PERIOD_FILTERS,
  notices: (context) => gapsInTotals(new StoredData(context)),
  async *rows({ stored }, filters) {
    const days = (await stored.dailyTotals('due', filters)).toReversed();
    for (const [month, some] of groupBy(days, ({ date }) => date?.slice(0, 7) ?? '')) {
      yield* rowsOf(month, some, filters);
    }
  },
};
