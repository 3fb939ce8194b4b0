import { readFile } from 'node:fs/promises';
import type { ImportResult } from '@catraca/api-client';
import { InvalidArgumentError, type Command } from 'commander';
import { asQuery } from '../client.js';
import { cannotRead } from '../command-error.js';
import { printable, printJson } from '../output.js';

type Layout = Pick<ImportResult, 'sheets' | 'columns' | 'skippedRows' | 'notStudents'>;

interface ImportOptions {
  dryRun?: boolean;
  json?: boolean;
  column?: Record<string, string | null>;
}

interface Importer<Result> {
  /** The command's own options are in the query too. */
  send(upload: { query: object; body: Blob }): Promise<Result>;
  linesOf(result: Result, isDry: boolean): string[];
}

export const placeText = ({ sheet, row }: { sheet?: string; row: number }): string =>
  sheet ? `${sheet}, row ${row}` : `Row ${row}`;

export const listing = (title: string, items: string[]): string[] =>
  items.length > 0 ? [`${title}: ${items.join(', ')}`] : [];

export function layoutLines({ sheets, columns, skippedRows, notStudents }: Layout): string[] {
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

function withColumn(text: string, earlier: ImportOptions['column']): ImportOptions['column'] {
  const [, heading, field] = /^(.+)=(\w*)$/s.exec(text) ?? [];
  if (!heading) throw new InvalidArgumentError('Write it like "Cód. do aluno=matricula".');
  return { ...earlier, [heading]: field || null };
}

/** Adds `import THINGS <file>`, with the options that every import has. */
export function addFileCommand<Result extends Pick<ImportResult, 'rejected'>>(
  imports: Command,
  things: string,
  importer: Importer<Result>,
): Command {
  return imports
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
    .action(async (file: string, options: ImportOptions) => {
      const { dryRun = false, json, column, ...others } = options;
      const query = asQuery({ dryRun, columns: column && JSON.stringify(column), ...others });
      const body = new Blob([await readFile(file).catch(cannotRead(file))]);
      const result = await importer.send({ query, body });
      if (result.rejected.length > 0) process.exitCode = 2;
      if (json) return printJson(result);
      for (const line of importer.linesOf(result, dryRun)) console.log(printable(line));
      if (dryRun) console.log('This was a dry run. Nothing was stored.');
    });
}
