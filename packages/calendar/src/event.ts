import { DAY_MS, message } from '@catraca/platform/basics';
import { badProperty, EventFault } from './calendar.js';
import { firstOf, textOf, type Component } from './components.js';
import { readDuration, readMoment, UTC, type Moment, type Zone } from './moments.js';
import type { Zones } from './zones.js';

/** How Outlook marks a meeting that its organiser called off. */
const CALLED_OFF = /^(cancell?ed|cancelad[oa]): */i;

/** One VEVENT that has a time of day. */
export interface TimedEvent {
  line: number;
  location: string;
  cancelled: boolean;
  wall: number;
  /** A floating time has none. */
  zone?: Zone;
  length: number;
}

export function titleOf(event: Component): string {
  const title = textOf(event, 'SUMMARY').slice(0, 1000).toWellFormed();
  return title
    .replace(CALLED_OFF, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export const isCancelled = (event: Component): boolean =>
  /^CANCELL?ED$/i.test(textOf(event, 'STATUS')) || CALLED_OFF.test(textOf(event, 'SUMMARY'));

export function startOf(event: Component): Moment {
  const start = firstOf(event, 'DTSTART') ?? firstOf(event, 'RECURRENCE-ID');
  if (!start) throw badProperty('DTSTART', '');
  const moment = readMoment(start);
  const isAllDay = /^TRUE$/i.test(textOf(event, 'X-MICROSOFT-CDO-ALLDAYEVENT'));
  return isAllDay ? { wall: moment.wall, isDate: true } : moment;
}

/** A time beside an event's start. With no zone of its own it has the start's. */
export async function instantBeside(
  { zone }: Pick<TimedEvent, 'zone'>,
  { wall, zoneName }: Moment,
  find: (name: string) => Promise<Zone>,
): Promise<number> {
  if (!zone) return wall;
  return (zoneName ? await find(zoneName) : zone)(wall);
}

export function checkedLength(length: number): number {
  if (length > 0 && length <= DAY_MS) return length;
  const text = 'It must end after it starts, and within 24 hours.';
  throw new EventFault(message('event_length', text));
}

/** What a changed meeting does not say is as in its `series`. */
export async function readEvent(
  event: Component,
  zones: Zones,
  series?: TimedEvent,
): Promise<TimedEvent> {
  const find = (name: string): Promise<Zone> => zones.find(name, titleOf(event));
  const { wall, zoneName } = startOf(event);
  const zone = zoneName ? await find(zoneName) : series?.zone;
  const [end, duration] = [firstOf(event, 'DTEND'), firstOf(event, 'DURATION')];
  let length = duration ? readDuration(duration) : (series?.length ?? 0);
  if (end) length = (await instantBeside({ zone }, readMoment(end), find)) - (zone ?? UTC)(wall);
  return {
    line: event.line,
    location: firstOf(event, 'LOCATION') ? textOf(event, 'LOCATION') : (series?.location ?? ''),
    cancelled: isCancelled(event) || (series?.cancelled === true && !firstOf(event, 'STATUS')),
    wall,
    zone,
    length: checkedLength(length),
  };
}
