import {
  chunks,
  DEFAULT_ACCOUNT,
  groupBy,
  notFound,
  reportRoute,
  type ExportFormat,
  type ListedRecord,
  type Report,
  type ReportRow,
} from '@catraca/connector-kit';
import type { Due } from '../records.js';
import type { Settings } from '../settings.js';
import { PARTS } from './due-parts.js';
import { DUE_TABLE_COLUMNS, dueRow } from './dues.js';
import { INVOICE_COLUMNS, invoiceRows, readInvoices } from './invoice-rows.js';
import { KEYS_PER_READ } from './notices-first.js';
import { monthOf, stateOf } from './record-index.js';
import { StoredData } from './stored-data.js';

// The tables for programs. Unlike the reports, they have fixed columns and an order that ignores notices.

/** Every key that the connection knows or is about to, in order, a state's month at a time. */
async function* sortedKeys(data: StoredData): AsyncGenerator<string[]> {
  const { stored } = data.context;
  const awaited = groupBy(await data.awaitedKeys(), (key) => `${stateOf(key)} ${monthOf(key)}`);
  const totals = await stored.dailyTotals('invoice');
  const answered = totals.flatMap(({ date, amounts }) =>
    Object.keys(amounts).map((state) => `${state} ${date?.slice(0, 7)}`),
  );
  for (const part of [...new Set([...awaited.keys(), ...answered])].sort()) {
    const [tag, month] = part.split(' ');
    const keys = new Set(awaited.get(part));
    for await (const page of stored.scan('invoice', { from: month, to: month, tag })) {
      for (const { key } of page) keys.add(key);
    }
    yield [...keys].sort();
  }
}

async function* invoiceTable(data: StoredData): AsyncGenerator<ReportRow> {
  const given = await data.givenKeys();
  for await (const keys of given.length > 0 ? [given] : sortedKeys(data)) {
    for (const some of chunks(keys, KEYS_PER_READ)) {
      yield* (await readInvoices(data, some)).flatMap(invoiceRows);
    }
  }
}

async function dueRows(data: StoredData, page: ListedRecord<Due>[]): Promise<ReportRow[]> {
  const read = new Map(page.map(({ key, data }) => [key, data]));
  return [...(await data.dues([...read.keys()], read))].map(([number, due]) => dueRow(number, due));
}

const common = { takesJob: true, timeZone: ({ timeZone }: Settings): string => timeZone };

const tables: Report<Settings>[] = [
  {
    ...common,
    name: 'invoices',
    columns: INVOICE_COLUMNS,
    rows: (context) => invoiceTable(new StoredData(context)),
  },
  ...[{ name: 'dues', columns: DUE_TABLE_COLUMNS, rowsOf: dueRows }, ...PARTS].map(
    (part): Report<Settings> => ({
      ...common,
      name: part.name,
      columns: part.columns,
      async *rows(context) {
        const data = new StoredData(context);
        const only = { account: DEFAULT_ACCOUNT, job: context.job };
        for await (const page of context.stored.pages<Due>('due', only)) {
          yield* await part.rowsOf(data, page);
        }
      },
    }),
  ),
];

const served = {
  formats: ['csv', 'xlsx', 'ndjson'] satisfies ExportFormat[],
  wrongConnector: notFound('siscomex_connection'),
};

export const routes = [
  reportRoute(tables, {
    ...served,
    path: '/connections/:name/siscomex/:table',
    summary: "Export a Siscomex connection's data as a table",
  }),
  reportRoute(tables, {
    ...served,
    path: '/jobs/:id/siscomex/:table',
    summary: "Export what is known about a Siscomex job's invoices and DU-Es as a table",
  }),
];
