import type { TableRow, TableShape } from '@catraca/tables';
import { ListError } from './load-list.js';

const MAX_ROWS = 100_000;
const MAX_REJECTED = 1000;
const MAX_QUOTED = 60;

export interface List<Item> {
  /** In the file's order, each once. */
  items: Item[];
  rejected: { row: number; reason: string }[];
}

export type RowReading<Item> = { id: string; item: Item } | { reason: string };

export const quoted = (cell: string): string =>
  `"${cell.length > MAX_QUOTED ? `${cell.slice(0, MAX_QUOTED)}…` : cell}"`;

/** Rows may repeat an item, but not contradict it. */
export async function readList<Field extends string, Item>(
  bytes: Buffer,
  shape: TableShape<Field>,
  readRow: (cells: TableRow<Field>['cells']) => RowReading<Item>,
): Promise<List<Item>> {
  const { readTable, TableError } = await import('@catraca/tables');
  const found = new Map<string, { row: number; item: Item }>();
  const rejected: List<Item>['rejected'] = [];

  function take({ row, cells, fault }: TableRow<Field>): string | undefined {
    const reading = fault ? { reason: fault } : readRow(cells);
    if ('reason' in reading) return reading.reason;
    const first = found.get(reading.id) ?? { row, item: reading.item };
    found.set(reading.id, first);
    const agrees = JSON.stringify(first.item) === JSON.stringify(reading.item);
    return agrees ? undefined : `${reading.id} is in row ${first.row} too, with other details`;
  }

  try {
    for await (const row of readTable(bytes, shape)) {
      const reason = take(row);
      if (reason !== undefined) rejected.push({ row: row.row, reason });
      if (found.size > MAX_ROWS) throw new ListError(`The list has over ${MAX_ROWS} entries.`);
      if (rejected.length > MAX_REJECTED) {
        const first = `Row ${rejected[0]?.row}: ${rejected[0]?.reason}`;
        throw new ListError(`Over ${MAX_REJECTED} rows cannot be used. ${first}`);
      }
    }
  } catch (error) {
    throw error instanceof TableError ? new ListError(error.message) : error;
  }
  if (found.size + rejected.length === 0) throw new ListError('The list has no entries.');
  return { items: [...found.values()].map(({ item }) => item), rejected };
}
