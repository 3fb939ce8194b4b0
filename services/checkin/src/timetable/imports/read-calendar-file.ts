import { isCalendar, pacer, readCalendar, type Calendar } from '@catraca/calendar';
import type { Interval } from '@catraca/events';
import { DAY_MS, groupBy, message, type Database, type Message } from '@catraca/platform';
import { Archive, isArchive, TableError, type TableLayout } from '@catraca/tables';
import { MOST_NAMED } from '../../campus/imports/import-kind.js';
import { classKey } from '../classes/classes.js';
import { widened } from '../days.js';
import { classesOfTitles, noSuchRooms, placeEvent } from '../sources/calendar-offer.js';
import type { Listing } from '../sources/listing.entity.js';
import { NO_ROOM } from './read-spreadsheet.js';
import { TimetableFile, type FileContext } from './timetable-file.js';

const NO_LAYOUT: TableLayout = {
  columns: { used: [], ignored: [], fields: [] },
  sheets: { read: [], skipped: [], reasons: [] },
  skippedRows: [],
};

/** The calendar in a file, which Google wraps in a ZIP. Undefined for anything else. */
export async function calendarIn(bytes: Buffer): Promise<Buffer | undefined> {
  if (!isArchive(bytes)) return isCalendar(bytes) ? bytes : undefined;
  const archive = await Archive.open(bytes);
  const [path, other] = archive.paths.filter((it) => /^(?!__MACOSX).*\.ics$/i.test(it));
  if (other) {
    const text = 'The ZIP holds several calendars. Unpack it, and import those that you need.';
    throw new TableError('unreadable', message('several_calendars', text));
  }
  return path ? archive.read(path) : undefined;
}

function titled(title: string, problem: Message): Message {
  return title
    ? message('event_problem', `${title}: ${problem.text}`, { title, problem })
    : problem;
}

/** TimeEdit ends a calendar's name with the day of the export. */
const sourceOf = ({ name }: Calendar): string =>
  `calendar ${name.replace(/-\d{8}$/, '')}`.slice(0, 200).toWellFormed();

export async function readCalendarFile(
  database: Database,
  bytes: Buffer,
  context: FileContext,
): Promise<TimetableFile> {
  const { query, room, window, campusZone } = context;
  const calendar = await readCalendar(bytes, { ...query, timeZone: room?.timeZone ?? campusZone });
  const { events, skipped } = calendar;
  const titles = [...events, ...skipped].map((it) => it.title);
  const classes = await database.read((session) => classesOfTitles(session, titles));

  // Where the import has no dates, the calendar speaks of the days that it covers.
  const starts = events.reduce<Interval | undefined>(
    (all, it) => widened(all, { start: it.startsAt - DAY_MS / 2, end: it.endsAt + DAY_MS / 2 }),
    undefined,
  );
  const span = {
    start: query.from ? window.start : (starts?.start ?? 0),
    end: query.to ? window.end : (starts?.end ?? 0),
  };
  const covers = ({ startsAt, roomIds }: Listing): boolean =>
    startsAt >= span.start && startsAt < span.end && (!room || roomIds.includes(room.id));
  const skippedRows = skipped
    .filter((it) => !it.isFaulty)
    .slice(0, MOST_NAMED)
    .map((it) => ({ row: it.line, text: it.title }));
  const file = new TimetableFile(
    'calendar',
    sourceOf(calendar),
    { ...NO_LAYOUT, skippedRows },
    covers,
  );
  Object.assign(file, { span, outsideDates: calendar.outside });
  for (const { line, title, reason } of skipped.filter((it) => it.isFaulty)) {
    file.reject({ row: line }, classes.get(title)?.code ?? '', titled(title, reason));
  }

  const pace = pacer();
  for (const [line, own] of groupBy(events, (it) => it.line)) {
    await pace();
    for (const [at, event] of own.entries()) {
      const { title } = event;
      const { code = '', name } = classes.get(title) ?? {};
      // Files that people write by hand have no name, and the same few UIDs.
      const keyPrefix = `${file.source} ${calendar.name ? '' : classKey(code)} `;
      const placed = placeEvent(event, { ...context, keyPrefix });
      for (const it of placed.unmatched) file.unmatchedRooms.add(it);
      if ('reason' in placed) {
        file.reject({ row: line }, code, titled(title, placed.reason));
        break;
      }
      const doubt =
        placed.unmatched.length > 0
          ? noSuchRooms(placed.unmatched)
          : placed.meeting.roomIds.length === 0 && NO_ROOM;
      if (doubt && at === 0) file.warn({ row: line }, titled(title, doubt));
      const offered = file.classNamed(code);
      offered.name ??= name;
      file.add(offered, placed.meeting);
    }
  }
  file.rejected.sort((a, b) => a.row - b.row);
  return file;
}
