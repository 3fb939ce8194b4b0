import {
  column,
  groupBy,
  words,
  type ListedRecord,
  type Report,
  type ReportRow,
  type Words,
} from '@catraca/connector-kit';
import { listAt } from '../declaration.js';
import { sideIdentity, type Due, type SideList } from '../records.js';
import { SIDE_CALL_LABELS, type Settings } from '../settings.js';
import {
  ACT_COLUMNS,
  cellsOf,
  DUE,
  EVENT_COLUMNS,
  ITEM_COLUMNS,
  REQUIREMENT_COLUMNS,
  type Columns,
} from './columns.js';
import { DUE_FILTERS, type Filters } from './filters.js';
import { FILLED } from './record-index.js';
import { StoredData } from './stored-data.js';

/** A table of the entries of one of each DU-E's lists. */
export interface Part {
  name: string;
  label: Words;
  columns: Report['columns'];
  rowsOf(data: StoredData, dues: ListedRecord<Due>[]): ReportRow[] | Promise<ReportRow[]>;
  /** For a list that is a record of its own, and that most DU-Es have nothing in. */
  rowsOfList?(list: SideList, position: string): ReportRow[];
}

function inReply(name: string, label: Words, list: string, columns: Columns): Part {
  return {
    name,
    label,
    columns: { due: DUE, ...columns },
    rowsOf: (_, dues) =>
      dues.flatMap(({ key: due, position: $position, data }) =>
        listAt(data.reply, list).map((it) => ({ due, $position, ...cellsOf(columns, it) })),
      ),
  };
}

function ownRecord(name: 'acts' | 'requirements', label: Words, columns: Columns): Part {
  const regime = { ...column('text', 'Regime'), options: SIDE_CALL_LABELS };
  const rowsOfList = ({ due, side, reply }: SideList, $position: string): ReportRow[] =>
    reply.map((entry) => ({ due, regime: side, $position, ...cellsOf(columns, entry) }));
  return {
    name,
    label,
    columns: { due: DUE, ...(name === 'acts' && { regime }), ...columns },
    rowsOfList,
    // Through the DU-Es, so that a job's table also has the lists that the job did not read again.
    async rowsOf(data, dues) {
      const all = await data.sideLists(dues.map(({ key }) => key));
      const own = all.filter(({ due, side }) => sideIdentity(due, side).kind === name);
      const lists = groupBy(own, ({ due }) => due);
      return dues.flatMap(({ key, position }) =>
        (lists.get(key) ?? []).flatMap((list) => rowsOfList(list, position)),
      );
    },
  };
}

export const PARTS = [
  inReply('items', words('Items', 'Itens'), 'itens', ITEM_COLUMNS),
  inReply('events', words('Events', 'Eventos'), 'eventosDoHistorico', EVENT_COLUMNS),
  ownRecord('acts', words('Drawback acts', 'Atos concessórios'), ACT_COLUMNS),
  ownRecord('requirements', SIDE_CALL_LABELS.requirements, REQUIREMENT_COLUMNS),
];

export const reportOf = (part: Part): Report<Settings, Filters> => ({
  name: part.name,
  label: part.label,
  columns: part.columns,
  filters: DUE_FILTERS,
  takesJob: true,
  timeZone: ({ timeZone }) => timeZone,
  async *rows(context, filters) {
    const { stored, job, after } = context;
    const query = { ...filters, job, after, newestFirst: true };
    if (part.rowsOfList && ![job, ...Object.values(filters)].some(Boolean)) {
      for await (const page of stored.scan<SideList>(part.name, { ...query, tag: FILLED })) {
        yield* page.flatMap(({ data, position }) => part.rowsOfList?.(data, position) ?? []);
      }
      return;
    }
    const data = new StoredData(context);
    for await (const page of stored.scan<Due>('due', query)) yield* await part.rowsOf(data, page);
  },
});
