import { message, type TableLayout } from '@catraca/platform/basics';
import { isArchive } from './archive.js';
import { HeaderFinder, type Source } from './header.js';
import { LayoutNotes } from './layout.js';
import { MEBIBYTE, TABLE_LIMITS } from './limits.js';
import type { AssignedColumns, TableRow, TableShape } from './shape.js';
import { SheetReader } from './sheet-reader.js';
import { tooMany, unreadable } from './table-error.js';

export interface Table<Field extends string> {
  layout: TableLayout;
  /** Reads the file again at each call, so that its rows are never all in memory. */
  rows(): AsyncGenerator<TableRow<Field>>;
}

/** Reads a CSV or XLSX file to its end first, so that any `TableError` comes before a row is used. */
export async function openTable<Field extends string>(
  bytes: Buffer,
  shape: TableShape<Field>,
  assigned: AssignedColumns<NoInfer<Field>> = {},
): Promise<Table<Field>> {
  const finder = new HeaderFinder(shape, assigned);
  const source = await openSource(bytes, finder);
  finder.assertAssignedExist(source.sheets.map(({ header }) => header));
  const notes = new LayoutNotes<Field>();
  const rows = rowsOf(source, finder, notes);
  while (!(await rows.next()).done);
  return { layout: notes.layoutOf(source), rows: () => rowsOf(source, finder) };
}

/** Reads a file in one pass. A `TableError` may come after some rows, so act only at the end. */
export async function* readTable<Field extends string>(
  bytes: Buffer,
  shape: TableShape<Field>,
): AsyncGenerator<TableRow<Field>> {
  const finder = new HeaderFinder(shape, {});
  yield* rowsOf(await openSource(bytes, finder), finder);
}

async function openSource<Field extends string>(
  bytes: Buffer,
  finder: HeaderFinder<Field>,
): Promise<Source<Field>> {
  const { fileMebibytes } = TABLE_LIMITS;
  if (bytes.length === 0) throw unreadable(message('file_empty', 'The file is empty.'));
  if (bytes.length > fileMebibytes * MEBIBYTE) throw tooMany(fileMebibytes, 'MiB');
  return isArchive(bytes)
    ? (await import('./xlsx/open-xlsx.js')).openXlsx(bytes, finder)
    : (await import('./csv/open-csv.js')).openCsv(bytes, finder);
}

async function* rowsOf<Field extends string>(
  { sheets }: Source<Field>,
  finder: HeaderFinder<Field>,
  notes?: LayoutNotes<Field>,
): AsyncGenerator<TableRow<Field>> {
  const { mostRows = TABLE_LIMITS.rows } = finder.shape;
  let count = 0;
  for (const sheet of sheets) {
    for await (const row of new SheetReader(sheet, finder, notes).rows()) {
      if (++count > mostRows) throw tooMany(mostRows, 'rows');
      yield row;
    }
  }
}
