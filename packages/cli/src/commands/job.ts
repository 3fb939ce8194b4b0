import type { Page } from '@catraca/platform';
import type { JobView } from '@catraca/sync';
import { Option, type Command } from 'commander';
import { Client, path, query } from '../client.js';
import { exportData, withExportOptions } from '../export-data.js';
import { printTable } from '../output.js';
import { parseDocuments, readDocuments } from '../read-documents.js';
import { readList } from '../read-list.js';
import { describeState, EXIT_CODES, watchJob } from '../watch-job.js';

interface RunOptions {
  input?: string;
  inputFile?: string;
  keys?: string;
  skipBadRows?: boolean;
  detach?: boolean;
}

async function follow(client: Client, id: string, detach: boolean | undefined): Promise<void> {
  if (!detach) process.exitCode = await watchJob(client, id);
}

async function run(connection: string, options: RunOptions): Promise<void> {
  const [given] = options.inputFile
    ? await readDocuments(options.inputFile)
    : parseDocuments(options.input ?? '', '--input');
  const client = Client.fromEnvironment();
  const { keys: from, skipBadRows } = options;
  const input =
    from === undefined
      ? given
      : {
          ...(given as object | undefined),
          invoiceKeys: await readList(client, 'invoice-keys', { from, skipBadRows }),
        };
  const { id } = await client.json<{ id: string }>('POST', '/jobs', { connection, input });
  console.log(id);
  await follow(client, id, options.detach);
}

async function list(filters: Record<string, string | undefined>): Promise<void> {
  const { items } = await Client.fromEnvironment().json<Page<JobView>>(
    'GET',
    `/jobs${query(filters)}`,
  );
  printTable(
    items.map((job) => ({
      id: job.id,
      connection: job.connection,
      created: job.createdAt,
      progress: `${job.progress.percentage}%`,
      failures: job.failureCount,
      state: describeState(job),
    })),
  );
}

export function addJobCommands(program: Command): void {
  const codes = Object.entries(EXIT_CODES).map(([status, code]) => `${code} ${status}`);
  const job = program
    .command('job')
    .description('run and steer jobs')
    .addHelpText(
      'after',
      `\nExit codes of run, watch and retry: ${codes.join(', ')}, 1 any error.`,
    );
  job
    .command('run <connection>')
    .description('start a job, print its id and watch it')
    .addOption(new Option('--input <json>', "the job's input").conflicts('inputFile'))
    .option('--input-file <file>', 'the same, from a YAML or JSON file')
    .option('--keys <file|url>', "a CSV or XLSX list of NF-e keys, for the input's invoiceKeys")
    .option('--skip-bad-rows', "go on without the list's unusable rows")
    .option('--detach', 'do not watch')
    .action(run);
  job
    .command('watch <id>')
    .description('show progress until the job ends')
    .action((id: string) => follow(Client.fromEnvironment(), id, false));
  job
    .command('list')
    .description('list the newest jobs')
    .option('--connection <name>')
    .option('--project <name>')
    .option('--requester <id>')
    .option('--limit <count>', 'how many', '20')
    .action(list);
  for (const [name, purpose] of [
    ['retry', "run a job's failed tasks again"],
    ['confirm-deletions', 'mark as deleted the many records that a job found gone'],
  ] as const) {
    job
      .command(`${name} <id>`)
      .description(`${purpose}, and watch it`)
      .option('--detach', 'do not watch')
      .action(async (id: string, { detach }: RunOptions) => {
        const client = Client.fromEnvironment();
        await client.send('POST', path`/jobs/${id}/${name}`);
        await follow(client, id, detach);
      });
  }
  for (const [name, method, ending] of [
    ['pause', 'POST', '/pause'],
    ['resume', 'POST', '/resume'],
    ['cancel', 'DELETE', ''],
  ] as const) {
    job
      .command(`${name} <id>`)
      .description(`${name} a job`)
      .action(async (id: string) =>
        console.log(
          describeState(await Client.fromEnvironment().json(method, path`/jobs/${id}` + ending)),
        ),
      );
  }
  withExportOptions(job.command('export <id>'))
    .description("write a job's records")
    .action((id: string, options: object) => exportData(path`/jobs/${id}`, '/results', options));
}
