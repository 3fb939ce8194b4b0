import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { Client, query } from '../client.js';
import { CommandError } from '../command-error.js';
import { download } from '../download.js';
import { printable, printJson } from '../output.js';

interface ImportOptions {
  dryRun?: boolean;
  json?: boolean;
  deactivateMissing?: string;
  matriculaField?: string;
}

interface ImportResult {
  created: number;
  updated: number;
  unchanged: number;
  deactivated?: number;
  rejected: { row: number; reason: string }[];
}

function printResult({ rejected, ...counts }: ImportResult, isDry: boolean): void {
  for (const { row, reason } of rejected) console.log(`Row ${row}: ${printable(reason)}`);
  const parts = Object.entries({ ...counts, rejected: rejected.length });
  console.log(`${parts.map(([outcome, count]) => `${count} ${outcome}`).join(', ')}.`);
  if (isDry) console.log('This was a dry run. Nothing was stored.');
}

async function importFile(things: string, file: string, options: ImportOptions): Promise<void> {
  const { dryRun = false, json, ...others } = options;
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new CommandError(`Cannot read ${file} (${error.code}).`);
  });
  const result = await Client.fromEnvironment().json<ImportResult>(
    'POST',
    `/${things}/import${query({ dryRun: String(dryRun), ...others })}`,
    new Blob([bytes]),
    { 'content-type': 'application/octet-stream' },
  );
  if (json) printJson(result);
  else printResult(result, dryRun);
  if (result.rejected.length > 0) process.exitCode = 2;
}

export function addImportCommands(program: Command): void {
  const imports = program
    .command('import')
    .description('create and update from a CSV or XLSX file');
  const importCommand = (things: string): Command =>
    imports
      .command(things)
      .description(`import ${things}; exits with 2 if a row was rejected`)
      .argument('<file>')
      .option('--dry-run', 'say what would change, and store nothing')
      .option('--json', 'print the reply as JSON')
      .action((file: string, options: ImportOptions) => importFile(things, file, options));

  importCommand('students')
    .option(
      '--deactivate-missing <most>',
      'deactivate students who are not in the file, unless there are more than this',
    )
    .option('--matricula-field <name>', 'the column of a OneRoster bundle that is the matrícula');
  importCommand('rooms');

  const exports = program.command('export').description('write a CSV file that can be imported');
  for (const things of ['students', 'rooms']) {
    exports
      .command(things)
      .description(`export ${things}`)
      .option('--search <words>', 'only those that match')
      .option('-o, --output <file>', 'instead of standard output')
      .action(async ({ search, output }: { search?: string; output?: string }) => {
        const route = `/${things}/export${query({ q: search })}`;
        await download(await Client.fromEnvironment().send('GET', route), output);
      });
  }
}
