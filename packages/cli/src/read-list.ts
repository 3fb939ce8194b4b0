import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { ApiError, type List } from '@catraca/api-client';
import { server } from './client.js';
import { cannotRead, CommandError } from './command-error.js';
import { printable } from './output.js';

const MOST_ROWS_SHOWN = 50;

type ListKind = 'invoice-keys' | 'companies';

export interface ListSource {
  /** A file or a URL. */
  from: string;
  /** What a relative path starts from. */
  folder?: string;
  skipBadRows?: boolean;
}

async function upload(kind: ListKind, { from, folder = '' }: ListSource): Promise<List> {
  const path = { kind };
  if (/^https?:\/\//i.test(from)) {
    return server().post('/connectors/lists/{kind}/from-url', { path, body: { url: from } });
  }
  const body = new Blob([await readFile(resolve(folder, from)).catch(cannotRead(from))]);
  return server().post('/connectors/lists/{kind}', { path, body });
}

/** Has the server read a CSV or XLSX list. One bad row refuses it, so that nothing is left out unseen. */
export async function readList(kind: ListKind, source: ListSource): Promise<List> {
  const list = await upload(kind, source).catch((error: unknown) => {
    if (!(error instanceof ApiError)) throw error;
    const isUrlRefused = error.status === 403 && source.from.includes('://');
    const advice = 'Only an admin may give a URL. Download the list.';
    throw new CommandError(isUrlRefused ? advice : printable(error.message));
  });
  const { items, rejected, sheets, skippedRows } = list;
  const notes = skippedRows.map((it) => ({ ...it, reason: `skipped: ${it.text}` }));
  for (const sheet of sheets.skipped) console.error(printable(`The sheet "${sheet}" was skipped.`));
  for (const { sheet, row, reason } of [...rejected, ...notes].slice(0, MOST_ROWS_SHOWN)) {
    const place = sheets.read.length > 1 ? `Row ${row} of "${sheet}"` : `Row ${row}`;
    console.error(printable(`${place}: ${reason}`));
  }
  if (rejected.length === 0) return list;

  const problem = `${rejected.length} of the list's rows cannot be used.`;
  if (items.length === 0) throw new CommandError(`${problem} It has no others.`);
  if (!source.skipBadRows) {
    throw new CommandError(`${problem} Correct them, or go on without them with --skip-bad-rows.`);
  }
  console.error(`${problem} Going on with ${items.length} entries.`);
  return list;
}
