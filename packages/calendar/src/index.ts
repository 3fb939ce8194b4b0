import type { Calendar, CalendarDates } from './calendar.js';

export { CALENDAR_LIMITS, CalendarError, tooManyMeetings } from './calendar.js';
export type { Calendar, CalendarDates, CalendarMeeting, SkippedEvent } from './calendar.js';
export { isCalendar } from './lines.js';
export { pacer } from './pace.js';
export * from './terms.js';

/** Lists a calendar's meetings, or throws a `CalendarError`. The libraries are loaded on demand. */
export async function readCalendar(bytes: Uint8Array, dates: CalendarDates): Promise<Calendar> {
  return (await import('./read-meetings.js')).readMeetings(bytes, dates);
}
