import { instantOf } from '@catraca/events';
import { DAY_MS, groupBy, message, type Message } from '@catraca/platform/basics';
import {
  CALENDAR_LIMITS,
  EventFault,
  tooManyMeetings,
  type Calendar,
  type CalendarDates,
} from './calendar.js';
import { firstOf, readComponents, textOf, type Component } from './components.js';
import { readEvent, startOf, titleOf, type TimedEvent } from './event.js';
import { pacer } from './pace.js';
import { Expander } from './rules.js';
import {
  applyOverride,
  expandEvent,
  instantOfEvent,
  repeats,
  type Occurrences,
  type Reading,
} from './series.js';
import { Zones } from './zones.js';

const ALL_DAY = message(
  'event_all_day',
  'It lasts all day, so it is no meeting. For a holiday, add a closure.',
);
const NOT_AN_EVENT = message('event_is_none', 'It is a task or a note, and no meeting.');

const sequenceOf = (event: Component): number => parseInt(textOf(event, 'SEQUENCE')) || 0;
const isOverride = (event: Component): boolean => firstOf(event, 'RECURRENCE-ID') !== undefined;

/** A lower SEQUENCE is an earlier draft. With the same one, UniTime lists a class's surplus meetings. */
function latestOf(events: Component[]): Component[] {
  const latest = events.reduce((most, it) => Math.max(most, sequenceOf(it)), 0);
  return events.filter((it) => sequenceOf(it) === latest);
}

/** Gathers a calendar from the events of one UID at a time. */
class Collector {
  readonly found: Omit<Calendar, 'name'> = { events: [], skipped: [], outside: 0 };
  private readonly reading: Reading;
  private readonly pace = pacer();
  /** The wall times between which meetings are wanted, and the same as instants. */
  private readonly walls: number[];
  private readonly instants: number[];

  constructor(
    components: Component[],
    { from = '2000-01-01', to, timeZone = 'UTC' }: CalendarDates,
    private readonly isCancellation: boolean,
  ) {
    const end = Date.parse(to ?? '2099-12-30') + DAY_MS;
    this.walls = [Date.parse(from), end];
    this.instants = this.walls.map((it) => instantOf(it, timeZone));
    const [expander, last] = [new Expander(), end + 2 * DAY_MS];
    const zones = new Zones(components, expander, last);
    this.reading = { zones, expander, last, allowsEndless: to !== undefined };
  }

  skip(event: Component, reason: Message, isFaulty = false): void {
    this.found.skipped.push({ line: event.line, title: titleOf(event), reason, isFaulty });
  }

  async add(uid: string, events: Component[]): Promise<void> {
    const originals = latestOf(events.filter((it) => !isOverride(it)));
    const main = originals.find(repeats) ?? originals[0];
    const overrides = events.filter(isOverride).sort((a, b) => sequenceOf(a) - sequenceOf(b));
    // Only an event that stands alone can be known by its UID once it has moved.
    const isAlone = events.every((it) => !repeats(it) && !isOverride(it)) && originals.length === 1;
    const keys = new Set<string>();
    for (const source of main ? originals : overrides.slice(0, 1)) {
      await this.pace();
      try {
        const own = source === main || !main ? overrides : [];
        const occurrences = await this.occurrencesOf(main && source, own);
        if (occurrences)
          this.keep(source, occurrences, (at) => (isAlone ? uid : `${uid} ${at}`), keys);
      } catch (error) {
        if (!(error instanceof EventFault)) throw error;
        this.skip(source, error.said, true);
      }
    }
  }

  /** Undefined if the event has been accounted for already. */
  private async occurrencesOf(
    source: Component | undefined,
    overrides: Component[],
  ): Promise<Occurrences | undefined> {
    const { reading } = this;
    let series: TimedEvent | undefined;
    let occurrences: Occurrences = new Map();
    if (source) {
      const { wall, isDate } = startOf(source);
      const isEarly = wall < (this.walls[0] ?? 0) - 2 * DAY_MS && !repeats(source);
      // What is wrong with an event of another year, such as its zone, is no concern.
      if (overrides.length === 0 && (isEarly || wall > reading.last)) return occurrences;
      if (isDate) this.skip(source, ALL_DAY);
      else series = await readEvent(source, reading.zones);
      if (series) occurrences = await expandEvent(source, series, reading);
    }
    for (const override of overrides) {
      await this.pace();
      const id = firstOf(override, 'RECURRENCE-ID');
      if (id) await applyOverride(occurrences, override, id, series, reading);
      if (startOf(override).isDate) this.skip(override, ALL_DAY);
    }
    return series || occurrences.size > 0 ? occurrences : undefined;
  }

  private keep(
    source: Component,
    occurrences: Occurrences,
    keyOf: (original: number) => string,
    keys: Set<string>,
  ): void {
    const { events } = this.found;
    const title = titleOf(source);
    let count = 0;
    for (const [original, event] of occurrences) {
      const { line, location, length } = event;
      const [startsAt, isFloating] = [instantOfEvent(event), !event.zone];
      const [first = 0, end = 0] = isFloating ? this.walls : this.instants;
      if (startsAt < first || startsAt >= end) continue;
      // A writer that gives all its events one UID may have two at once.
      const key = keys.has(keyOf(original))
        ? `${keyOf(original)} ${title} ${location}`
        : keyOf(original);
      count += 1;
      if (keys.has(key)) continue;
      keys.add(key);
      const cancelled = event.cancelled || this.isCancellation;
      events.push({
        key,
        line,
        title,
        location,
        startsAt,
        endsAt: startsAt + length,
        isFloating,
        cancelled,
      });
    }
    if (count === 0) this.found.outside += 1;
    const { meetings, meetingsOfEvent } = CALENDAR_LIMITS;
    if (count > meetingsOfEvent) throw tooManyMeetings(meetingsOfEvent, title);
    if (events.length > meetings) throw tooManyMeetings(meetings);
  }
}

export async function readMeetings(bytes: Uint8Array, dates: CalendarDates): Promise<Calendar> {
  const calendars = await readComponents(bytes);
  const components = calendars.flatMap((it) => it.children);
  const isCancellation = calendars.every((it) => /^CANCEL$/i.test(textOf(it, 'METHOD')));
  const collector = new Collector(components, dates, isCancellation);
  const events = components.filter((it) => it.kind === 'VEVENT');
  const uidOf = (it: Component): string =>
    textOf(it, 'UID') ||
    ['SUMMARY', 'DTSTART', 'LOCATION'].map((name) => textOf(it, name)).join(' ');
  for (const [uid, own] of groupBy(events, uidOf)) await collector.add(uid, own);
  for (const it of components)
    if (/^V(TODO|JOURNAL)$/.test(it.kind)) collector.skip(it, NOT_AN_EVENT);
  const name = calendars[0] ? textOf(calendars[0], 'X-WR-CALNAME') : '';
  return { name, ...collector.found };
}
