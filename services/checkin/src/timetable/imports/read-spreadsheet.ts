import { pacer } from '@catraca/calendar';
import { instantOf, type Interval } from '@catraca/events';
import {
  cellProblem,
  clock,
  fieldErrorsOf,
  fieldsMessage,
  idsOf,
  message,
  MINUTE_MS,
  WORDING,
  type Database,
} from '@catraca/platform';
import type { TableRow } from '@catraca/tables';
import { z } from 'zod';
import { identifierCell } from '../../campus/imports/cells.js';
import type { Place } from '../../campus/imports/import-kind.js';
import { placeOf } from '../../campus/imports/import-run.js';
import { classCodeField, classKey, classNameField } from '../classes/classes.js';
import type { NamedTeacher } from '../classes/teachers.js';
import { dateOf, daysIn, widened } from '../days.js';
import { sortedRooms } from '../meetings/places.js';
import { readSlotTable, type SlotTable } from '../slots/slot-table.js';
import { noSuchRooms } from '../sources/calendar-offer.js';
import { clockOf, type Listing } from '../sources/listing.entity.js';
import type { OfferedClass } from '../sources/offer.js';
import type { FoundRoom } from '../sources/room-finder.js';
import { classCodeOf } from './cells/class-code.js';
import { DateOrder } from './cells/dates.js';
import { isSigaaCode } from './cells/schedule.js';
import { TeacherFinder } from './cells/teachers.js';
import { daysOf, readRow, type DatedPattern } from './read-row.js';
import { TimetableFile, type FileContext } from './timetable-file.js';
import { openTimetable, type TimetableField } from './timetable-table.js';

type Row = TableRow<TimetableField>;

const SOURCE = 'spreadsheet';

export const NO_ROOM = message(
  'meeting_has_no_room',
  'It has no room, so no scan counts for its meetings.',
);
const NO_DAY = message('row_has_no_day', 'None of its days of the week falls between its dates.');
const READ_AS_RANGE = message(
  'days_read_as_range',
  'was read as every day from the first to the last. For those two alone, put a comma between them',
);

const namesSchema = z.object({
  class: identifierCell.pipe(classCodeField),
  name: classNameField.optional(),
});

/**
 * A file replaces what earlier ones said of a class in its dates. If it shortens a term, the ends that
 * it cuts off go too, but not the weeks that have passed, nor another term of the same code.
 */
function replaces({ start, end }: Interval, listing: Listing, now: number): boolean {
  const { startsAt, seriesFrom, seriesUntil } = listing;
  const [from, until] = [seriesFrom ?? startsAt, seriesUntil ?? listing.endsAt];
  if (from >= end || until <= start) return false;
  return startsAt >= start || from > now;
}

class SpreadsheetReader {
  /** The dates of each class's rows. */
  private readonly spans = new Map<string, Interval>();

  constructor(
    private readonly context: FileContext,
    private readonly table: SlotTable,
    private readonly teachers: TeacherFinder,
    private readonly isMonthFirst: boolean,
  ) {}

  readonly covers = (listing: Listing, key: string): boolean => {
    const { window, room } = this.context;
    const span = this.spans.get(key);
    const isInWindow = listing.startsAt >= window.start && listing.startsAt < window.end;
    const isInRoom = !room || listing.roomIds.includes(room.id);
    return span !== undefined && isInWindow && isInRoom && replaces(span, listing, clock.now());
  };

