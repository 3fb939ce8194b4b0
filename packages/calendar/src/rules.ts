import { DAY_MS, message } from '@catraca/platform/basics';
import ICAL from 'ical.js';
import { badProperty, CALENDAR_LIMITS, CalendarError, tooManyMeetings } from './calendar.js';
import type { Property } from './components.js';
import { readMoment, type Zone } from './moments.js';
import { pacer } from './pace.js';

const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'];

/** What each frequency is read with. Given other parts, the library may search for ever. */
const PARTS: Partial<Record<string, string[]>> = {
  DAILY: ['BYDAY', 'BYMONTH'],
  WEEKLY: ['BYDAY', 'BYMONTH'],
  MONTHLY: ['BYDAY', 'BYMONTH', 'BYMONTHDAY', 'BYSETPOS'],
  YEARLY: ['BYDAY', 'BYMONTH', 'BYMONTHDAY', 'BYSETPOS'],
};

export interface Rule {
  property: Property;
  parts: Partial<Record<string, string>>;
  /** The wall time of the first meeting. */
  start: number;
}

export const hasEnd = ({ parts }: Rule): boolean => Boolean(parts.UNTIL ?? parts.COUNT);

export function readRule(property: Property, start: number, title: string): Rule {
  const pairs = property.value.toUpperCase().replace(/\s/g, '').split(';').filter(Boolean);
  const all: Rule['parts'] = Object.fromEntries(
    pairs.map((it) => it.split('=') as [string, string]),
  );
  const { BYHOUR, BYMINUTE, BYSECOND, ...parts } = all;
  const { FREQ = '', INTERVAL = '1', COUNT = '1' } = parts;
  if (/^(SECOND|MINUTE|HOUR)LY$/.test(FREQ)) {
    const text = `"${title}" repeats more often than daily (FREQ=${FREQ}), which makes too many meetings.`;
    throw new CalendarError(
      'too_many_meetings',
      message('rule_too_frequent', text, { title, rule: FREQ }),
    );
  }
  const first = new Date(start);
  const clock = [first.getUTCHours(), first.getUTCMinutes(), first.getUTCSeconds()];
  const keepsTime = [BYHOUR, BYMINUTE, BYSECOND].every((it, at) => !it || Number(it) === clock[at]);
  const known = PARTS[FREQ];
  const isKnown =
    known && Object.keys(parts).every((it) => !it.startsWith('BY') || known.includes(it));
  const isSound = /^[1-9]\d{0,2}$/.test(INTERVAL) && /^[1-9]\d*$/.test(COUNT);
  if (!keepsTime || !isKnown || !isSound || property.value.length > 300) {
    throw badProperty(property.name, property.value);
  }
  return { property, parts, start };
}

function endTest({ property, parts }: Rule, zone: Zone): (wall: number) => boolean {
  if (!parts.UNTIL) return () => false;
  const until = readMoment(property, parts.UNTIL);
  if (until.isDate) return (wall) => wall >= until.wall + DAY_MS;
  return (wall) => (until.zoneName ? zone(wall) : wall) > until.wall;
}

const timeAt = (wall: number): ICAL.Time =>
  ICAL.Time.fromDateTimeString(new Date(wall).toISOString().slice(0, 19));

/** The library steps through the days. Parts that only narrow them are applied here, where it can stop. */
function* candidates({ property, parts, start }: Rule, last: number): Generator<[number, boolean]> {
  const { FREQ, INTERVAL, WKST, BYMONTHDAY, BYSETPOS, BYDAY, BYMONTH } = parts;
  const weekdays = FREQ === 'DAILY' ? BYDAY?.split(',') : undefined;
  const months = FREQ === 'YEARLY' ? undefined : BYMONTH?.split(',').map(Number);
  const stepping = {
    FREQ,
    INTERVAL,
    WKST,
    BYMONTHDAY,
    BYSETPOS,
    BYDAY: !weekdays && BYDAY,
    BYMONTH: !months && BYMONTH,
  };
  const text = Object.entries(stepping).flatMap(([name, value]) =>
    value ? `${name}=${value}` : [],
  );
  try {
    const recur = ICAL.Recur.fromString(text.join(';'));
    recur.until = timeAt(last + DAY_MS);
    const iterator = recur.iterator(timeAt(start));
    for (let time: ICAL.Time | null = iterator.next(); time; time = iterator.next()) {
      const date = new Date(start);
      date.setUTCFullYear(time.year, time.month - 1, time.day);
      const isOnDay = weekdays?.includes(WEEKDAYS[date.getUTCDay()] ?? '') ?? true;
      yield [date.getTime(), isOnDay && (months?.includes(time.month) ?? true)];
    }
  } catch {
    throw badProperty(property.name, property.value);
  }
}

/** Expands the rules of one file, within one budget. */
export class Expander {
  private left: number = CALENDAR_LIMITS.repetitions;
  private readonly pace = pacer();

  /** The wall times of a series up to `last`. Its start is the first, whatever the rule says. */
  async expand(rule: Rule, zone: Zone, last: number): Promise<number[]> {
    const isOver = endTest(rule, zone);
    const count = Number(rule.parts.COUNT ?? Infinity);
    const walls = [rule.start];
    if (rule.start > last) return walls;
    for (const [wall, isChosen] of candidates(rule, last)) {
      if (walls.length >= count || wall > last || isOver(wall)) break;
      if ((this.left -= 1) < 0) throw tooManyMeetings(CALENDAR_LIMITS.meetings);
      if (isChosen && wall > rule.start) walls.push(wall);
      await this.pace();
    }
    return walls;
  }
}
