import { clock, message, Problem, type Database } from '@catraca/platform';
import { Class } from '../classes/class.entity.js';
import { Listing } from '../sources/listing.entity.js';
import type { OfferedClass } from '../sources/offer.js';
import type { FileContext, TimetableFile } from './timetable-file.js';

export interface Missing {
  classes: Class[];
  /** Withdraws the meetings that they still have to come. */
  offers: OfferedClass[];
}

function refuseWithdrawal(file: TimetableFile, count: number, most: number): void {
  if (file.incomplete.has('') || file.classes.size === 0) {
    const text =
      'The file is empty, or a row has no readable class, so it cannot say which classes are gone.';
    throw new Problem(409, 'incomplete_timetable', text);
  }
  if (count <= most) return;
  const text = `${count} classes are missing from the file, which is more than ${most}. Nothing was stored.`;
  throw new Problem(
    409,
    'too_many_missing',
    message('too_many_classes_missing', text, { count, most }),
  );
}

/**
 * The classes that this source listed before, in the file's days to come, and lists no longer. A file
 * may be one department's, so they are withdrawn only if the import is told that it lists them all.
 */
export async function findMissing(
  database: Database,
  file: TimetableFile,
  { query, window, room }: FileContext,
): Promise<Missing> {
  const start = Math.max(clock.now(), window.start, file.span?.start ?? 0);
  const end = Math.min(window.end, file.span?.end ?? 0);
  const listed = await database.read((session) =>
    session.select(
      Class,
      `WHERE id IN (SELECT classId FROM ${session.table(Listing)} WHERE source = ? ` +
        'AND startsAt >= ? AND startsAt < ? AND roomIds LIKE ?) ORDER BY codeKey',
      [file.source, start, end, `%${room?.id ?? ''}%`],
    ),
  );
  const isInFile = (key: string): boolean => file.classes.has(key) || file.incomplete.has(key);
  const classes = listed.filter(
    (it) => !isInFile(it.codeKey) && !isInFile(it.sharedKey ?? it.codeKey),
  );
  if (query.withdrawMissing === undefined) return { classes, offers: [] };
  refuseWithdrawal(file, classes.length, query.withdrawMissing);
  const drops = ({ startsAt, roomIds }: Listing): boolean =>
    startsAt >= start && startsAt < end && (!room || roomIds.includes(room.id));
  return { classes, offers: classes.map(({ code }) => ({ code, meetings: [], drops })) };
}
