import type { AssignedColumns, Table, TableLayout, TableRow, TableShape } from '@catraca/tables';
import { ListError } from './load-list.js';

const MAX_ROWS = 100_000;
const MAX_REJECTED = 1000;
const MAX_QUOTED = 60;

type Place = Pick<TableRow<string>, 'sheet' | 'row'>;
export type Assigned = AssignedColumns<string>;

export interface List<Item> extends TableLayout {
  /** In the file's order, each once. */
  items: Item[];
  rejected: (Place & { reason: string })[];
}

/** Reads a spreadsheet into a job's keys or a connection's accounts. Throws `ListError`. */
export type ListReader = (
  file: Buffer,
  assigned?: Assigned,
) => Promise<List<string | { id: string; name?: string }>>;

export type RowReading<Item> = { id: string; item: Item } | { reason: string };

export const quoted = (cell: string): string =>
  `"${cell.length > MAX_QUOTED ? `${cell.slice(0, MAX_QUOTED)}…` : cell}"`;

/** A row as a person would look for it. Sheets number their rows alike, so one of many is named. */
export function placeOf({ sheet, row }: Place, { sheets }: TableLayout): string {
  return sheets.read.length > 1 ? `row ${row} of "${sheet}"` : `row ${row}`;
}

async function open<Field extends string>(
  bytes: Buffer,
  shape: TableShape<Field>,
  assigned: Assigned,
): Promise<Table<Field>> {
  const fields = Object.keys(shape.columns);
  const unknown = Object.values(assigned).find((it) => it !== null && !fields.includes(it));
  if (unknown !== undefined) {
    throw new ListError(`A column can be ${fields.join(', ')} or null, and not "${unknown}".`);
  }
  const { openTable, TableError } = await import('@catraca/tables');
  return openTable(bytes, shape, assigned as AssignedColumns<Field>).catch((error: unknown) => {
    throw error instanceof TableError ? new ListError(error.message, false, error.headings) : error;
  });
}

/** Rows may repeat an item, but not contradict it. */
export async function readList<Field extends string, Item>(
  bytes: Buffer,
  shape: TableShape<Field>,
  assigned: Assigned,
  readRow: (row: TableRow<Field>) => RowReading<Item>,
): Promise<List<Item>> {
  const table = await open(bytes, shape, assigned);
  const { layout } = table;
  const found = new Map<string, Place & { item: Item }>();
  const rejected: List<Item>['rejected'] = [];

  function take(row: TableRow<Field>): string | undefined {
    const reading = row.fault ? { reason: row.fault } : readRow(row);
    if ('reason' in reading) return reading.reason;
    const first = found.get(reading.id) ?? { sheet: row.sheet, row: row.row, item: reading.item };
    found.set(reading.id, first);
    if (JSON.stringify(first.item) === JSON.stringify(reading.item)) return undefined;
    return `${reading.id} is in ${placeOf(first, layout)} too, with other details`;
  }

  for await (const row of table.rows()) {
    const reason = take(row);
    if (reason !== undefined) rejected.push({ sheet: row.sheet, row: row.row, reason });
    if (found.size > MAX_ROWS) throw new ListError(`The list has over ${MAX_ROWS} entries.`);
    const [first] = rejected;
    if (first && rejected.length > MAX_REJECTED) {
      const example = `In ${placeOf(first, layout)}: ${first.reason}`;
      throw new ListError(`Over ${MAX_REJECTED} rows cannot be used. ${example}`);
    }
  }
  if (found.size + rejected.length === 0) throw new ListError('The list has no entries.');
  return { items: [...found.values()].map(({ item }) => item), rejected, ...layout };
}
