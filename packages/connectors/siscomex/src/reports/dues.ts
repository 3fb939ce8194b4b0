import {
  column,
  words,
  type Report,
  type ReportLink,
  type ReportRow,
} from '@catraca/connector-kit';
import { confirmedAt, groupOf } from '../declaration.js';
import type { Settings } from '../settings.js';
import {
  cellsOf,
  CHECKED_AT,
  CONFIRMED_AT,
  DUE,
  DUE_COLUMNS,
  DUE_NOTICES,
  GROUP,
  PROBLEM,
} from './columns.js';
import { DUE_FILTERS, fits, type Filters } from './filters.js';
import { untriedDueNotices } from './gaps.js';
import { noticesFirst, pagesOf, type Subject, type Table } from './notices-first.js';
import { dueEntry } from './record-index.js';
import { hasTrouble, StoredData, type KnownDue } from './stored-data.js';

export const DUE_TABLE_COLUMNS = {
  due: DUE,
  group: GROUP,
  confirmedAt: CONFIRMED_AT,
  ...DUE_COLUMNS,
  amendedAt: column('time', 'Amended at', 'Retificada em'),
  notices: DUE_NOTICES,
  checkedAt: CHECKED_AT,
  problem: PROBLEM,
};

export function dueRow(due: string, { data, notices, lastCheck, problem }: KnownDue): ReportRow {
  return Object.assign(cellsOf(DUE_COLUMNS, data?.reply), {
    due,
    group: data && groupOf(data.reply),
    confirmedAt: confirmedAt(data?.reply),
    amendedAt: data?.amendedAt,
    notices: notices.join('; '),
    checkedAt: lastCheck.checkedAt,
    problem,
  });
}

function linksOf(search: string, { notices }: KnownDue): ReportLink[] {
  const link = (column: string, report: string): ReportLink => ({
    column,
    report,
    filters: { search },
  });
  const links = [link('due', 'invoices'), link('value', 'items'), link('status', 'events')];
  if (notices.includes('active_requirement')) links.push(link('notices', 'requirements'));
  else if (notices.includes('unlinked_act')) links.push(link('notices', 'acts'));
  return links;
}

function subjectsOf(key: string, due: KnownDue, filters: Filters): Subject[] {
  const entry = dueEntry(key, due.data);
  if (!fits(entry, filters)) return [];
  const row = Object.assign(dueRow(key, due), { $links: linksOf(key, due) });
  const isLedTo = hasTrouble(due);
  const rank = isLedTo ? 0 : row.group === 'confirmed' ? 2 : 1;
  return [{ key, date: entry.date ?? '', rank, isLedTo, rows: [row] }];
}

async function tableOf(data: StoredData, filters: Filters): Promise<Table> {
  const { stored, job } = data.context;
  const query = { ...filters, newestFirst: true };
  const ofJob = new Set<string>();
  for await (const page of job ? stored.scan('due', { ...query, job }) : []) {
    for (const { key } of page) ofJob.add(key);
  }
  const unstored = async (): Promise<string[]> => (job ? [] : data.unreadDues());
  return {
    stored: (after) => (job ? pagesOf([...ofJob], after) : stored.scan('due', { ...query, after })),
    unstored,
    async *leads() {
      yield await unstored();
      for await (const dues of data.troubledDues(filters)) {
        yield [...dues.keys()].filter((number) => !job || ofJob.has(number));
      }
    },
    read: async (numbers) =>
      [...(await data.dues(numbers))].flatMap(([key, due]) => subjectsOf(key, due, filters)),
  };
}

const { due, group, notices, problem, value, currency, importerCountry, ...others } =
  DUE_TABLE_COLUMNS;

export const dues: Report<Settings, Filters> = {
  name: 'dues',
  label: words('DU-Es'),
  columns: { due, group, notices, value, currency, importerCountry, problem, ...others },
  filters: DUE_FILTERS,
  takesJob: true,
  timeZone: ({ timeZone }) => timeZone,
  notices: (context) => untriedDueNotices(new StoredData(context)),
  async *rows(context, filters) {
    yield* noticesFirst(await tableOf(new StoredData(context), filters), context.after);
  },
};
