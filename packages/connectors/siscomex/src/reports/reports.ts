import {
  chunks,
  column,
  notFound,
  reportRoute,
  words,
  type ExportFormat,
  type Report,
  type ReportRow,
  type Words,
} from '@catraca/connector-kit';
import { confirmedAt, groupOf, listAt } from '../declaration.js';
import {
  dueNotices,
  NOTICES,
  sideIdentity,
  sideNotices,
  type Due,
  type Invoice,
  type SideList,
} from '../records.js';
import { dueLabel, invoiceLabel, sideLabel } from '../remembered.js';
import { SIDE_CALL_LABELS, SIDE_CALLS, type Settings } from '../settings.js';
import {
  ACT_COLUMNS,
  cellsOf,
  CHECK_COLUMNS,
  CONFIRMED_AT,
  DUE,
  DUE_COLUMNS,
  EVENT_COLUMNS,
  GROUPS,
  ITEM_COLUMNS,
  REQUIREMENT_COLUMNS,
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
      const lastCheckOf = await stored.lastChecks(labels);
      yield* keys.flatMap((key) => invoiceRows(key, found.get(key), facts, lastCheckOf));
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
    due: DUE,
    group: { ...column('text', 'Stage', 'Fase'), options: GROUPS },
    confirmedAt: CONFIRMED_AT,
    ...DUE_COLUMNS,
    amendedAt: column('time', 'Amended at', 'Retificada em'),
    notices: { ...column('text', 'Notices', 'Avisos'), options: NOTICES },
    ...CHECK_COLUMNS,
  },
  async *rows(stored) {
    for await (const page of stored.pages<Due>('due')) {
      const labelsOf = (due: string): string[] => [
        dueLabel(due),
        ...SIDE_CALLS.map((side) => sideLabel(due, side)),
      ];
      const lists = await sideListsOf(stored, [...page.keys()]);
      const lastCheckOf = await stored.lastChecks([...page.keys()].flatMap(labelsOf));
      for (const [due, data] of page) {
        const fromLists = lists.filter((list) => list.due === due).flatMap(sideNotices);
        const lastChecks = labelsOf(due).map(lastCheckOf);
        yield {
          due,
          group: groupOf(data.reply),
          confirmedAt: confirmedAt(data.reply),
          ...cellsOf(DUE_COLUMNS, data.reply),
          amendedAt: data.amendedAt,
          notices: [...new Set([...dueNotices(data), ...fromLists])].join('; '),
          checkedAt: lastChecks[0]?.checkedAt,
          problem: lastChecks.find(({ problem }) => problem)?.problem,
        };
      }
    }
  },
};

function partsOfDues(list: string, columns: Columns): Table {
  return {
    columns: { due: DUE, ...columns },
    async *rows(stored) {
      for await (const page of stored.pages<Due>('due')) {
        for (const [due, { reply }] of page) {
          yield* listAt(reply, list).map((entry) => ({ due, ...cellsOf(columns, entry) }));
        }
      }
    },
  };
}

/** Goes through the DU-Es, so that a job's table also has the lists that the job did not read again. */
function sideLists(kind: 'acts' | 'requirements', columns: Columns): Table {
  const regime = { ...column('text', 'Regime'), options: SIDE_CALL_LABELS };
  return {
    columns: { due: DUE, ...(kind === 'acts' && { regime }), ...columns },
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

const report = (name: string, label: Words, table: Table): Report<Settings> => ({
  name,
  label,
  columns: table.columns,
  takesJob: true,
  timeZone: ({ timeZone }) => timeZone,
  rows: (context) => table.rows(new StoredData(context)),
});

export const reports = [
  report('invoices', words('Invoices', 'Notas fiscais'), invoices),
  report('dues', words('DU-Es'), dues),
  report('items', words('Items', 'Itens'), partsOfDues('itens', ITEM_COLUMNS)),
  report('events', words('Events', 'Eventos'), partsOfDues('eventosDoHistorico', EVENT_COLUMNS)),
  report('acts', words('Drawback acts', 'Atos concessórios'), sideLists('acts', ACT_COLUMNS)),
  report(
    'requirements',
    SIDE_CALL_LABELS.requirements,
    sideLists('requirements', REQUIREMENT_COLUMNS),
  ),
];

const common = {
  formats: ['csv', 'xlsx', 'ndjson'] satisfies ExportFormat[],
  wrongConnector: notFound('siscomex_connection'),
};

export const routes = [
  reportRoute(reports, {
    ...common,
    path: '/connections/:name/siscomex/:table',
    summary: "Export a Siscomex connection's data as a table",
  }),
  reportRoute(reports, {
    ...common,
    path: '/jobs/:id/siscomex/:table',
    summary: "Export what is known about a Siscomex job's invoices and DU-Es as a table",
  }),
];
