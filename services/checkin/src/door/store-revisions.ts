import { publish, type NewEvent } from '@catraca/events';
import type { Session } from '@catraca/platform';
import { Room } from '../campus/rooms/room.entity.js';
import { Visit } from '../campus/visits/visit.entity.js';

export interface Revision {
  /** Undefined for a new visit. */
  before: Visit | undefined;
  after: Visit;
}

const CHANGEABLE = [
  'studentId',
  'roomId',
  'checkedInAt',
  'renewedAt',
  'checkedOutAt',
  'closedBy',
  'flags',
  'voided',
  'stayUntil',
  'dueAt',
  'openStudentId',
  'eventTime',
  'version',
] as const;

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
  // Closing comes first, or a student would have two open visits for a moment.
  for (const isOpen of [false, true]) {
    const visits = changed.filter((visit) => (visit.openStudentId !== null) === isOpen);
    await session.update(Visit, visits, [...CHANGEABLE]);
  }
  await session.insert(
    Visit,
    revisions.flatMap(({ before, after }) => (before ? [] : after)),
  );
  await session.update(Room, [...counted], ['occupancy']);
  await publish(
    session,
    revisions.map(({ after }) => toEvent(after)),
  );
}
