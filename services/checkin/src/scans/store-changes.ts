import { publish, type NewEvent } from '@catraca/events';
import { byId, type Session } from '@catraca/platform';
import { Room } from '../rooms/room.entity.js';
import { Visit } from '../visits/visit.entity.js';
import { presentVisit } from '../visits/visit.schemas.js';
import { Receipt, ScanFact } from './scan.entities.js';
import type { Changes } from './turnstile.js';

function attendanceEvent(visit: Visit): NewEvent {
  const { id, ...state } = presentVisit(visit);
  const type = visit.checkedOutAt === null ? 'AttendanceCheckedIn' : 'AttendanceCheckedOut';
  return { type, subject: id, time: visit.eventTime, data: { checkInId: id, ...state } };
}

/** One statement a table, however many scans the batch held. */
export async function storeChanges(session: Session, changes: Changes): Promise<void> {
  const opened = byId(changes.visits.filter((visit) => visit.version === 1));
  const latest = [...byId(changes.visits).values()];
  // Closing comes first, or a move would have two open visits for a moment.
  await session.update(
    Visit,
    latest.filter(({ id }) => !opened.has(id)),
    ['checkedOutAt', 'closedBy', 'openStudentId', 'eventTime', 'version'],
  );
  await session.insert(
    Visit,
    latest.filter(({ id }) => opened.has(id)),
  );
  await session.update(Room, [...changes.rooms], ['occupancy']);
  await session.insert(ScanFact, changes.facts);
  await session.insert(Receipt, changes.receipts);
  await publish(session, changes.visits.map(attendanceEvent));
}
