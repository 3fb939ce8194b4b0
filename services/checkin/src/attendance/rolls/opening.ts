import { MINUTE_MS, Problem } from '@catraca/platform';
import type { Meeting } from '../../timetable/meetings/meeting.entity.js';
import type { Rules } from '../../timetable/attendance-rules.js';

/** When scans begin to count for a meeting. */
export const opensAt = ({ startsAt }: Meeting, { earlyMinutes }: Rules): number =>
  startsAt - earlyMinutes * MINUTE_MS;

export const isOpen = (meeting: Meeting, rules: Rules, now: number): boolean =>
  !meeting.cancelledBy && opensAt(meeting, rules) <= now && now < meeting.endsAt;

export function refuseCancelled({ cancelledBy }: Meeting): void {
  if (cancelledBy) throw new Problem(409, 'meeting_cancelled', 'This meeting is cancelled.');
}
