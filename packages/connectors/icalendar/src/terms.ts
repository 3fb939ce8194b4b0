import { groupBy, isoTime } from '@catraca/connector-kit';
import { lengthOf, OCCASION_MS, pacer, termAt, termsOf } from '@catraca/connector-kit/calendar';
import type { Meeting, MeetingRecord } from './meeting.js';

/** "MAT101 - Prova" is in the same term as "MAT101 - Teoria". */
function subjectOf({ title }: Meeting): string {
  const words = title.toLowerCase().split(/[\s.,:;()[\]]+/);
  return words.find((it) => /\d/.test(it) && /\p{L}/u.test(it)) ?? title;
}

const timesOf = ({ startsAt, endsAt }: Meeting): { start: number; end: number } => ({
  start: Date.parse(startsAt),
  end: Date.parse(endsAt),
});

/**
 * Notes each meeting's term on its record. Check-in hears of meetings one by one, in any order, so it
 * could not tell holidays from weeks that have yet to arrive. `past` have rolled out of the feed.
 */
export async function noteTerms(records: MeetingRecord[], past: Meeting[]): Promise<void> {
  const [pastOf, pace] = [groupBy(past, subjectOf), pacer()];
  const meetings = records.map((it): Meeting => it.data);
  for (const [subject, own] of groupBy(meetings, subjectOf)) {
    await pace();
    const terms = termsOf(own.concat(pastOf.get(subject) ?? []).map(timesOf));
    for (const meeting of own) {
      const term = termAt(terms, timesOf(meeting).start);
      meeting.termStartsAt = term && lengthOf(term) > OCCASION_MS ? isoTime(term.start) : null;
    }
  }
}
