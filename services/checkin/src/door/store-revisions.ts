import { publish, type NewEvent } from '@catraca/events';
import { isoTime, type Session, type Trace } from '@catraca/platform';
import { partition } from 'es-toolkit';
import { Room } from '../campus/rooms/room.entity.js';
import { Visit } from '../campus/visits/visit.entity.js';
import { presentVisit } from '../campus/visits/visit.schemas.js';

export interface Revision {
  /** Undefined for a new visit. */
  before: Visit | undefined;
  after: Visit;
}

export function countSeat<T extends Pick<Room, 'occupancy'>>(
  rooms: Map<string, T>,
  visit: Visit,
  seats: 1 | -1,
): T {
  const room = rooms.get(visit.roomId);
  if (!room) throw new Error(`Visit ${visit.id} is in a room that does not exist.`);
  room.occupancy += seats;
  return room;
}

/** `rooms` are locked, and include every room in which a visit was open or now is. */
export async function storeRevisions(
  session: Session,
  rooms: Map<string, Room>,
  revisions: Revision[],
  toEvent: (visit: Visit) => NewEvent,
): Promise<void> {
  const counted = new Set<Room>();
  for (const { before, after } of revisions) {
    if (before?.openStudentId) counted.add(countSeat(rooms, before, -1));
    if (after.openStudentId) counted.add(countSeat(rooms, after, 1));
  }
  const changed = revisions.flatMap(({ before, after }) => (before ? after : []));
  const [open, ended] = partition(changed, (visit) => visit.openStudentId !== null);
  const created = revisions.flatMap(({ before, after }) => (before ? [] : after));
  const events = revisions.map(({ after }) => toEvent(after));
  await Promise.all([
    // Closing comes first, or a student would have two open visits for a moment.
    session.update(Visit, ended),
    session.update(Visit, open),
    session.insert(Visit, created),
    session.update(Room, [...counted], ['occupancy']),
    publish(session, events),
  ]);
}

const classEndOf = ({ classEndsAt }: Visit): string | undefined =>
  classEndsAt ? isoTime(classEndsAt) : undefined;

export function correctedEvent(visit: Visit, trace?: Trace): NewEvent {
  const { id, ...state } = presentVisit(visit);
  const data = { checkInId: id, ...state, classEndsAt: classEndOf(visit) };
  return { type: 'AttendanceCorrected', subject: id, time: visit.eventTime, data, trace };
}

/** For a visit that has just opened or closed in the ordinary way. */
export function attendanceEvent(visit: Visit, trace?: Trace): NewEvent {
  const { id, studentId, voided, ...state } = presentVisit(visit);
  if (studentId === null) return correctedEvent(visit, trace);
  const type = visit.checkedOutAt === null ? 'AttendanceCheckedIn' : 'AttendanceCheckedOut';
  const data = { checkInId: id, studentId, ...state, classEndsAt: classEndOf(visit) };
  return { type, subject: id, time: visit.eventTime, data, trace };
}
