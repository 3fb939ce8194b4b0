import { isoTime, naturalId, type NewRecord } from '@catraca/connector-kit';
import type { CalendarMeeting } from '@catraca/connector-kit/calendar';

/** All that is kept of an event. Its description and guests may name people, and are not read. */
export interface Meeting {
  title: string;
  location: string;
  startsAt: string;
  endsAt: string;
  /** The times are the room's clock's, written as if it were UTC. */
  isFloating: boolean;
  /** When its class first met in this term. Null if the class has no other day in it. */
  termStartsAt?: string | null;
  cancelled: boolean;
  /** False once it has left the feed, unless it was long over by then. */
  listed: boolean;
}

export type MeetingRecord = NewRecord & { data: Meeting };

export const titleOf = (title: string): string => title.slice(0, 300).toWellFormed();

/** `room` takes the place of the event's location. */
export function meetingRecord(event: CalendarMeeting, room: string | undefined): MeetingRecord {
  const { isFloating, cancelled } = event;
  const data = {
    title: titleOf(event.title),
    location: room ?? event.location.slice(0, 2000).toWellFormed(),
    startsAt: isoTime(event.startsAt),
    endsAt: isoTime(event.endsAt),
    isFloating,
    cancelled,
    listed: true,
  };
  // A UID may be longer than a record's key.
  return { kind: 'meeting', key: naturalId(event.key), data };
}
