import { message, type Message } from '@catraca/platform/basics';

export const CALENDAR_LIMITS = {
  meetings: 400_000,
  meetingsOfEvent: 3000,
  /** Dates that all the rules together may yield, those before `from` included. */
  repetitions: 1_500_000,
  lines: 3_000_000,
  /** Of a line that is read. Descriptions and attachments are not. */
  lineCharacters: 100_000,
} as const;

/** The days on which meetings may start, as `YYYY-MM-DD`. Both are included. */
export interface CalendarDates {
  from?: string;
  /** Without it, a rule that has no end is refused. */
  to?: string;
  /** Whose days they are. By default UTC's. */
  timeZone?: string;
}

export interface CalendarMeeting {
  /** The UID and, in a series, the original start. A move does not change it. */
  key: string;
  /** Where its event begins in the file. */
  line: number;
  /** That of its series. */
  title: string;
  location: string;
  /** Epoch milliseconds. */
  startsAt: number;
  endsAt: number;
  /** The file gives no zone, so the times are the room's clock's, written as if it were UTC. */
  isFloating: boolean;
  cancelled: boolean;
}

export interface SkippedEvent {
  line: number;
  title: string;
  reason: Message;
  /** It may be a meeting, but could not be read. Otherwise it is none, like a day off. */
  isFaulty: boolean;
}

export interface Calendar {
  name: string;
  events: CalendarMeeting[];
  skipped: SkippedEvent[];
  /** How many events have no meeting within the dates. */
  outside: number;
}

/** The file as a whole is refused. The message names the cause and is meant for its sender. */
export class CalendarError extends Error {
  override readonly name = 'CalendarError';

  constructor(
    readonly reason: 'unreadable_file' | 'unknown_time_zone' | 'too_many_meetings' | 'endless_rule',
    readonly said: Message,
  ) {
    super(said.text);
  }
}

/** One event cannot be read. The others still can. */
export class EventFault extends Error {
  constructor(readonly said: Message) {
    super(said.text);
  }
}

export function badProperty(property: string, text: string): EventFault {
  const value = text.slice(0, 80).toWellFormed();
  const said = `Its ${property} cannot be read: ${value}`;
  return new EventFault(message('event_bad_property', said, { property, value }));
}

export function tooManyMeetings(most: number, title?: string): CalendarError {
  const said =
    title === undefined
      ? message(
          'file_too_many_meetings',
          `The file has more than ${most} meetings. Split it, or choose fewer days.`,
          { most },
        )
      : message(
          'class_too_many_meetings',
          `"${title}" has more than ${most} meetings. Check its dates, or choose fewer days.`,
          { most, title },
        );
  return new CalendarError('too_many_meetings', said);
}
