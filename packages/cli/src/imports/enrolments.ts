import type { EnrolmentResult } from '@catraca/api-client';
import type { Command } from 'commander';
import { server } from '../client.js';
import { countsText } from '../output.js';
import { addFileCommand, layoutLines, listing, placeText } from './file-command.js';

const who = (it: EnrolmentResult['missing'][number]): string =>
  `${it.key} (${it.name}) in ${it.class}`;

/** A dry run names every change. A real one names only the enrolments that ended. */
function linesOf(result: EnrolmentResult, isDry: boolean): string[] {
  const { created, updated, unchanged, ended, neverEnrolled, rejected, bundle } = result;
  const changes = result.changes.filter((it) => isDry || it.action === 'ended');
  const notes = [...result.warnings, ...result.overruled, ...rejected];
  return [
    ...layoutLines(result),
    ...changes.map((it) => `${it.action}: ${who(it)}`),
    ...listing(`Missing from the file (${result.missingCount})`, result.missing.map(who)),
    ...listing('Missing, but enrolled by hand or by a connection', result.spared.map(who)),
    ...listing('Classes not found', result.unmatchedClasses),
    ...listing('Students not found', result.unmatchedStudents),
    ...notes.map((it) => `${placeText(it)}: ${it.reason}`),
    ...(neverEnrolled > 0 ? [`Left a class that they were not in: ${neverEnrolled}`] : []),
    ...(bundle
      ? [
          `Classes created: ${bundle.classesCreated}. ` +
            `Teachers added: ${bundle.teachersAdded}, removed: ${bundle.teachersRemoved}.`,
        ]
      : []),
    `Enrolments: ${countsText({ created, updated, unchanged, ended })}. Rows rejected: ${rejected.length}.`,
  ];
}

export function addEnrolmentImport(imports: Command): void {
  addFileCommand(imports, 'enrolments', {
    send: (upload) => server().post('/enrolments/import', upload),
    linesOf,
  })
    .option('--class <code>', 'the class of the rows that name none')
    .option(
      '--end-missing <most>',
      "end the enrolments of its classes' students who are not in the file, unless there are more than this",
    )
    .option('--matricula-field <name>', 'the column of a OneRoster bundle that is the matrícula')
    .option('--class-field <name>', "the column of a OneRoster bundle that is a class's code");
}
