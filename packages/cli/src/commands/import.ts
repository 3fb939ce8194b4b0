import type { ImportResult } from '@catraca/api-client';
import type { Command } from 'commander';
import { asQuery, server } from '../client.js';
import { download } from '../export-data.js';
import { addEnrolmentImport } from '../imports/enrolments.js';
import { addFileCommand, layoutLines, placeText } from '../imports/file-command.js';
import { addTimetableImport } from '../imports/timetable.js';
import { countsText } from '../output.js';

type Things = 'students' | 'rooms';

/** The server names no more than this for each action. */
const MOST_NAMED = 1000;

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
function linesOf(result: ImportResult, isDry: boolean): string[] {
  const { created, updated, unchanged, deactivated, rejected, overruled, spared = [] } = result;
  const actions = isDry ? ['created', 'updated', 'deactivated'] : ['deactivated'];
  const totals = { created, updated, unchanged, deactivated, rejected: rejected.length };
  return [
    ...layoutLines(result),
    ...actions.flatMap((action) => changeLines(result, action)),
    ...spared.map(({ key, name }) => `kept, as added by hand: ${key} ${name}`),
    ...overruled.map((it) => `${placeText(it)}: overruled: ${it.reason}`),
    ...rejected.map((it) => `${placeText(it)}: ${it.reason}`),
    `${countsText(totals)}.`,
  ];
}

export function addImportCommands(program: Command): void {
  const imports = program
    .command('import')
    .description('create and update from a CSV or XLSX file');
  const importCommand = (things: Things): Command =>
    addFileCommand(imports, things, {
      send: (upload) => server().post(`/${things}/import`, upload),
      linesOf,
    });

  importCommand('students')
    .option(
      '--deactivate-missing <most>',
      'deactivate students who are not in the file, unless there are more than this',
    )
    .option('--matricula-field <name>', 'the column of a OneRoster bundle that is the matrícula');
  importCommand('rooms');
  addTimetableImport(imports);
  addEnrolmentImport(imports);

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
