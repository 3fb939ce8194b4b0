import { DateCell, NumberCell, Problem, type Cell } from '@catraca/platform';
import { canonicalJson, isObject, parseExactJson, scalarText } from './exact-json.js';
import type { RecordRow } from './record.entities.js';

const MAX_COLUMNS = 2000;

type Pages = AsyncIterable<RecordRow[]>;

export async function* ndjsonLines(pages: Pages): AsyncGenerator<string> {
  for await (const rows of pages) {
    const lines = rows.map(({ kind, account, key, version, json }) => {
      const head = JSON.stringify({ kind, account, key, version });
      return `${head.slice(0, -1)},"data":${json}}\n`;
    });
    if (lines.length > 0) yield lines.join('');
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
export async function columnsOf(pages: Pages): Promise<string[]> {
  const columns = new Set<string>();
  for await (const rows of pages) {
    for (const { json } of rows) {
      for (const column of flatten(parseExactJson(json)).keys()) columns.add(column);
    }
    if (columns.size > MAX_COLUMNS) {
      const message = `The records have over ${MAX_COLUMNS} different fields. Export them as NDJSON.`;
      throw new Problem(422, 'too_many_columns', message);
    }
  }
  return [...columns];
}

/** In a CSV file "-5.10" is no formula, and needs no guard against being run as one. */
export const csvText = (text: string): Cell =>
  /^-\d[\d.,]*(e[+-]?\d+)?$/i.test(text) ? new NumberCell(text) : text;

/** JSON has no dates, so providers write them as text. */
export const workbookText = (text: string, timeZone: string): Cell =>
  /^\d{4}-\d\d-\d\d/.test(text) ? new DateCell(text, timeZone) : text;

export async function* tableRows(
  pages: Pages,
  columns: string[],
  cellOfText: (text: string) => Cell,
): AsyncGenerator<Cell[]> {
  yield ['kind', 'account', 'key', 'version', ...columns];
  for await (const rows of pages) {
    for (const { kind, account, key, version, json } of rows) {
      const cells = flatten(parseExactJson(json));
      const data = columns
        .map((column) => cells.get(column))
        .map((cell) => (typeof cell === 'string' ? cellOfText(cell) : cell));
      yield [kind, account, key, version, ...data];
    }
  }
}
