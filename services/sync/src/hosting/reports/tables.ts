import {
  column,
  words,
  type Language,
  type Message,
  type Report,
  type ReportColumn,
  type ReportRow,
} from '@catraca/connector-kit';
import type { Cell } from '@catraca/platform';
import { LRUCache } from 'lru-cache';
import { isMessage, rowJson, said, toCell } from './cells.js';

const NOTICES = column('text', 'Notices about this report', 'Avisos sobre este relatório');
const CODE = words('code', 'código');

export interface Table {
  columns: Report['columns'];
  rows: AsyncIterable<ReportRow>;
}

/** The table with the messages in its notice columns put into words. */
export function translated({ columns, rows }: Table, say: (said: Message) => string): Table {
  const names = Object.keys(columns).filter((name) => columns[name]?.type === 'notice');
  // Many rows tend to have the same notice, and translating one takes longer than writing its row.
  const known = new LRUCache<string, string, Message>({
    max: 1000,
    memoMethod: (_, __, { context }) => say(context),
  });
  async function* inWords(): AsyncGenerator<ReportRow> {
    for await (const row of rows) {
      const texts = names.flatMap((name) => {
        const context = row[name];
        return isMessage(context) ? [[name, known.memo(JSON.stringify(context), { context })]] : [];
      });
      yield texts.length > 0 ? { ...row, ...(Object.fromEntries(texts) as ReportRow) } : row;
    }
  }
  return { columns, rows: inWords() };
}

/** A file has no place above its header, so the notices get a column, filled in the first row. */
export function withNotices(table: Table, notices: string[]): Table {
  if (notices.length === 0) return table;
  async function* rows(): AsyncGenerator<ReportRow> {
    let untold: ReportRow | undefined = {
      $notices: notices.join('\n'),
    };
    for await (const row of table.rows) {
      yield untold ? { ...row, ...untold } : row;
      untold = undefined;
    }
    if (untold) yield untold;
  }
  return { columns: { ...table.columns, $notices: NOTICES }, rows: rows() };
}

export async function* jsonLines(table: Table, language?: Language): AsyncGenerator<string> {
  for await (const row of table.rows) yield `${rowJson(table.columns, row, language)}\n`;
}

function meaningOf(cell: Cell, { options = {} }: ReportColumn, language: Language): Cell {
  if (cell === null || cell === undefined) return null;
  const codes = (typeof cell === 'object' ? cell.text : String(cell)).split('; ');
  const meaning = (code: string): string =>
    said((Object.hasOwn(options, code) && options[code]) || words(code), language);
  return codes.map(meaning).join('; ');
}

/** For a program, headings are the columns' names. With a language they are labels, and codes gain meanings. */
export async function* cellRows(
  { columns, rows }: Table,
  reader: { language?: Language; timeZone: string },
): AsyncGenerator<Cell[]> {
  const { language } = reader;
  const named = Object.entries(columns);
  yield named.flatMap(([name, { label = words(name), options }]) => {
    if (!language) return name;
    const heading = said(label, language);
    return options ? [`${heading} (${said(CODE, language)})`, heading] : heading;
  });
  for await (const row of rows) {
    const cells: Cell[] = [];
    for (const [name, it] of named) {
      const cell = toCell(row[name], it, reader);
      cells.push(cell);
      if (language && it.options) cells.push(meaningOf(cell, it, language));
    }
    yield cells;
  }
}
