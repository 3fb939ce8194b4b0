import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { RequestError, type Client } from './client.js';
import { CommandError } from './command-error.js';
import { printable } from './output.js';

const MOST_ROWS_SHOWN = 50;

interface List {
  items: unknown[];
  rejected: { sheet?: string; row: number; reason: string }[];
  sheets: { read: string[]; skipped: string[] };
  skippedRows: { sheet?: string; row: number; text: string }[];
}

export interface ListSource {
  /** A file or a URL. */
  from: string;
  /** What a relative path starts from. */
  folder?: string;
  skipBadRows?: boolean;
}

async function ask(client: Client, kind: string, { from, folder = '' }: ListSource): Promise<List> {
  const route = `/connectors/lists/${kind}`;
  if (/^https?:\/\//i.test(from)) return client.json('POST', `${route}/from-url`, { url: from });
  const file = await readFile(resolve(folder, from)).catch(({ code }: NodeJS.ErrnoException) => {
    throw new CommandError(`Cannot read ${from} (${code}).`);
  });
  return client.json('POST', route, file, { 'content-type': 'application/octet-stream' });
}

/** Has the server read a CSV or XLSX list. One bad row refuses it, so that nothing is left out unseen. */
export async function readList(
  client: Client,
  kind: 'invoice-keys' | 'companies',
  source: ListSource,
): Promise<unknown[]> {
  const { items, rejected, sheets, skippedRows } = await ask(client, kind, source).catch(
    (error: unknown) => {
      if (!(error instanceof RequestError)) throw error;
      const isUrlRefused = error.status === 403 && source.from.includes('://');
      throw new CommandError(
        isUrlRefused
          ? 'Only an admin may give a URL. Download the list.'
          : printable(error.message),
      );
    },
  );
  const notes = skippedRows.map((it) => ({ ...it, reason: `skipped: ${it.text}` }));
  for (const sheet of sheets.skipped) console.error(printable(`The sheet "${sheet}" was skipped.`));
  for (const { sheet, row, reason } of [...rejected, ...notes].slice(0, MOST_ROWS_SHOWN)) {
    const place = sheets.read.length > 1 ? `Row ${row} of "${sheet}"` : `Row ${row}`;
    console.error(printable(`${place}: ${reason}`));
  }
  if (rejected.length === 0) return items;

  const problem = `${rejected.length} of the list's rows cannot be used.`;
  if (items.length === 0) throw new CommandError(`${problem} It has no others.`);
  if (!source.skipBadRows) {
    throw new CommandError(`${problem} Correct them, or go on without them with --skip-bad-rows.`);
  }
  console.error(`${problem} Going on with ${items.length} entries.`);
  return items;
}
