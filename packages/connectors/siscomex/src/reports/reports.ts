import { chunks, type Report, type ReportRow } from '@catraca/connector-kit';
import { confirmedAt, groupOf, listAt } from '../declaration.js';
import { dueLabel, invoiceLabel, sideLabel } from '../marks.js';
import {
  dueNotices,
  sideIdentity,
  sideNotices,
  type Due,
  type Invoice,
  type SideList,
} from '../records.js';
import { SIDE_CALLS, type Settings } from '../settings.js';
import {
  ACT_COLUMNS,
  cellsOf,
  DUE_COLUMNS,
  EVENT_COLUMNS,
  ITEM_COLUMNS,
  REQUIREMENT_COLUMNS,
  TEXT,
  TIME,
  type Columns,
} from './columns.js';
import { factsOf, INVOICE_COLUMNS, invoiceRows } from './invoice-rows.js';
import { StoredData } from './stored-data.js';

const INVOICES_PER_READ = 200;

/** Tables are worked out from the raw replies at each export, so a change of mapping needs no download. */
interface Table {
  columns: Report['columns'];
  rows(stored: StoredData): AsyncGenerator<ReportRow>;
}

const invoices: Table = {
  columns: INVOICE_COLUMNS,
  async *rows(stored) {
    for (const keys of chunks(await stored.invoiceKeys(), INVOICES_PER_READ)) {
      const found = await stored.records<Invoice>('invoice', keys);
      const numbers = [...found.values()].flatMap(({ dues }) => dues);
      const dues = [...(await stored.records<Due>('due', numbers))];
      const facts = new Map(dues.map(([number, { reply }]) => [number, factsOf(reply)]));
      const labels = [...keys.map(invoiceLabel), ...numbers.map(dueLabel)];
      const standingOf = await stored.standings(labels);
      yield* keys.flatMap((key) => invoiceRows(key, found.get(key), facts, standingOf));
    }
  },
};

async function sideListsOf(stored: StoredData, numbers: string[]): Promise<SideList[]> {
  const lists = [];
  for (const side of SIDE_CALLS) {
    const keys = numbers.map((number) => sideIdentity(number, side).key);
    lists.push(...(await stored.records<SideList>(sideIdentity('', side).kind, keys)).values());
  }
  return lists;
}

const dues: Table = {
  columns: {
    due: TEXT,
    group: TEXT,
    confirmedAt: TIME,
    ...DUE_COLUMNS,
    amendedAt: TIME,
    notices: TEXT,
    checkedAt: TIME,
    problem: TEXT,
  },
  async *rows(stored) {
    for await (const page of stored.pages<Due>('due')) {
      const labelsOf = (due: string): string[] => [
        dueLabel(due),
        ...SIDE_CALLS.map((side) => sideLabel(due, side)),
      ];
      const lists = await sideListsOf(stored, [...page.keys()]);
      const standingOf = await stored.standings([...page.keys()].flatMap(labelsOf));
      for (const [due, data] of page) {
        const fromLists = lists.filter((list) => list.due === due).flatMap(sideNotices);
        const standings = labelsOf(due).map(standingOf);
        yield {
          due,
          group: groupOf(data.reply),
          confirmedAt: confirmedAt(data.reply),
          ...cellsOf(DUE_COLUMNS, data.reply),
          amendedAt: data.amendedAt,
          notices: [...new Set([...dueNotices(data), ...fromLists])].join('; '),
          checkedAt: standings[0]?.checkedAt,
          problem: standings.find(({ problem }) => problem)?.problem,
        };
      }
    }
  },
};

function partsOfDues(list: string, columns: Columns): Table {
  return {
    columns: { due: TEXT, ...columns },
    async *rows(stored) {
      for await (const page of stored.pages<Due>('due')) {
        for (const [due, { reply }] of page) {
          yield* listAt(reply, list).map((entry) => ({ due, ...cellsOf(columns, entry) }));
        }
      }
    },
  };
}

/** It goes by DU-E, so that a job's table has the lists that the job had no need to read again. */
function sideLists(kind: 'acts' | 'requirements', columns: Columns): Table {
  return {
    columns: { due: TEXT, ...(kind === 'acts' && { regime: TEXT }), ...columns },
    async *rows(stored) {
      for await (const page of stored.pages<Due>('due')) {
        for (const { due, side, reply } of await sideListsOf(stored, [...page.keys()])) {
          if (sideIdentity(due, side).kind !== kind) continue;
          yield* reply.map((entry) => ({ due, regime: side, ...cellsOf(columns, entry) }));
        }
      }
    },
  };
}

const TABLES = {
  invoices,
  dues,
  items: partsOfDues('itens', ITEM_COLUMNS),
  events: partsOfDues('eventosDoHistorico', EVENT_COLUMNS),
  acts: sideLists('acts', ACT_COLUMNS),
  requirements: sideLists('requirements', REQUIREMENT_COLUMNS),
};

export const reports = Object.entries(TABLES).map(([name, table]): Report<Settings> => ({
  name,
  columns: table.columns,
  takesJob: true,
  timeZone: ({ timeZone }) => timeZone,
  rows: (context) => table.rows(new StoredData(context)),
}));
