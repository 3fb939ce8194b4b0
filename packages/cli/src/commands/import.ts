import { readFile } from 'node:fs/promises';
import type { ImportResult } from '@catraca/api-client';
import { InvalidArgumentError, type Command } from 'commander';
import { asQuery, server } from '../client.js';
import { cannotRead } from '../command-error.js';
import { download } from '../export-data.js';
import { countsText, printable, printJson } from '../output.js';

type Things = 'students' | 'rooms';

interface ImportOptions {
  dryRun?: boolean;
  json?: boolean;
  column?: Record<string, string | null>;
}

/** The server names no more than this for each action. */
const MOST_NAMED = 1000;

const placeText = ({ sheet, row }: { sheet?: string; row: number }): string =>
  sheet ? `${sheet}, row ${row}` : `Row ${row}`;

const listing = (title: string, items: string[]): string[] =>
  items.length > 0 ? [`${title}: ${items.join(', ')}`] : [];

function layoutLines({ sheets, columns, skippedRows, notStudents }: ImportResult): string[] {
  const skipped = sheets.reasons.map((it) => `${it.sheet} (${it.reason.replace('_', ' ')})`);
  return [
    ...listing('Sheets read', sheets.read),
    ...listing('Sheets skipped', skipped),
    ...listing('Columns used', columns.used),
    ...listing('Columns ignored', columns.ignored),
    ...skippedRows.map((it) => `${placeText(it)}: skipped: ${it.text}`),
    ...(notStudents ? [`Users left out, as their role is not student: ${notStudents}`] : []),
  ];
}

function changeLines({ changes }: ImportResult, action: string): string[] {
  const lines = changes
    .filter((it) => it.action === action)
    .map(({ key, name, fields }) => {
      const who = name.startsWith(key) ? name : `${key} ${name}`;
      return `${action}: ${who}${fields ? ` (${fields.join(', ')})` : ''}`;
    });
  return lines.length < MOST_NAMED
    ? lines
    : [...lines, `${action}: only these ${MOST_NAMED} are named`];
}

/** A dry run names every change. A real one names only those who lost their access. */
function printImport(result: ImportResult, isDry: boolean): void {
  const { created, updated, unchanged, deactivated, rejected, overruled, spared = [] } = result;
  const actions = isDry ? ['created', 'updated', 'deactivated'] : ['deactivated'];
  const totals = { created, updated, unchanged, deactivated, rejected: rejected.length };
  const lines = [
    ...layoutLines(result),
    ...actions.flatMap((action) => changeLines(result, action)),
    ...spared.map(({ key, name }) => `kept, as added by hand: ${key} ${name}`),
    ...overruled.map((it) => `${placeText(it)}: overruled: ${it.reason}`),
    ...rejected.map((it) => `${placeText(it)}: ${it.reason}`),
    `${countsText(totals)}.`,
  ];
  for (const line of lines) console.log(printable(line));
  if (isDry) console.log('This was a dry run. Nothing was stored.');
}

function withColumn(text: string, earlier: ImportOptions['column']): ImportOptions['column'] {
  const [, heading, field] = /^(.+)=(\w*)$/s.exec(text) ?? [];
  if (!heading) throw new InvalidArgumentError('Write it like "Cód. do aluno=matricula".');
  return { ...earlier, [heading]: field || null };
}

async function importFile(things: Things, file: string, options: ImportOptions): Promise<void> {
  const { dryRun = false, json, column, ...others } = options;
  const query = asQuery({ dryRun, columns: column && JSON.stringify(column), ...others });
  const body = new Blob([await readFile(file).catch(cannotRead(file))]);
  const result = await server().post(`/${things}/import`, { query, body });
  if (json) printJson(result);
  else printImport(result, dryRun);
  if (result.rejected.length > 0) process.exitCode = 2;
}

export function addImportCommands(program: Command): void {
  const imports = program
    .command('import')
    .description('create and update from a CSV or XLSX file');
  const importCommand = (things: Things): Command =>
    imports
      .command(things)
      .description(`import ${things}; exits with 2 if a row was rejected`)
      .argument('<file>')
      .option('--dry-run', 'say what would change, and store nothing')
      .option(
        '--column <heading=field>',
        'say what a column holds, or with no field ignore it; may be repeated',
        withColumn,
      )
      .option('--json', 'print the reply as JSON')
      .action((file: string, options: ImportOptions) => importFile(things, file, options));

  importCommand('students')
    .option(
      '--deactivate-missing <most>',
      'deactivate students who are not in the file, unless there are more than this',
    )
    .option('--matricula-field <name>', 'the column of a OneRoster bundle that is the matrícula');
  importCommand('rooms');

  const exports = program.command('export').description('write a file that can be imported');
  for (const things of ['students', 'rooms'] as const) {
    exports
      .command(things)
      .description(`export ${things}`)
      .option('--search <words>', 'only those that match')
      .option('-o, --output <file>', 'instead of standard output; XLSX if it ends in .xlsx')
      .action(async ({ search, output }: { search?: string; output?: string }) => {
        const format = output?.toLowerCase().endsWith('.xlsx') ? 'xlsx' : undefined;
        const query = asQuery({ q: search, format });
        await download(await server().send('get', `/${things}/export`, { query }), output);
      });
  }
}
