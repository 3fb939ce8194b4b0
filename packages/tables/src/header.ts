import { TableError } from './table-error.js';

export interface TableShape<Field extends string> {
  /**
   * The other headers that each field goes by, best first; its own name is the best of all.
   * Case, accents, spaces and punctuation do not matter.
   */
  columns: Record<Field, readonly string[]>;
  required: readonly NoInfer<Field>[];
  /** In a workbook the point is decimal, so there 40.625 is a fault in these, and not 40,625. */
  wholeNumbers?: readonly NoInfer<Field>[];
  /** In a file with no header, the first column is this field and every row is data. */
  withoutHeader?: NoInfer<Field>;
}

export interface RawRow {
  row: number;
  values: string[];
}

export interface Header<Field extends string> extends RawRow {
  positions: Map<Field, number>;
  missing: Field[];
}

function simplified(title: string): string {
  return title
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]|[ºª]/gu, '');
}

/** The row that is most like the header, even if it lacks required columns. */
export function likeliestHeader<Field extends string, Row extends RawRow>(
  rows: Row[],
  shape: TableShape<Field>,
): (Header<Field> & Row) | undefined {
  const fields = Object.keys(shape.columns) as Field[];
  const aliases = fields.map((field) => [field, ...shape.columns[field]].map(simplified));
  return rows
    .map((row) => {
      const titles = row.values.map(simplified);
      const positions = new Map<Field, number>();
      fields.forEach((field, index) => {
        const alias = aliases[index]?.find((name) => titles.includes(name));
        if (alias) positions.set(field, titles.indexOf(alias));
      });
      return { ...row, positions, missing: shape.required.filter((f) => !positions.has(f)) };
    })
    .filter((header) => header.positions.size > 0)
    .sort((a, b) => a.missing.length - b.missing.length || b.positions.size - a.positions.size)[0];
}

export function impliedHeader<Field extends string>(field: Field): Header<Field> {
  return { row: 0, values: [field], positions: new Map([[field, 0]]), missing: [] };
}

export function assertUsable<Field extends string>(
  header: Header<Field> | undefined,
  shape: TableShape<Field>,
): asserts header is Header<Field> {
  if (!header || header.missing.length > 0) {
    const wanted = header?.missing ?? shape.required;
    const names = wanted.map((field) =>
      [field, ...shape.columns[field].slice(0, 2)].map((name) => `"${name}"`).join(' or '),
    );
    throw new TableError(
      'missing_columns',
      header
        ? `The header in row ${header.row} lacks a column: ${names.join('; ')}.`
        : `The file has no header row. It needs these columns: ${names.join('; ')}.`,
    );
  }
  const titles = header.values.map(simplified);
  for (const [field, position] of header.positions) {
    if (titles.lastIndexOf(titles[position] ?? '') !== position) {
      const message = `The header in row ${header.row} has two columns for "${field}". Keep one.`;
      throw new TableError('unreadable', message);
    }
  }
}
