import { chunks, column, words, type Report, type ReportRow } from '@catraca/connector-kit';
import { sharesOf } from '../declaration.js';
import { KEY_IN_LABEL } from '../remembered.js';
import type { Settings } from '../settings.js';
import { DUE_NOTICES } from './columns.js';
import { fits, INVOICE_FILTERS, type Filters } from './filters.js';
import { unreadDueNotices } from './gaps.js';
import { INVOICE_COLUMNS, invoiceRows, readInvoices, type KnownInvoice } from './invoice-rows.js';
import { KEYS_PER_READ, noticesFirst, pagesOf, type Subject, type Table } from './notices-first.js';
import { invoiceEntry, monthOf } from './record-index.js';
import { hasTrouble, StoredData } from './stored-data.js';

/** By answer. Any other, and any notice, comes before these. */
const RANKS = new Map<unknown, number>([
  ['no_due', 1],
  ['not_checked', 2],
  ['open', 3],
  ['confirmed', 4],
]);

const rankOf = ({ answer, notices, problem }: ReportRow): number =>
  notices || problem ? 0 : (RANKS.get(answer) ?? 0);

function subjectOf(invoice: KnownInvoice, loose: Set<string>): Subject {
  const { key, dues = [], lastCheck } = invoice;
  const rows = invoiceRows(invoice).map((row) => {
    const due = dues.find(({ number }) => number === row.due);
    return Object.assign(row, {
      invoice: String(Number(key.slice(25, 34))),
      month: monthOf(key),
      notices: due?.notices.join('; '),
      problem: row.problem ?? due?.problem,
      $links: due && [{ column: 'due', report: 'dues', filters: { search: due.number } }],
    });
  });
  const rank = Math.min(...rows.map(rankOf));
  const isLedTo =
    dues.length === 0 ||
    lastCheck.problem !== undefined ||
    (rank === 0 && loose.has(key)) ||
    dues.some((due) => hasTrouble(due) && due.shares.has(key));
  return { key, date: monthOf(key), rank, isLedTo, rows };
}

async function tableOf(data: StoredData, asked: Filters): Promise<Table> {
  const { stored } = data.context;
  // A key tells only its month.
  const filters = { ...asked, from: asked.from?.slice(0, 7) };
  const given = new Set(await data.givenKeys());
  const loose = new Set([...(await data.looseLinks()).values()].flat());
  const isInPeriod = (key: string): boolean =>
    fits(invoiceEntry(key), { ...filters, search: undefined });
  const inScope = (keys: Iterable<string>): string[] =>
    [...keys].filter((key) => (given.size === 0 || given.has(key)) && isInPeriod(key));
  async function unstored(): Promise<string[]> {
    const keys = inScope(given.size > 0 ? given : await data.awaitedKeys());
    return data.withoutRecord(
      'invoice',
      keys.filter((key) => fits(invoiceEntry(key), filters)),
    );
  }
  const query = { ...filters, newestFirst: true };
  return {
    stored: (after) =>
      given.size > 0 ? pagesOf(inScope(given), after) : stored.scan('invoice', { ...query, after }),
    unstored,
    async *leads() {
      yield inScope(await data.checks.failed(KEY_IN_LABEL));
      for (const some of chunks(inScope(loose), KEYS_PER_READ)) {
        yield [...(await data.records('invoice', some)).keys()];
      }
      for await (const dues of data.troubledDues()) {
        yield inScope([...dues.values()].flatMap(({ reply }) => [...sharesOf(reply).keys()]));
      }
      for await (const page of stored.scan('invoice', { ...query, isFlagged: true })) {
        yield inScope(page.map(({ key }) => key));
      }
      yield await unstored();
    },
    async read(keys) {
      const found = await readInvoices(data, keys, (key, it) =>
        fits(invoiceEntry(key, it), filters),
      );
      return found.map((it) => subjectOf(it, loose));
    },
  };
}

const { answer, problem, due, confirmedAt, quantity, unit, ...others } = INVOICE_COLUMNS;

export const invoices: Report<Settings, Filters> = {
  name: 'invoices',
  label: words('Invoices', 'Notas fiscais'),
  columns: {
    invoice: column('text', 'Invoice', 'Nota'),
    answer,
    notices: DUE_NOTICES,
    ...{ due, confirmedAt, quantity, unit, problem },
    month: column('date', 'Month of issue', 'Mês de emissão'),
    ...others,
  },
  filters: INVOICE_FILTERS,
  takesJob: true,
  timeZone: ({ timeZone }) => timeZone,
  notices: (context) => unreadDueNotices(new StoredData(context)),
  async *rows(context, filters) {
    yield* noticesFirst(await tableOf(new StoredData(context), filters), context.after);
  },
};
