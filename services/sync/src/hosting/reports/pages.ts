import {
  stringifyExactJson,
  type Language,
  type Report,
  type ReportNotice,
  type ReportRow,
} from '@catraca/connector-kit';
import { isMessage, rowJson, said } from './cells.js';

export const REPORT_CURSOR = /^\d{1,15}(\.[\w-]{1,2000})?$/;

/** A page starts after a row's `$position`, and then past `skip` more rows. */
export interface Start {
  after?: string;
  skip: number;
}

export function parseStart(cursor = '0'): Start {
  const [skip, after] = cursor.split('.');
  return { skip: Number(skip), after: after && Buffer.from(after, 'base64url').toString() };
}

const cursorOf = ({ after, skip }: Start): string =>
  after ? `${skip}.${Buffer.from(after).toString('base64url')}` : String(skip);

/** `rows` are those after `start.after`. */
export async function cutPage(
  rows: AsyncIterable<ReportRow>,
  start: Start,
  limit: number,
): Promise<{ items: ReportRow[]; nextCursor: string | null }> {
  const items: ReportRow[] = [];
  let here: Start = { after: start.after, skip: 0 };
  let position: string | undefined;
  for await (const row of rows) {
    // Only a row with another position shows that the last one has no more rows.
    if (position && row.$position !== position) here = { after: position, skip: 0 };
    position = row.$position;
    if (items.length === limit) return { items, nextCursor: cursorOf(here) };
    if (here.after !== start.after || here.skip >= start.skip) items.push(row);
    here.skip += 1;
  }
  return { items, nextCursor: null };
}

/** With what only a screen needs: the row's links, and the codes by which to translate its notices. */
function itemJson({ columns }: Report, row: ReportRow, language?: Language): string {
  const messages = Object.entries(columns)
    .filter(([name, { type }]) => type === 'notice' && isMessage(row[name]))
    .map(([name]) => [name, row[name]] as const);
  const $messages = messages.length > 0 ? Object.fromEntries(messages) : undefined;
  return rowJson(columns, row, language, { $links: row.$links, $messages });
}

export function pageJson(
  report: Report,
  page: { items: ReportRow[]; nextCursor: string | null; notices?: ReportNotice[] },
  language?: Language,
): string {
  const items = page.items.map((row) => itemJson(report, row, language));
  const notices = page.notices?.map(({ text, link }) => ({
    ...(isMessage(text) ? text : { text: said(text, language) }),
    link,
  }));
  const rest = stringifyExactJson({ nextCursor: page.nextCursor, notices }) ?? '';
  return `{"items":[${items.join()}],${rest.slice(1)}`;
}
