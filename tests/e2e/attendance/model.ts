import { randomSource } from '../reports/history.js';

/*
 * Two weeks in London, in minutes from Monday 00:00 UTC. The clocks go forward at 01:00 on the
 * Sunday between them. Nothing here is taken from the product.
 */

export const DAY = 1440;
export const DAYS = 14;
export const STUDENTS = 5;
const CLOCKS_CHANGE = 6 * DAY + 60;

/** A class, its room, its days from Monday, and its times on the room's clock. */
export const TIMETABLE = [
  ['A', 0, [0, 2], '08:00', '08:50'],
  ['A', 0, [0, 2], '08:50', '09:40'],
  ['A', 0, [0], '10:00', '10:50'],
  ['B', 0, [0, 3], '10:50', '12:30'],
  ['B', 1, [6], '00:30', '03:00'],
  ['C', 1, [0, 4], '09:00', '11:00'],
  ['C', 1, [4], '11:25', '12:05'],
];
export const CLASSES = ['A', 'B', 'C'];

const range = (length) => Array.from({ length }, (_, n) => n);

function minuteOf(day, time) {
  const wall = day * DAY + Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
  return wall < CLOCKS_CHANGE ? wall : wall - 60;
}

const MEETINGS = range(DAYS)
  .flatMap((day) =>
    TIMETABLE.filter(([, , days]) => days.includes(day % 7)).map(
      ([code, room, , starts, ends]) => ({
        code,
        room,
        from: minuteOf(day, starts),
        to: minuteOf(day, ends),
      }),
    ),
  )
  .sort((a, b) => a.from - b.from);

/** The rules, the enrolments, and all that happens, in the order in which Catraca hears of it. */
export function makeStory(seed) {
  const { below, pick } = randomSource(seed);
  const rules = {
    minimumPercentage: [75, 50, 60][seed % 3],
    earlyMinutes: [30, 10, 60][seed % 3],
    lateAfterMinutes: pick([5, 15]),
    absentAfterMinutes: seed % 2 ? null : 25,
    excusedCounts: seed % 2 === 1,
  };
  const enrolments = CLASSES.flatMap((code) =>
    range(STUDENTS).flatMap((student) =>
      pick([[{}], [{}], [{}], [{ from: 3 * DAY }], [{ to: 8 * DAY }], []]).map((days) => ({
        code,
        student,
        ...days,
      })),
    ),
  );
  const afterwards = (at) => at + 200 + below(2 * DAY);
  const steps = MEETINGS.flatMap((meeting) => {
    const { room, from, to } = meeting;
    const reader = pick(['live', 'live', 'live', 'offline', 'dead']);
    const heard = (step) => ({
      ...step,
      isLate: reader === 'offline',
      heardAt: reader === 'offline' ? afterwards(step.at) : step.at,
    });
    const scans = range(reader === 'dead' ? 0 : STUDENTS).flatMap((student) => {
      const at = from + pick([-45, -31, -30, -12, -3, -3, 0, 0, 5, 15, 16, 26, to - from - 5]);
      const [entry, later] = [{ does: 'in', student, room, at }, at + 1 + below(70)];
      return pick([
        [],
        [entry],
        [entry],
        [entry],
        [entry, { ...entry, does: 'out', at: later }],
        [entry, { ...entry, room: 1 - room, at: later }],
      ]).map(heard);
    });
    const student = below(STUDENTS);
    const visit = {
      does: 'visit',
      student,
      room,
      at: from + pick([-90.5, 2.5, 20.5]),
      until: to + pick([-10, 60]),
      heardAt: afterwards(to),
    };
    const mark = {
      does: 'mark',
      student,
      meeting,
      status: pick(['present', 'late', 'absent', 'excused']),
      heardAt: afterwards(to),
    };
    const undone = [
      { does: 'void', visit, heardAt: afterwards(visit.heardAt) },
      { ...mark, status: null, heardAt: afterwards(mark.heardAt) },
    ];
    return [
      ...scans,
      ...pick([
        [],
        [visit],
        [visit],
        [visit, undone[0]],
        [mark],
        [mark],
        [mark, undone[1]],
        [{ does: 'cancel', meeting, heardAt: afterwards(to) }],
      ]),
    ];
  });
  const reviews = range(2 * (DAYS + 5)).map((half) => ({
    does: 'review',
    heardAt: half * 720 + 590,
  }));
  return { rules, enrolments, steps: [...steps, ...reviews].sort((a, b) => a.heardAt - b.heardAt) };
}

