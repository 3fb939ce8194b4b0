import type { TimetableResult } from '@catraca/api-client';
import type { Command } from 'commander';
import { server } from '../client.js';
import { CommandError } from '../command-error.js';
import { countsText } from '../output.js';
import { addFileCommand, layoutLines, listing, placeText } from './file-command.js';

const DEFAULT_SLOTS =
  'SIGAA codes were read with the default slot table. Check it in the console, under Timetable.';

function clashLine(clash: TimetableResult['doubleBooked'][number]): string {
  const { room, classes, times, startsAt, timeZone } = clash;
  const first = new Date(startsAt).toLocaleString('sv', { timeZone }).slice(0, 16);
  return `double-booked: ${room} by ${classes.join(' and ')} (${times}, from ${first})`;
}

/** A dry run names every change. A real one names only the classes that lost meetings. */
function linesOf(result: TimetableResult, isDry: boolean): string[] {
  const { created, updated, unchanged, rejected, outsideDates } = result;
  const changes = result.changes.filter((it) => isDry || it.meetings.withdrawn > 0);
  return [
    ...layoutLines(result),
    ...changes.map((it) => `${it.action}: ${it.key} (meetings: ${countsText(it.meetings)})`),
    ...result.doubleBooked.map(clashLine),
    ...listing(
      'Classes missing from the file',
      result.missing.map((it) => it.key),
    ),
    ...listing('New terms of a code, each with its own students and register', result.newTerms),
    ...listing('Rooms not found', result.unmatchedRooms),
    ...listing('Teachers with no account yet', result.unmatchedTeachers),
    ...result.warnings.map((it) => `${placeText(it)}: warning: ${it.reason}`),
    ...rejected.map((it) => `${placeText(it)}: ${it.reason}`),
    ...(outsideDates > 0 ? [`Rows or events outside the dates: ${outsideDates}`] : []),
    ...(result.usedDefaultSlots ? [DEFAULT_SLOTS] : []),
    `Classes: ${countsText({ created, updated, unchanged })}. Rows rejected: ${rejected.length}.`,
    `Meetings: ${countsText(result.meetings)}.`,
  ];
}

async function send({ query, body }: { query: object; body: Blob }): Promise<TimetableResult> {
  const { room: code, ...others } = query as { room?: string };
  const client = server();
  const [room] = code === undefined ? [] : await client.all('/rooms', { query: { code } });
  if (code !== undefined && !room) throw new CommandError(`No room has the code ${code}.`);
  return client.post('/timetable/import', { query: { ...others, roomId: room?.id }, body });
}

export function addTimetableImport(imports: Command): void {
  addFileCommand(imports, 'timetable', { send, linesOf })
    .description(
      'import classes and meetings, also from iCalendar; exits with 2 if a row was rejected',
    )
    .option('--from <date>', 'the first day to import, such as 2026-03-02')
    .option('--to <date>', 'the last; a rule with no end needs it')
    .option('--room <code>', 'put every meeting in this room')
    .option(
      '--withdraw-missing <most>',
      'withdraw the coming meetings of classes that are not in the file, unless there are more than this',
    );
}
