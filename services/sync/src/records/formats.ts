import { canonicalJson, isObject, parseExactJson, scalarText } from '@catraca/connector-kit';
import {
  DateCell,
  isoTime,
  message,
  NumberCell,
  Problem,
  type Cell,
  type TableFormat,
} from '@catraca/platform';
import type { RecordRow } from './record.entities.js';

const MAX_COLUMNS = 2000;

type Pages = AsyncIterable<RecordRow[]>;

interface TableLayout {
  columns: string[];
  hasDeleted: boolean;
}

/** Written by hand, so that numbers keep every digit. `more` are further fields. */
export function recordJson(row: RecordRow, more?: object): string {
  const { kind, account, key, version, json } = row;
  const times = { updatedAt: isoTime(row.updatedAt), deletedAt: isoTime(row.deletedAt) };
  const head = JSON.stringify({ kind, account, key, version, ...more });
  return `${head.slice(0, -1)},"data":${json},${JSON.stringify(times).slice(1)}`;
}

export async function* ndjsonLines(pages: Pages): AsyncGenerator<string> {
  for await (const rows of pages) {
    if (rows.length > 0) yield rows.map((row) => `${recordJson(row)}\n`).join('');
  }
}

function toCell(value: unknown): Cell {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
  const number = scalarText(value);
  return number === undefined ? canonicalJson(value) : new NumberCell(number);
}

/** Nested fields become `data.a.b`. A list stays one cell of JSON. */
function flatten(
  value: unknown,
  path = 'data',
  cells = new Map<string, Cell>(),
): Map<string, Cell> {
  if (!isObject(value)) return cells.set(path, toCell(value));
  for (const [name, field] of Object.entries(value)) {
    flatten(field, name.includes('.') ? `${path}[${name}]` : `${path}.${name}`, cells);
  }
  return cells;
}

/** Records need not have the same fields, so the header takes a pass of its own. */
export async function layoutOf(pages: Pages): Promise<TableLayout> {
  const columns = new Set<string>();
  let hasDeleted = false;
  for await (const rows of pages) {
    for (const { json, deletedAt } of rows) {
      for (const column of flatten(parseExactJson(json)).keys()) columns.add(column);
      hasDeleted ||= deletedAt !== null;
    }
    if (columns.size > MAX_COLUMNS) {
      const text = `The records have over ${MAX_COLUMNS} different fields. Export them as NDJSON.`;
      const said = message('too_many_fields', text, { most: MAX_COLUMNS });
      throw new Problem(422, 'too_many_columns', said);
    }
  }
  return { columns: [...columns], hasDeleted };
}

function textCell(text: string, format: TableFormat, timeZone: string): Cell {
  // "-5.10" is no formula, and needs no guard against being run as one.
  if (format === 'csv') return /^-\d[\d.,]*(e[+-]?\d+)?$/i.test(text) ? new NumberCell(text) : text;
  // JSON has no dates, so providers write them as text.
  return /^\d{4}-\d\d-\d\d/.test(text) ? new DateCell(text, timeZone) : text;
}

export async function* tableRows(
  pages: Pages,
  { columns, hasDeleted }: TableLayout,
  format: TableFormat,
  timeZone: string,
): AsyncGenerator<Cell[]> {
  // Without them a deleted record would pass for a live one.
  const times = format === 'xlsx' || hasDeleted ? (['updatedAt', 'deletedAt'] as const) : [];
  yield ['kind', 'account', 'key', 'version', ...columns, ...times];
  for await (const rows of pages) {
    for (const row of rows) {
      const cells = flatten(parseExactJson(row.json));
      const data = [...columns.map((it) => cells.get(it)), ...times.map((it) => isoTime(row[it]))];
      const typed = data.map((it) =>
        typeof it === 'string' ? textCell(it, format, timeZone) : it,
      );
      yield [row.kind, row.account, row.key, row.version, ...typed];
    }
  }
}
