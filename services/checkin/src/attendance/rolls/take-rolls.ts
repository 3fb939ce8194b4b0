import { byId, groupBy } from '@catraca/platform';
import { isEnrolledAt, type Enrolment } from '../../timetable/enrolments/enrolment.entity.js';
import type { Rules } from '../../timetable/attendance-rules.js';
import { arrivalsOf, type Arrival, type Passage } from './arrivals.js';
import type { Block, ClassMeeting } from './blocks.js';
import { markId, MARKS, type Mark } from './mark.entity.js';

export const STATUSES = [...MARKS, 'expected', 'not_recorded', 'forgotten'] as const;
export type Status = (typeof STATUSES)[number];

export const ROLL_STATES = [
  'upcoming',
  'under_way',
  'recorded',
  'by_hand',
  'not_recorded',
  'forgotten',
] as const;
type RollState = (typeof ROLL_STATES)[number];

/** The status of a student with neither a scan nor a mark. A dead reader is not an absent class. */
const UNSEEN: Record<RollState, Status> = {
  upcoming: 'expected',
  under_way: 'expected',
  recorded: 'absent',
  by_hand: 'not_recorded',
  not_recorded: 'not_recorded',
  forgotten: 'forgotten',
};

/** All that a class's attendance follows from. */
export interface ClassFacts {
  now: number;
  rules: Rules;
  /** Those that take place, in order of time. */
  meetings: ClassMeeting[];
  /** With the scans of the class's students in each. */
  blocks: (Block & { scans: Passage[] })[];
  enrolments: Pick<Enrolment, 'studentId' | 'startsAt' | 'endsAt'>[];
  /** Those in force. */
  marks: Mark[];
  forgottenUntil: number;
}

export interface Line {
  status: Status;
  arrival?: Arrival;
  mark?: Mark;
}

export interface Roll {
  meeting: ClassMeeting;
  state: RollState;
  /** Of those who are enrolled when it starts, by their ids. */
  lines: Map<string, Line>;
}

/** Someone who stepped out and came back keeps their first arrival, and has not left. */
function together(first: Arrival | undefined, next: Arrival): Arrival {
  if (!first) return next;
  const best = MARKS.indexOf(next.status) < MARKS.indexOf(first.status) ? next : first;
  return { ...best, leftAt: next.leftAt };
}

/** By meeting, and then by student. */
function gatherArrivals({ blocks, rules }: ClassFacts): Map<string, Map<string, Arrival>> {
  const gathered = new Map<string, Map<string, Arrival>>();
  for (const { places, scans } of blocks) {
    for (const [studentId, own] of groupBy(scans, (it) => it.studentId)) {
      for (const arrival of arrivalsOf(own, places, rules)) {
        const others = gathered.get(arrival.meetingId) ?? new Map<string, Arrival>();
        gathered.set(
          arrival.meetingId,
          others.set(studentId, together(others.get(studentId), arrival)),
        );
      }
    }
  }
  return gathered;
}

/** One for each meeting, in their order. */
export function takeRolls(facts: ClassFacts): Roll[] {
  const { now, forgottenUntil } = facts;
  const arrivals = gatherArrivals(facts);
  const marks = byId(facts.marks);
  const marked = new Set(facts.marks.map((it) => it.meetingId));
  const faded = facts.blocks.filter(({ start }) => start <= forgottenUntil);
  const forgotten = new Set(faded.flatMap(({ places }) => places.map((it) => it.meetingId)));

  function stateOf({ id, startsAt, endsAt }: ClassMeeting): RollState {
    if (now < endsAt) return now < startsAt ? 'upcoming' : 'under_way';
    if (forgotten.has(id)) return 'forgotten';
    if ([...(arrivals.get(id)?.values() ?? [])].some((it) => !it.isAtChangeover)) return 'recorded';
    return marked.has(id) ? 'by_hand' : 'not_recorded';
  }

  function lineOf(meetingId: string, state: RollState, studentId: string): Line {
    const unseen = UNSEEN[state];
    if (state === 'forgotten') return { status: unseen };
    const arrival = arrivals.get(meetingId)?.get(studentId);
    const mark = marked.has(meetingId) ? marks.get(markId(meetingId, studentId)) : undefined;
    const scanned = unseen === 'not_recorded' ? undefined : arrival?.status;
    return { status: mark?.status ?? scanned ?? unseen, arrival, mark };
  }

  return facts.meetings.map((meeting) => {
    const state = stateOf(meeting);
    const expected = facts.enrolments.filter((it) => isEnrolledAt(it, meeting.startsAt));
    const lines = new Map(
      expected.map(({ studentId }) => [studentId, lineOf(meeting.id, state, studentId)]),
    );
    return { meeting, state, lines };
  });
}
