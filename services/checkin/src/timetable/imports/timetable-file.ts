import { CALENDAR_LIMITS, tooManyMeetings } from '@catraca/calendar';
import type { Interval } from '@catraca/events';
import { HOUR_MS, rowNote, type Message, type RowNote } from '@catraca/platform';
import type { TableLayout } from '@catraca/tables';
import { MOST_NAMED, type Place } from '../../campus/imports/import-kind.js';
import { classKey } from '../classes/classes.js';
import type { Listing } from '../sources/listing.entity.js';
import type { OfferedClass, OfferedMeeting } from '../sources/offer.js';
import type { FoundRoom, RoomFinder } from '../sources/room-finder.js';
import type { TimetableQuery, TimetableResult } from './import.schemas.js';

/** What the readers of both formats are given. */
export interface FileContext {
  query: TimetableQuery;
  rooms: RoomFinder;
  /** The room that the import was told to use. */
  room?: FoundRoom;
  campusZone: string;
  /** From `from` to `to`, or without bound. */
  window: Interval;
}

const SAME_DAY_MS = 12 * HOUR_MS;

/** A spreadsheet or a calendar that has been read to its end: what it offers, and what it could not. */
export class TimetableFile {
  /** By `classKey`. */
  readonly classes = new Map<string, OfferedClass>();
  readonly rejected: RowNote[] = [];
  readonly warnings: RowNote[] = [];
  readonly unmatchedRooms = new Set<string>();
  readonly unmatchedTeachers = new Set<string>();
  /** The keys of classes with a rejected row. An empty one stands for a row that may be any class's. */
  readonly incomplete = new Set<string>();
  /** The days that the file speaks of. */
  span: Interval | undefined;
  outsideDates = 0;
  usedDefaultSlots = false;
  private meetings = 0;

  constructor(
    readonly format: TimetableResult['format'],
    readonly source: string,
    readonly layout: TableLayout,
    /** Whether the file would list this meeting of this class, if it were still to be. */
    private readonly covers: (listing: Listing, classKey: string) => boolean,
  ) {}

  classNamed(code: string): OfferedClass {
    const key = classKey(code);
    const known = this.classes.get(key);
    if (known) return known;
    const meetings: OfferedMeeting[] = [];
    // What a rejected row would have listed must stay, unless another row takes its place that day.
    const isAccountedFor = ({ startsAt }: Listing): boolean =>
      !(this.incomplete.has(key) || this.incomplete.has('')) ||
      meetings.some((it) => Math.abs(it.startsAt - startsAt) < SAME_DAY_MS);
    const drops = (it: Listing): boolean => this.covers(it, key) && isAccountedFor(it);
    // A calendar speaks of all its days, and a spreadsheet only of each class's own.
    const period = this.format === 'calendar' ? this.span : undefined;
    const added = { code, meetings, drops, period };
    this.classes.set(key, added);
    return added;
  }

  add({ code, meetings }: OfferedClass, meeting: OfferedMeeting): void {
    const { meetingsOfEvent: mostOfClass, meetings: most } = CALENDAR_LIMITS;
    if (meetings.push(meeting) > mostOfClass) throw tooManyMeetings(mostOfClass, code);
    if ((this.meetings += 1) > most) throw tooManyMeetings(most);
  }

  reject(place: Place, code: string, reason: Message): void {
    this.rejected.push(rowNote(place, reason));
    this.incomplete.add(classKey(code));
  }

  warn(place: Place, reason: Message): void {
    if (this.warnings.length < MOST_NAMED) this.warnings.push(rowNote(place, reason));
  }
}
