import type { AssignedColumns, Table, TableLayout, TableRow, TableShape } from '@catraca/tables';
import { message, type Message } from '../basics.js';
import { ListError } from './load-list.js';

const MAX_ROWS = 100_000;
const MAX_REJECTED = 1000;
const MAX_QUOTED = 60;

type Place = Pick<TableRow<string>, 'sheet' | 'row'>;
export type Assigned = AssignedColumns<string>;

export interface List<Item> extends TableLayout {
  /** In the file's order, each once. */
  items: Item[];
  rejected: (Place & { problem: Message })[];
}

/** Reads a spreadsheet into a job's keys or a connection's accounts. Throws `ListError`. */
export type ListReader = (
  file: Buffer,
  assigned?: Assigned,
) => Promise<List<string | { id: string; name?: string }>>;

export type RowReading<Item> = { id: string; item: Item } | { problem: Message };

/** Quotes a value before the end of a sentence that says what is wrong with it. */
export function valueProblem(cell: string, problem: Message): Message {
  const value = cell.length > MAX_QUOTED ? `${cell.slice(0, MAX_QUOTED)}…` : cell;
  return message('list_value_problem', `"${value}" ${problem.text}`, { value, problem });
}

/** A row as a person would look for it. Its sheet is named when several were read. */
export function placeOf({ sheet, row }: Place, { sheets }: TableLayout): Message {
  return sheets.read.length > 1
    ? message('list_row_of_sheet', `row ${row} of "${sheet}"`, { row, sheet })
    : message('list_row', `row ${row}`, { row });
}

async function open<Field extends string>(
  bytes: Buffer,
  shape: TableShape<Field>,
  assigned: Assigned,
): Promise<Table<Field>> {
  const fields = Object.keys(shape.columns);
  const unknown = Object.values(assigned).find((it) => it !== null && !fields.includes(it));
  if (unknown !== undefined) {
    const text = `A column can be ${fields.join(', ')} or null, and not "${unknown}".`;
    throw new ListError(message('list_field_unknown', text, { names: fields, unknown }));
  }
  const { openTable, TableError } = await import('@catraca/tables');
  return openTable(bytes, shape, assigned as AssignedColumns<Field>).catch((error: unknown) => {
    throw error instanceof TableError ? new ListError(error.said, false, error.headings) : error;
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

  /** Keeps the row's item, or says why it cannot. */
  function take(row: TableRow<Field>): Message | undefined {
    const reading = row.problem ? { problem: row.problem } : readRow(row);
    if ('problem' in reading) return reading.problem;
    const { id, item } = reading;
    const first = found.get(id) ?? { sheet: row.sheet, row: row.row, item };
    found.set(id, first);
    if (JSON.stringify(first.item) === JSON.stringify(item)) return undefined;
    const place = placeOf(first, layout);
    const text = `${id} is in ${place.text} too, with other details`;
    return message('list_rows_disagree', text, { id, place });
  }

  for await (const row of table.rows()) {
    const problem = take(row);
    if (problem) rejected.push({ sheet: row.sheet, row: row.row, problem });
    if (found.size > MAX_ROWS) {
      const text = `The list has over ${MAX_ROWS} entries.`;
      throw new ListError(message('list_too_long', text, { limit: MAX_ROWS }));
    }
    const [first] = rejected;
    if (first && rejected.length > MAX_REJECTED) {
      const [limit, place, { problem }] = [MAX_REJECTED, placeOf(first, layout), first];
      const text = `Over ${limit} rows cannot be used. In ${place.text}: ${problem.text}`;
      throw new ListError(message('list_mostly_unusable', text, { limit, place, problem }));
    }
  }
  if (found.size + rejected.length === 0) {
    throw new ListError(message('list_has_no_entries', 'The list has no entries.'));
  }
  return { items: [...found.values()].map(({ item }) => item), rejected, ...layout };
}