/** Attendance by brute force, from the steps that Catraca accepted. */
export class Model {
  private facts = [];
  private meetings = MEETINGS;
  private marks = [];

  constructor(private readonly story) {}

  apply(step) {
    if (step.does === 'cancel') this.meetings = this.meetings.filter((it) => it !== step.meeting);
    else if (step.does === 'void') this.facts = this.facts.filter((it) => it !== step.visit);
    else (step.does === 'mark' ? this.marks : this.facts).push(step);
  }

  /** Each student's line of a class's register at a minute. */
  register(code, now) {
    const { rules, enrolments } = this.story;
    const meetings = this.meetings.filter((it) => it.code === code);
    const roster = enrolments.filter((it) => it.code === code);
    return roster.map(({ student, from = 0, to = Infinity }) => {
      const statuses = meetings.map((it) =>
        from <= it.from && it.from < to ? this.status(student, it, roster, now) : null,
      );
      const minutes = (test) =>
        meetings.reduce(
          (sum, it, at) => sum + (statuses[at] && test(statuses[at], it) ? it.to - it.from : 0),
          0,
        );
      const counts = (status, it) => it.to <= now && status !== 'not_recorded';
      const isMissed = (status, it) =>
        counts(status, it) &&
        (status === 'absent' || (status === 'excused' && !rules.excusedCounts));
      const [held, missed, toCome] = [
        minutes(counts),
        minutes(isMissed),
        minutes((_, it) => it.to > now),
      ];
      const isUnder = (attended, all) => attended * 100 < all * rules.minimumPercentage;
      return {
        student,
        statuses,
        held: meetings.filter((it, at) => statuses[at] && counts(statuses[at], it)).length,
        attended: meetings.filter(
          (it, at) => statuses[at] && counts(statuses[at], it) && !isMissed(statuses[at], it),
        ).length,
        percentage: held > 0 ? (100 * (held - missed)) / held : null,
        atRisk: isUnder(held - missed, held),
        overLimit: isUnder(held - missed + toCome, held + toCome),
        hasLeft: toCome === 0 && !statuses.at(-1) && roster.some((it) => !it.to),
      };
    });
  }

  private status(student, meeting, roster, now) {
    const { lateAfterMinutes, absentAfterMinutes } = this.story.rules;
    const mark = this.marks.findLast((it) => it.student === student && it.meeting === meeting);
    if (mark?.status) return mark.status;
    const isInTime = (at) => at < meeting.to - edgeOf(meeting);
    const isRecorded = roster.some((it) => isInTime(this.arrival(it.student, meeting)));
    if (meeting.to <= now && !isRecorded) return 'not_recorded';
    const at = this.arrival(student, meeting);
    if (at === Infinity) return meeting.to <= now ? 'absent' : 'expected';
    if (!isInTime(at) || at - meeting.from > (absentAfterMinutes ?? DAY)) return 'absent';
    return at - meeting.from > lateAfterMinutes ? 'late' : 'present';
  }

  private arrival(student, meeting) {
    const own = this.facts.filter((it) => it.student === student);
    const takesOut = (it, room) => (it.does === 'out' ? it.room === room : it.room !== room);
    const valid = own.filter(
      (it) => !own.some(({ until, at, room }) => at < it.at && it.at < until && takesOut(it, room)),
    );
    const entries = valid.filter((entry) => {
      if (entry.does === 'out' || entry.room !== meeting.room || entry.at >= meeting.to)
        return false;
      const settled = meeting.from + edgeOf(meeting);
      if (entry.until) return entry.at >= meeting.from || entry.until > settled;
      const hasGone = valid.some(
        (it) => entry.at < it.at && it.at <= settled && takesOut(it, entry.room),
      );
      return this.covers(entry.at, meeting) && (entry.at >= meeting.from || !hasGone);
    });
    return Math.min(...entries.map(({ at }) => at));
  }

  private covers(at, meeting) {
    const { earlyMinutes } = this.story.rules;
    const here = this.meetings.filter(
      (it) => it.code === meeting.code && it.room === meeting.room && it.to > at,
    );
    const early = here.some((it) => it.from <= at) ? Math.min(15, earlyMinutes) : earlyMinutes;
    const followsOn = here.some(
      (it) => it.to <= meeting.from && meeting.from - it.to <= 20 && this.covers(at, it),
    );
    return meeting.from - at <= early || followsOn;
  }
}

const edgeOf = ({ from, to }) => Math.min(15, (to - from) / 4);
