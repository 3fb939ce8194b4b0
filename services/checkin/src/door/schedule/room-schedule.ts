import { CHANGEOVER_MS, meetingsCovered, type Interval, type Slot } from '@catraca/events';
import { groupBy } from '@catraca/platform';
import { LONGEST_VISIT_MS } from '../../campus/visits/visit.entity.js';
import { isEnrolledAt, type Enrolment } from '../../timetable/enrolments/enrolment.entity.js';
import { NOTHING_TIMETABLED, type KeptSeats, type Timetabled } from './timetabled.js';

/** A class's enrolments, by student id. */
export type Roster = Map<string, Pick<Enrolment, 'startsAt' | 'endsAt'>[]>;

export interface ClosedDays extends Interval {
  /** When it ends the visits under way: at its start, or as soon as it was added. */
  shutsAt: number;
}

const endOf = (meetings: Slot[]): number | null =>
  meetings.length > 0 ? Math.max(...meetings.map(({ endsAt }) => endsAt)) : null;

/** Class by class, as their registers count a scan. */
const coveredByClass = (time: number, meetings: Slot[], earlyMs: number): Slot[] =>
  [...groupBy(meetings, (it) => it.classId).values()].flatMap((own) =>
    meetingsCovered(time, own, earlyMs),
  );

/** One room's meetings and closures over some period. */
export class RoomSchedule {
  /** By the meetings that they are kept for, so that a scan does not go through whole rosters. */
  private readonly keptSeats = new Map<string, KeptSeats>();

  /** `rosters` are by class id. */
  constructor(
    private readonly meetings: Slot[],
    private readonly rosters: Map<string, Roster>,
    private readonly closures: ClosedDays[],
    private readonly earlyMs: number,
  ) {}

  /** `classAccess` is the room's at that time. */
  at(time: number, studentId: string, classAccess = 'anyone'): Timetabled {
    const { meetings, closures, earlyMs } = this;
    if (meetings.length === 0 && closures.length === 0) return NOTHING_TIMETABLED;
    const own = meetings.filter((it) => it.endsAt > time && this.isEnrolled(studentId, it));
    const current = meetings.filter(
      ({ startsAt, endsAt }) => startsAt - CHANGEOVER_MS <= time && time < endsAt,
    );
    const isGuarded = this.isGuarded(current, classAccess);
    const hasPriority = isGuarded && current.some((it) => own.includes(it));
    const isOutsider = isGuarded && !hasPriority;
    // A room that is open to all takes whoever has no class there to have come for the one that meets.
    const classEndsAt =
      endOf(coveredByClass(time, own, earlyMs)) ??
      (isOutsider ? null : endOf(meetingsCovered(time, meetings, earlyMs)));
    const keepsSeats = isOutsider && classAccess === 'enrolled_first';
    return {
      classEndsAt,
      hasPriority,
      shutsAt: this.shutsAfter(time),
      isShut: closures.some(({ start, end }) => start <= time && time < end),
      isExcluded: isOutsider && classAccess === 'enrolled_only',
      kept: keepsSeats ? this.keptFor(current, time) : undefined,
    };
  }

  private isEnrolled(studentId: string, { classId, startsAt }: Slot): boolean {
    const enrolments = this.rosters.get(classId)?.get(studentId);
    return enrolments?.some((it) => isEnrolledAt(it, startsAt)) ?? false;
  }

  /** There are no seats to keep for a class that has no students. */
  private isGuarded(current: Slot[], classAccess: string): boolean {
    if (classAccess === 'enrolled_only') return current.length > 0;
    return classAccess === 'enrolled_first' && current.some((it) => this.rosters.has(it.classId));
  }

  /** In a changeover, seats are kept for the class that is coming in. */
  private keptFor(current: Slot[], time: number): KeptSeats {
    const lasting = current.filter(({ endsAt }) => endsAt > time + CHANGEOVER_MS);
    const meetings = lasting.length > 0 ? lasting : current;
    const key = JSON.stringify(meetings);
    const kept = this.keptSeats.get(key) ?? this.seatsOf(meetings);
    this.keptSeats.set(key, kept);
    return kept;
  }

  private seatsOf(meetings: Slot[]): KeptSeats {
    const studentIds = meetings.flatMap((meeting) =>
      [...(this.rosters.get(meeting.classId)?.keys() ?? [])].filter((id) =>
        this.isEnrolled(id, meeting),
      ),
    );
    return { studentIds: new Set(studentIds), until: Math.min(...meetings.map((it) => it.endsAt)) };
  }

  private shutsAfter(time: number): number | null {
    const coming = this.closures
      .map(({ shutsAt }) => shutsAt)
      .filter((shutsAt) => time < shutsAt && shutsAt <= time + LONGEST_VISIT_MS);
    return coming.length > 0 ? Math.min(...coming) : null;
  }
}

export const NO_SCHEDULE = new RoomSchedule([], new Map(), [], 0);
