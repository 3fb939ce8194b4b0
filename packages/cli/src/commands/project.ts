import { extname } from 'node:path';
import type { Input } from '@catraca/api-client';
import { Option, type Command } from 'commander';
import { hasStatus, server } from '../client.js';
import { CommandError } from '../command-error.js';
import { download } from '../export-data.js';
import { printable, printTable } from '../output.js';
import { uploadFolder } from '../upload-folder.js';
import { describeState, EXIT_CODES, followJob } from '../watch-job.js';

type Query = Required<NonNullable<Input<'/jobs/{id}/report'>['query']>>;
type Format = 'markdown' | 'json' | 'xlsx' | 'csv';

const FORMATS: Record<string, Format> = {
  '.md': 'markdown',
  '.json': 'json',
  '.xlsx': 'xlsx',
  '.csv': 'csv',
};
const REQUEST_SHOWN = 70;

interface ReportOptions {
  format?: Format;
  language?: Query['inLanguage'];
  output?: string;
}

interface AskOptions extends ReportOptions {
  connection?: string;
  exhaustive?: boolean;
  detach?: boolean;
}

async function report(id: string, { output, language, ...options }: ReportOptions): Promise<void> {
  const format = options.format ?? FORMATS[extname(output ?? '').toLowerCase()] ?? 'markdown';
  const query = { format, inLanguage: language };
  const reply = await server().send('get', '/jobs/{id}/report', { path: { id }, query });
  if (output || format !== 'markdown') return download(reply, output);
  // Documents steer what a model writes, so it must not be able to drive the terminal.
  console.log((await reply.text()).trimEnd().split('\n').map(printable).join('\n'));
}

/** Only the answer goes to standard output. */
async function ask(project: string, question: string, options: AskOptions): Promise<void> {
  const { connection, exhaustive, detach } = options;
  const body = { question, connection, exhaustive, waitSeconds: 0 };
  const asked = await server().post('/projects/{project}/ask', { path: { project }, body });
  const id = 'id' in asked ? asked.id : asked.jobId;
  if (detach) return console.log(id);

  console.error(`Job ${id}`);
  const job = await followJob(id);
  for (const { task, cause } of job.failures) console.error(printable(`${task}: ${cause}`));
  process.exitCode = EXIT_CODES[job.status];
  if (!job.status.startsWith('completed')) return console.error(describeState(job));
  await report(id, options).catch((error: unknown) => {
    throw hasStatus(error, 404) ? new CommandError('The job gave no answer.') : error;
  });
}

async function list(project: string | undefined): Promise<void> {
  if (project === undefined) {
    const projects = await server().all('/projects');
    const rows = projects.map(({ name, documents }) => ({ name, documents }));
    return printTable(rows.sort((a, b) => a.name.localeCompare(b.name)));
  }
  const asked = await server().all('/projects/{project}/questions', { path: { project } });
  printTable(
    asked.map(({ request, exhaustive, job }) => ({
      id: job.id,
      asked: job.createdAt,
      kind: exhaustive ? 'analysis' : 'question',
      state: describeState(job),
      request: request.slice(0, REQUEST_SHOWN),
    })),
  );
}

function writesReport(command: Command): Command {
  const format = new Option('--format <format>', "by default, the output file's, or markdown");
  return command
    .addOption(format.choices(Object.values(FORMATS)))
    .addOption(new Option('--language <code>', 'of the headings').choices(['en', 'pt']))
    .option('-o, --output <file>', 'standard output by default');
}

export function addProjectCommands(program: Command): void {
  const project = program.command('project').description("ask about a project's documents");
  project
    .command('upload <project> <paths...>')
    .description('upload files and folders; those that the project has already are skipped')
    .option('--replace', 'replace documents that have the same name and other content')
    .option('--connection <name>', "give the project to this connection's operators too")
    .action(uploadFolder);
  writesReport(project.command('ask <project> <question>'))
    .description('ask, wait, and write the answer; the exit codes are those of "job run"')
    .option('--exhaustive', 'read every document; by default, the wording decides')
    .option('--no-exhaustive', 'read only the best passages')
    .option('--connection <name>', 'needed if several can answer')
    .option('--detach', "print the job's id, and do not wait")
    .action(ask);
  writesReport(project.command('report <id>'))
    .description("write a job's report or answer")
    .action(report);
  project
    .command('list [project]')
    .description('list the projects, or what was asked about one')
    .action(list);
}
