import type { CalendarMeeting } from '@catraca/calendar';
import { instantOf } from '@catraca/events';
import { groupBy, idsOf, message, type Message, type Session } from '@catraca/platform';
import { findClasses } from '../classes/classes.js';
import { classOfTitle, codesInTitle, type TitledClass } from './class-of-title.js';
import { clockOf } from './listing.entity.js';
import type { OfferedMeeting } from './offer.js';
import type { FoundRoom, RoomFinder } from './room-finder.js';

export interface CalendarContext {
  rooms: RoomFinder;
  /** Overrides every LOCATION. */
  room?: FoundRoom;
  /** For a floating time that has no room. */
  campusZone: string;
  /** Keeps this calendar's keys apart from other sources'. */
  keyPrefix: string;
}

/** An event as a meeting, or the reason why it is none. */
export type Placed = { unmatched: string[] } & ({ meeting: OfferedMeeting } | { reason: Message });

export const NO_TITLE = message('event_no_title', 'It has no title, which would name its class.');

export function noSuchRooms(names: string[]): Message {
  const rooms = names.slice(0, 10).map((it) => `"${it}"`);
  return message('rooms_unmatched', `No room is called ${rooms.join(' or ')}.`, { rooms });
}

/** An event that names rooms, none of which exists, is not stored. One that names none is. */
export function placeEvent(event: CalendarMeeting, context: CalendarContext): Placed {
  const { room, campusZone, keyPrefix } = context;
  const { rooms, unmatched } = room
    ? { rooms: [room], unmatched: [] }
    : context.rooms.find(event.location);
  if (!event.title) return { unmatched, reason: NO_TITLE };
  if (rooms.length === 0 && unmatched.length > 0)
    return { unmatched, reason: noSuchRooms(unmatched) };
  const zone = rooms[0]?.timeZone ?? campusZone;
  const startsAt = event.isFloating ? instantOf(event.startsAt, zone) : event.startsAt;
  const endsAt = startsAt + event.endsAt - event.startsAt;
  const { key, cancelled } = event;
  const clock = event.isFloating && rooms[0] ? clockOf(rooms[0]) : undefined;
  return {
    unmatched,
    meeting: { key: keyPrefix + key, startsAt, endsAt, roomIds: idsOf(rooms), cancelled, clock },
  };
}

/** The class of each title. */
export async function classesOfTitles(
  session: Session,
  titles: string[],
): Promise<Map<string, TitledClass>> {
  const distinct = [...new Set(titles)].filter(Boolean);
  const stored = await findClasses(session, distinct.flatMap(codesInTitle));
  return new Map(distinct.map((title) => [title, classOfTitle(title, stored)]));
}

/** For a few hundred events: the `classes` of an `Offer`, and the events that could not be placed. */
export async function calendarOffer(
  session: Session,
  events: CalendarMeeting[],
  context: CalendarContext,
): Promise<{
  classes: (TitledClass & { meetings: OfferedMeeting[] })[];
  unplaced: { event: CalendarMeeting; reason: Message }[];
}> {
  const byTitle = groupBy(events, (it) => it.title);
  const titled = await classesOfTitles(session, [...byTitle.keys()]);
  const unplaced: { event: CalendarMeeting; reason: Message }[] = [];
  const classes = [...byTitle].flatMap(([title, own]) => {
    const meetings = own.flatMap((event) => {
      const placed = placeEvent(event, context);
      if ('meeting' in placed) return placed.meeting;
      unplaced.push({ event, reason: placed.reason });
      return [];
    });
    const found = titled.get(title);
    return found && meetings.length > 0 ? { ...found, meetings } : [];
  });
  return { classes, unplaced };
}
