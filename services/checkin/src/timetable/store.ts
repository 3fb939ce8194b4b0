import { idsOf, type Session } from '@catraca/platform';
import { isEqual } from 'es-toolkit';
import { revised } from '../campus/rows.js';
import { Closure } from './closures/closure.entity.js';
import { bookingsOf } from './meetings/bookings.js';
import { Booking, Meeting } from './meetings/meeting.entity.js';
import { settleMeetings, type MeetingChange } from './meetings/settle.js';

/** Not `marked`, which is set without the timetable's lock. */
const CHANGING: (keyof Meeting)[] = [
  'startsAt',
  'endsAt',
  'roomIds',
  'cancelledBy',
  'closureId',
  'earlierPlaces',
  'listed',
  'decision',
  'decidedAt',
  'updatedAt',
  'version',
];

/** What one transaction did to the timetable. It is stored by the time a follower hears of it. */
export interface TimetableChange {
  /** With their new versions. A deleted class's meetings are withdrawn first. */
  meetings: MeetingChange[];
  /** Added, or `deleted`. Their meetings follow in later transactions. */
  closures: Closure[];
  /** Classes whose code, name or enrolments changed. */
  classIds: string[];
  /** Their rows, meetings and enrolments are gone. */
  deletedClassIds: string[];
}

/** Keeps something else in step, in the change's own transaction. */
export type TimetableFollower = (session: Session, change: TimetableChange) => Promise<void>;

/** Every change of the timetable passes through `save`. */
export class TimetableStore {
  constructor(private readonly followers: TimetableFollower[]) {}

  /**
   * Settles and stores the meetings, of which the caller sets `listed` and `decision`, stores the
   * closures, and tells the followers. The caller has called `lockTimetable`.
   */
  async save(session: Session, draft: Partial<TimetableChange>): Promise<TimetableChange> {
    const { closures = [], classIds = [], deletedClassIds = [] } = draft;
    await session.upsert(Closure, closures);
    const meetings = (await settleMeetings(session, draft.meetings ?? []))
      .filter(({ before, after }) => !isEqual(before, after))
      .map(({ before, after }) => ({ before, after: before ? revised(after) : after }));
    await writeMeetings(session, meetings);

    const change = { meetings, closures, classIds, deletedClassIds };
    if (Object.values(change).every((it) => it.length === 0)) return change;
    for (const follow of this.followers) await follow(session, change);
    return change;
  }
}

async function writeMeetings(session: Session, changes: MeetingChange[]): Promise<void> {
  const created = changes.flatMap(({ before, after }) => (before ? [] : after));
  const changed = changes.flatMap(({ before, after }) => (before ? after : []));
  await Promise.all([
    session.insert(Meeting, created),
    session.update(Meeting, changed, CHANGING),
    session.delete(
      Booking,
      idsOf(changes.flatMap(({ before }) => (before ? bookingsOf(before) : []))),
    ),
    session.insert(
      Booking,
      changes.flatMap(({ after }) => bookingsOf(after)),
    ),
  ]);
}
