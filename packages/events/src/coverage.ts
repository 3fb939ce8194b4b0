import { DAY_MS, MINUTE_MS } from '@catraca/platform';

/** How long before a meeting a scan in its room counts for it. */
export const EARLY_MS = 30 * MINUTE_MS;
/** The last minutes of a meeting, in which the next one's students may come in. */
export const CHANGEOVER_MS = 15 * MINUTE_MS;
/** Meetings of a class in one room are consecutive if the break between them is no longer. */
export const LONGEST_BREAK_MS = 20 * MINUTE_MS;
/** No scan covers a meeting that starts this long after it, which bounds what has to be read. */
export const COVER_MS = DAY_MS;

export interface Slot {
  classId: string;
  startsAt: number;
  endsAt: number;
}

/**
 * The meetings that a scan into a room at `at` counts for, earliest first: any that is under way,
 * any about to start, and those of the same classes that follow on from them. During a meeting,
 * only its changeover counts as early for the next.
 *
 * `meetings` take place in that room, and are those that the person may have come for.
 */
export function meetingsCovered<T extends Slot>(
  at: number,
  meetings: T[],
  earlyMs = EARLY_MS,
): T[] {
  const ahead = meetings
    .filter(({ startsAt, endsAt }) => endsAt > at && startsAt < at + COVER_MS)
    .sort((a, b) => a.startsAt - b.startsAt);
  const isUnderWay = ahead.some(({ startsAt }) => startsAt <= at);
  const startsBy = at + (isUnderWay ? Math.min(earlyMs, CHANGEOVER_MS) : earlyMs);
  const covered: T[] = [];
  for (const meeting of ahead) {
    const leadsToIt = ({ classId, endsAt }: T): boolean =>
      classId === meeting.classId && meeting.startsAt <= endsAt + LONGEST_BREAK_MS;
    if (meeting.startsAt <= startsBy || covered.some(leadsToIt)) covered.push(meeting);
  }
  return covered;
}
