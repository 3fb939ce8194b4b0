import { extname } from 'node:path';
import { Option, type Command } from 'commander';
import { Client, path, query } from './client.js';
import { download } from './download.js';

const FORMATS = ['ndjson', 'csv', 'xlsx'];
const TABLES = ['invoices', 'dues', 'items', 'events', 'acts', 'requirements'];

type ExportOptions = Partial<Record<'format' | 'kind' | 'account' | 'table' | 'output', string>>;

/** `owner` is the route of a job or a connection, and `records` that of its records within it. */
export async function exportData(
  owner: string,
  records: string,
  { output, table, ...filters }: ExportOptions,
): Promise<void> {
  const ending = FORMATS.find((it) => `.${it}` === extname(output ?? '').toLowerCase());
  const format = filters.format ?? ending ?? (table ? 'csv' : 'ndjson');
  const route = owner + (table ? path`/siscomex/${table}` : records);
  const client = Client.fromEnvironment();
  await download(await client.send('GET', route + query({ ...filters, format })), output);
}

export function withExportOptions(command: Command): Command {
  return command
    .addOption(new Option('--format <format>', "by default, the output file's").choices(FORMATS))
    .option('--kind <kind>')
    .option('--account <id>')
    .addOption(
      new Option('--table <name>', 'a Siscomex table in place of the records')
        .choices(TABLES)
        .conflicts(['kind', 'account']),
    )
    .option('-o, --output <file>', 'standard output by default');
}
