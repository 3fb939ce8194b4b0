import { LONGEST_BREAK_MS, type Interval } from '@catraca/events';
import { MINUTE_MS } from '@catraca/platform';
import type { Meeting, Place } from '../../timetable/meetings/meeting.entity.js';
import { placeOf } from '../../timetable/meetings/places.js';
import type { Rules } from '../../timetable/attendance-rules.js';

export const MEETING_COLUMNS = [
  'id',
  'classId',
  'startsAt',
  'endsAt',
  'roomIds',
  'earlierPlaces',
] as const;
export type ClassMeeting = Pick<Meeting, (typeof MEETING_COLUMNS)[number]>;

/** Where a meeting is, or was before it was moved. */
export interface MeetingPlace extends Place {
  meetingId: string;
  classId: string;
}

/** Meetings of a class that follow one another, and the time in which a scan may count for them. */
export interface Block extends Interval {
  places: MeetingPlace[];
}

/** In order of time. No two overlap. */
export function blocksOf(meetings: ClassMeeting[], { earlyMinutes }: Rules): Block[] {
  const leadMs = Math.max(earlyMinutes * MINUTE_MS, LONGEST_BREAK_MS);
  const places = meetings.flatMap((meeting) =>
    [placeOf(meeting), ...(meeting.earlierPlaces ?? [])].map((place) => ({
      ...place,
      meetingId: meeting.id,
      classId: meeting.classId,
    })),
  );
  const blocks: Block[] = [];
  for (const place of places.sort((a, b) => a.startsAt - b.startsAt)) {
    const [start, last] = [place.startsAt - leadMs, blocks.at(-1)];
    if (last && start <= last.end) {
      last.places.push(place);
      last.end = Math.max(last.end, place.endsAt);
    } else blocks.push({ start, end: place.endsAt, places: [place] });
  }
  return blocks;
}
