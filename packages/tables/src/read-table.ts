import { isArchive } from './archive.js';
import type { TableShape } from './header.js';
import { MEBIBYTE, TABLE_LIMITS } from './limits.js';
import type { Source } from './source.js';
import { TableError, tooMany } from './table-error.js';

export interface TableRow<Field extends string> {
  /** As a spreadsheet numbers it: titles, the header and empty rows count. */
  row: number;
  /** Trimmed text. An empty cell is `''`; a column that the file lacks is absent. */
  cells: Partial<Record<Field, string>>;
  /** Set when the cells cannot be trusted to be under their headers; says why. */
  fault?: string;
}

/**
 * Reads the rows of a CSV or XLSX file, passing over titles, empty rows and unknown columns.
 * A `TableError` may come after some rows, so read to the end before acting on any.
 */
export async function* readTable<Field extends string>(
  bytes: Buffer,
  shape: TableShape<Field>,
): AsyncGenerator<TableRow<Field>> {
  const { header, rows, faultOf } = await open(bytes, shape);
  const columns = [...header.positions];
  const wholeNumbers = isArchive(bytes) ? shape.wholeNumbers : [];
  for await (const { row, values } of rows) {
    if (row > TABLE_LIMITS.rows) throw tooMany(TABLE_LIMITS.rows, 'rows');
    if (row <= header.row) continue;
    // Printed reports repeat their header on each page.
    if (columns.every(([, at]) => values[at] === header.values[at])) continue;
    const cells: TableRow<Field>['cells'] = {};
    for (const [field, at] of columns) cells[field] = tidy(values[at] ?? '');
    const fraction = wholeNumbers?.find((field) => /^\d+\.\d{3}$/.test(cells[field] ?? ''));
    const fault = fraction ? `${fraction}: must be a whole number` : faultOf?.(values);
    if (fault) yield { row, cells, fault };
    else if (columns.some(([field]) => cells[field] !== '')) yield { row, cells };
  }
}

async function open<Field extends string>(
  bytes: Buffer,
  shape: TableShape<Field>,
): Promise<Source<Field>> {
  const { fileMebibytes } = TABLE_LIMITS;
  if (bytes.length === 0) throw new TableError('unreadable', 'The file is empty.');
  if (bytes.length > fileMebibytes * MEBIBYTE) throw tooMany(fileMebibytes, 'MiB');
  return isArchive(bytes)
    ? (await import('./xlsx/sheet.js')).openXlsx(bytes, shape)
    : (await import('./csv.js')).openCsv(bytes, shape);
}

function tidy(value: string): string {
  return (
    value
      .normalize('NFC')
      .replace(/[\s\0\u200b]+/g, ' ')
      .trim()
      // How exports keep a spreadsheet from dropping zeros, and from running text as a formula.
      .replace(/^="([^"]*)"$/, '$1')
      .replace(/^'(?=[=+\-@])/, '')
  );
}
