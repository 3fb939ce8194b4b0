import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Option, type Command } from 'commander';
import { asQuery, server } from './client.js';
import { CommandError } from './command-error.js';

const FORMATS = ['ndjson', 'csv', 'xlsx'];
const TABLES = ['invoices', 'dues', 'items', 'events', 'acts', 'requirements'] as const;

type ExportOptions = Partial<Record<'format' | 'kind' | 'account' | 'output', string>> & {
  table?: (typeof TABLES)[number];
};

const ROUTES = {
  job: ['/jobs/{id}/results', '/jobs/{id}/siscomex/{table}'],
  connection: ['/connections/{name}/records', '/connections/{name}/siscomex/{table}'],
} as const;

/** To standard output, or to a file that appears only when it is whole. */
export async function download({ body }: Response, file: string | undefined): Promise<void> {
  const partial = `${file}.partial`;
  try {
    await pipeline(body ?? [], file ? createWriteStream(partial) : process.stdout);
    if (file) await rename(partial, file);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EPIPE') return;
    if (file) await rm(partial, { force: true });
    throw new CommandError(`The export did not finish: ${message}`);
  }
}

/** Gives a command the options and the action that export a job's or a connection's records. */
export function exportsRecords(command: Command, of: keyof typeof ROUTES): Command {
  return command
    .addOption(new Option('--format <format>', "by default, the output file's").choices(FORMATS))
    .option('--kind <kind>')
    .option('--account <id>')
    .addOption(
      new Option('--table <name>', 'a Siscomex table in place of the records')
        .choices(TABLES)
        .conflicts(['kind', 'account']),
    )
    .option('-o, --output <file>', 'standard output by default')
    .action(async (id: string, { output, table, ...filters }: ExportOptions) => {
      const ending = FORMATS.find((it) => `.${it}` === extname(output ?? '').toLowerCase());
      const query = asQuery({ format: ending ?? (table ? 'csv' : 'ndjson'), ...filters });
      const path = { id, name: id, ...(table && { table }) };
      await download(
        await server().send('get', ROUTES[of][table ? 1 : 0], { path, query }),
        output,
      );
    });
}
