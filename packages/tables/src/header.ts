import { joinMessages, message, type Message, type TableLayout } from '@catraca/platform/basics';
import { columnAt, lettersOf, type RawRow } from './raw-row.js';
import type { AssignedColumns, TableShape } from './shape.js';
import { TableError } from './table-error.js';

export interface Header<Field extends string> extends RawRow {
  positions: Map<Field, number>;
  missing: Field[];
}

function simplified(heading: string): string {
  return heading
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]|[ºª]/gu, '');
}

/** A column with no heading goes by its letter, under which it can be assigned too. */
export function headingAt({ values }: RawRow, column: number): string {
  const heading = (values[column] ?? '').normalize('NFC').replace(/\s+/g, ' ').trim();
  return simplified(heading) ? heading : `(${lettersOf(column)})`;
}

const filledCount = ({ values }: RawRow): number => values.filter(Boolean).length;
const headingsOf = (row: RawRow): string[] => row.values.map((_, at) => headingAt(row, at));

/** Where no heading is known, the header is likely the first of the fullest rows. */
export function widestOf(rows: RawRow[]): RawRow | undefined {
  return rows.toSorted((a, b) => filledCount(b) - filledCount(a))[0];
}

export function impliedHeader<Field extends string>(field: Field, column = 0): Header<Field> {
  return { row: 0, values: [], positions: new Map([[field, column]]), missing: [] };
}

function anyHeading(headings: string[]): Message {
  const [first, second, third] = headings;
  const text = headings.map((heading) => `"${heading}"`).join(' or ');
  return message('any_heading', text, { count: headings.length, first, second, third });
}

/** Tells which rows are headers, and which column holds each field. */
export class HeaderFinder<Field extends string> {
  private readonly aliases: [Field, string[]][];

  constructor(
    readonly shape: TableShape<Field>,
    private readonly assigned: AssignedColumns<Field>,
  ) {
    const taken = new Set(Object.keys(assigned).map(simplified));
    this.aliases = (Object.keys(shape.columns) as Field[]).map((field) => {
      const byHand = Object.keys(assigned).filter((heading) => assigned[heading] === field);
      const usual = [field, ...shape.columns[field]].map(simplified).filter((it) => !taken.has(it));
      return [field, [...byHand.map(simplified), ...usual]];
    });
  }

  read<Row extends RawRow>(row: Row): Header<Field> & Row {
    const headings = row.values.map(simplified);
    const positions = new Map<Field, number>();
    // A heading that several fields go by is the first one's that has no better.
    const used = new Set<string>();
    for (const [field, aliases] of this.aliases) {
      const alias = aliases.find((name) => name && headings.includes(name) && !used.has(name));
      if (!alias) continue;
      used.add(alias);
      positions.set(field, headings.indexOf(alias));
    }
    for (const [heading, field] of Object.entries(this.assigned)) {
      const column = columnAt(/^\(([A-Z]{1,3})\)$/.exec(heading)?.[1] ?? '');
      if (field && column >= 0 && !headings[column]) positions.set(field, column);
    }
    return { ...row, positions, missing: this.shape.required.filter((it) => !positions.has(it)) };
  }

  /** The row that is most like the header, even if it lacks required columns. */
  likeliest<Row extends RawRow>(rows: Row[]): (Header<Field> & Row) | undefined {
    return rows
      .map((row) => this.read(row))
      .filter(({ positions, values }) => [...positions.values()].some((at) => values[at]))
      .sort(
        (a, b) => a.missing.length - b.missing.length || b.positions.size - a.positions.size,
      )[0];
  }

  /** The error for a file in which none of these rows is a whole header. */
  lackOfHeader(rows: RawRow[]): TableError {
    const header = this.likeliest(rows);
    const columns = (header?.missing ?? this.shape.required)
      .map((field) => anyHeading([field, ...this.shape.columns[field].slice(0, 2)]))
      .reduce(joinMessages);
    if (header) {
      const text = `The header in row ${header.row} lacks a column: ${columns.text}.`;
      const said = message('header_lacks_column', text, { row: header.row, columns });
      return new TableError('missing_columns', said, headingsOf(header));
    }
    const text = `The file has no header row. It needs these columns: ${columns.text}.`;
    const said = message('header_missing', text, { columns });
    const widest = widestOf(rows);
    return new TableError('missing_columns', said, widest && headingsOf(widest));
  }

  assertUnambiguous(header: Header<Field>, sheet?: string): void {
    const headings = header.values.map(simplified);
    for (const [field, position] of header.positions) {
      const heading = headings[position];
      const rivals = Object.keys(this.assigned).filter((it) => this.assigned[it] === field);
      const names = new Set([heading, ...rivals.map(simplified)]);
      if (heading && headings.filter((it) => names.has(it)).length > 1) {
        const { row } = header;
        const place = `row ${row}${sheet === undefined ? '' : ` of "${sheet}"`}`;
        const text = `The header in ${place} has two columns for "${field}". Keep one.`;
        const said =
          sheet === undefined
            ? message('column_twice', text, { row, field })
            : message('column_twice_in_sheet', text, { row, sheet, field });
        throw new TableError('unreadable', said, headingsOf(header));
      }
    }
  }

  /** A misspelt heading would otherwise leave its field unread. */
  assertAssignedExist(headers: Header<Field>[]): void {
    const headings = [...new Set(headers.flatMap(headingsOf))];
    const known = new Set(headings.map(simplified));
    const unknown = Object.keys(this.assigned).find(
      (heading) => !known.has(simplified(heading)) && !/^\([A-Z]{1,3}\)$/.test(heading),
    );
    if (unknown === undefined) return;
    const said = message('column_unknown', `The file has no column "${unknown}".`, { unknown });
    throw new TableError('missing_columns', said, headings);
  }
}

/** A table whose header has been found, whatever its format. */
export interface Sheet<Field extends string> {
  /** A CSV file has none. */
  name?: string;
  header: Header<Field>;
  /** From the top, so titles and the header come too. */
  rows(): AsyncIterable<RawRow>;
  /** Only in a CSV file. */
  delimiter?: string;
}

export interface Source<Field extends string> {
  sheets: Sheet<Field>[];
  skipped: TableLayout['sheets']['reasons'];
}