  read(file: TimetableFile, { cells, problem, isMisaligned }: Row, place: Place): void {
    const { query, room } = this.context;
    const code = isMisaligned ? '' : classCodeOf(cells);
    if (problem) return file.reject(place, code, problem);
    const name = cells.name === '' ? undefined : cells.name;
    const { error } = namesSchema.safeParse({ class: code, name }, WORDING);
    if (error) return file.reject(place, code, fieldsMessage(fieldErrorsOf(error)));

    const { rooms, unmatched } = room
      ? { rooms: [room], unmatched: [] }
      : this.context.rooms.find(cells.room ?? '');
    for (const it of unmatched) file.unmatchedRooms.add(it);
    const patterns = readRow(cells, {
      ...query,
      slots: this.table.slots,
      isMonthFirst: this.isMonthFirst,
    });
    if (!Array.isArray(patterns)) return file.reject(place, code, patterns);
    if (unmatched.length > 0 && rooms.length === 0)
      return file.reject(place, code, noSuchRooms(unmatched));
    if (patterns.every((it) => daysOf(it).length === 0)) return file.reject(place, code, NO_DAY);

    if (unmatched.length > 0) file.warn(place, noSuchRooms(unmatched));
    if (rooms.length === 0) file.warn(place, NO_ROOM);
    if (patterns.some((it) => it.isDoubtful)) file.warn(place, cellProblem('days', READ_AS_RANGE));
    file.usedDefaultSlots ||=
      this.table.version === 0 && !cells.starts && isSigaaCode(cells.schedule ?? '');

    const [first, last] = [query.from, query.to].map((it) => (it ? Date.parse(it) : undefined));
    const meetings = patterns.map((it) => [it, daysOf(it, first, last)] as const);
    if (meetings.every(([, days]) => days.length === 0)) {
      file.outsideDates += 1;
      return;
    }
    const offered = file.classNamed(code);
    const teachers = this.describe(file, offered, cells, place);
    for (const [pattern, days] of meetings)
      this.addMeetings(file, offered, pattern, days, { rooms, teachers });
  }

  /** Names the class, and returns the row's teachers. */
  private describe(
    file: TimetableFile,
    offered: OfferedClass,
    cells: Row['cells'],
    place: Place,
  ): NamedTeacher[] {
    const { name, teacher } = cells;
    if (name) offered.name ??= name;
    if (name && name !== offered.name) {
      const { code, name: first } = offered;
      const text = `An earlier row calls class ${code} "${first}", and both are stored as that one class. If they are two, give each its own code.`;
      file.warn(place, message('class_named_twice', text, { code, first }));
    }
    const named = teacher ? this.teachers.find(teacher) : [];
    for (const it of named) if (!this.teachers.hasAccount(it)) file.unmatchedTeachers.add(it.label);
    return named;
  }

  private addMeetings(
    file: TimetableFile,
    offered: OfferedClass,
    { starts, ends, from, to }: DatedPattern,
    days: number[],
    { rooms, teachers }: { rooms: FoundRoom[]; teachers: NamedTeacher[] },
  ): void {
    const zone = rooms[0]?.timeZone ?? this.context.campusZone;
    const series = daysIn(zone, dateOf(from), dateOf(to));
    const key = classKey(offered.code);
    this.spans.set(key, widened(this.spans.get(key), series));
    file.span = widened(file.span, series);
    const roomIds = sortedRooms(idsOf(rooms));
    const common = { roomIds, cancelled: false, series, clock: rooms[0] && clockOf(rooms[0]) };
    const keyPrefix = `${SOURCE} ${key} ${roomIds.join()} ${starts} ${ends} `;
    for (const day of days) {
      const startsAt = instantOf(day + starts * MINUTE_MS, zone);
      const end = instantOf(day + ends * MINUTE_MS, zone);
      // The hour that the clocks skip may swallow a meeting's start.
      const endsAt = end > startsAt ? end : startsAt + (ends - starts) * MINUTE_MS;
      file.add(offered, {
        key: keyPrefix + day,
        startsAt,
        endsAt,
        teachers,
        ...common,
      });
    }
  }
}

export async function readSpreadsheet(
  database: Database,
  bytes: Buffer,
  context: FileContext,
): Promise<TimetableFile> {
  const table = await openTimetable(bytes, context.query.columns, context.room !== undefined);
  const order = new DateOrder();
  for await (const { cells } of table.rows())
    for (const it of [cells.from, cells.to, cells.date]) order.note(it);
  const [slots, teachers] = await database.read((session) =>
    Promise.all([readSlotTable(session), TeacherFinder.open(session)]),
  );
  const reader = new SpreadsheetReader(context, slots, teachers, order.isMonthFirst);
  const file = new TimetableFile('spreadsheet', SOURCE, table.layout, reader.covers);
  const pace = pacer();
  for await (const row of table.rows()) {
    reader.read(file, row, placeOf(table, row));
    await pace();
  }
  return file;
}
