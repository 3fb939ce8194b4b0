import { DAY_MS, message } from '@catraca/platform/basics';
import { badProperty, CalendarError } from './calendar.js';
import { allOf, firstOf, type Component, type Property } from './components.js';
import {
  checkedLength,
  instantBeside,
  readEvent,
  startOf,
  titleOf,
  type TimedEvent,
} from './event.js';
import { readDuration, readMoment, UTC, valuesOf, type Zone } from './moments.js';
import { hasEnd, readRule, type Expander } from './rules.js';
import type { Zones } from './zones.js';

export interface Reading {
  zones: Zones;
  expander: Expander;
  /** No wall time later than this is wanted. */
  last: number;
  allowsEndless: boolean;
}

/** One meeting of a series, under the instant at which it was first meant to start. */
export type Occurrences = Map<number, TimedEvent>;

export const instantOfEvent = ({ wall, zone = UTC }: TimedEvent): number => zone(wall);

export const repeats = (event: Component): boolean =>
  Boolean(firstOf(event, 'RRULE') ?? firstOf(event, 'RDATE'));

const dayOf = (wall: number): number => Math.floor(wall / DAY_MS);

async function byRules(
  source: Component,
  first: TimedEvent,
  reading: Reading,
): Promise<TimedEvent[]> {
  const title = titleOf(source);
  const excluding = firstOf(source, 'EXRULE');
  if (excluding) throw badProperty(excluding.name, excluding.value);
  let walls = [first.wall];
  for (const property of allOf(source, 'RRULE')) {
    const rule = readRule(property, first.wall, title);
    if (!hasEnd(rule) && !reading.allowsEndless) {
      const text = `"${title}" repeats for ever. Say from which day to which day to import.`;
      throw new CalendarError('endless_rule', message('rule_endless', text, { title }));
    }
    walls = walls.concat(await reading.expander.expand(rule, first.zone ?? UTC, reading.last));
  }
  return walls.map((wall) => ({ ...first, wall }));
}

/** An RDATE is a day, a start, or a start with its end or length. */
async function extraMeeting(
  first: TimedEvent,
  property: Property,
  text: string,
  find: (name: string) => Promise<Zone>,
): Promise<TimedEvent> {
  const [from = '', until] = text.split('/');
  const { wall, zoneName, isDate } = readMoment(property, from);
  if (isDate) return { ...first, wall: wall + first.wall - dayOf(first.wall) * DAY_MS };
  const extra = { ...first, wall, zone: zoneName ? await find(zoneName) : first.zone };
  if (!until) return extra;
  const length = /^\+?P/i.test(until)
    ? readDuration(property, until)
    : (await instantBeside(extra, readMoment(property, until), find)) - instantOfEvent(extra);
  return { ...extra, length: checkedLength(length) };
}

/** An event's meetings by its rules and extra dates, without those that it excludes. */
export async function expandEvent(
  source: Component,
  first: TimedEvent,
  reading: Reading,
): Promise<Occurrences> {
  const find = (name: string): Promise<Zone> => reading.zones.find(name, titleOf(source));
  const meetings = await byRules(source, first, reading);
  for (const property of allOf(source, 'RDATE')) {
    for (const text of valuesOf(property))
      meetings.push(await extraMeeting(first, property, text, find));
  }
  const [days, instants] = [new Set<number>(), new Set<number>()];
  for (const property of allOf(source, 'EXDATE')) {
    for (const moment of valuesOf(property).map((text) => readMoment(property, text))) {
      if (moment.isDate) days.add(dayOf(moment.wall));
      else instants.add(await instantBeside(first, moment, find));
    }
  }
  const entries = meetings.map((it) => [instantOfEvent(it), it] as const);
  return new Map(entries.filter(([at, it]) => !instants.has(at) && !days.has(dayOf(it.wall))));
}

/** Puts a changed meeting in the place of the one that its RECURRENCE-ID names. */
export async function applyOverride(
  occurrences: Occurrences,
  source: Component,
  id: Property,
  series: TimedEvent | undefined,
  { zones }: Reading,
): Promise<void> {
  const find = (name: string): Promise<Zone> => zones.find(name, titleOf(source));
  const changed = startOf(source).isDate ? undefined : await readEvent(source, zones, series);
  const named = readMoment(id);
  const timeOfDay = series && named.isDate ? series.wall - dayOf(series.wall) * DAY_MS : 0;
  const moment = { ...named, wall: named.wall + timeOfDay };
  const original = await instantBeside(series ?? changed ?? {}, moment, find);

  if (changed && /RANGE=THISANDFUTURE/i.test(id.parameters)) {
    const shift = instantOfEvent(changed) - instantOfEvent(occurrences.get(original) ?? changed);
    for (const [at, { wall, zone }] of occurrences) {
      if (at > original) occurrences.set(at, { ...changed, wall: wall + shift, zone });
    }
  }
  if (changed) occurrences.set(original, changed);
  else occurrences.delete(original);
}
