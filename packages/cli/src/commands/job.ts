import type { NewJob } from '@catraca/api-client';
import { Option, type Command } from 'commander';
import { asQuery, server } from '../client.js';
import { exportsRecords } from '../export-data.js';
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

async function run(connection: string, options: RunOptions): Promise<void> {
  const [given] = options.inputFile
    ? await readDocuments(options.inputFile)
    : parseDocuments(options.input ?? '', '--input');
  const { keys: from, skipBadRows } = options;
  const invoiceKeys =
    from !== undefined && (await readList('invoice-keys', { from, skipBadRows })).items;
  const input = (invoiceKeys ? { ...(given as object), invoiceKeys } : given) as NewJob['input'];
  const { id } = await server().post('/jobs', { body: { connection, input } });
  console.log(id);
  if (!options.detach) await watchJob(id);
}

async function list(filters: object): Promise<void> {
  const { items } = await server().get('/jobs', { query: asQuery(filters) });
  printTable(
    items.map((job) => ({
      id: job.id,
      connection: job.connection,
      created: job.createdAt,
      progress: job.progress.isTotalKnown
        ? `${job.progress.percentage}%`
        : `${job.progress.current} steps`,
      failures: job.failureCount,
      state: describeState(job),
    })),
  );
}

export function addJobCommands(program: Command): void {
  const codes = Object.entries(EXIT_CODES)
    .map(([status, code]) => `${code} ${status}`)
    .join(', ');
  const job = program
    .command('job')
    .description('run and steer jobs')
    .addHelpText('after', `\nExit codes of run, watch and retry: ${codes}, 1 any error.`);
  job
    .command('run <connection>')
    .description('start a job, print its id and watch it')
    .addOption(new Option('--input <json>', "the job's input").conflicts('inputFile'))
    .option('--input-file <file>', 'the same, from a YAML or JSON file')
    .option('--keys <file|url>', "a CSV or XLSX list of NF-e keys, for the input's invoiceKeys")
    .option('--skip-bad-rows', "go on without the list's unusable rows")
    .option('--detach', 'do not watch')
    .action(run);
  job.command('watch <id>').description('show progress until the job ends').action(watchJob);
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
        await server().post(`/jobs/{id}/${name}`, { path: { id } });
        if (!detach) await watchJob(id);
      });
  }
  for (const name of ['pause', 'resume', 'cancel'] as const) {
    job
      .command(`${name} <id>`)
      .description(`${name} a job`)
      .action(async (id: string) => {
        const changed = await (name === 'cancel'
          ? server().delete('/jobs/{id}', { path: { id } })
          : server().post(`/jobs/{id}/${name}`, { path: { id } }));
        console.log(describeState(changed));
      });
  }
  exportsRecords(job.command('export <id>'), 'job').description("write a job's records");
}
