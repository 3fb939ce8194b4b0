import { publish } from '@catraca/events';
import { byId, type Session } from '@catraca/platform';
import { partition } from 'es-toolkit';
import { Room } from '../../campus/rooms/room.entity.js';
import { Visit } from '../../campus/visits/visit.entity.js';
import { renewReceipts } from '../receipts.js';
import { refusalEvents } from '../refusals/refusal-log.js';
import { RefusedScan } from '../refusals/refused-scan.entity.js';
import { Receipt, ScanFact } from '../scan.entities.js';
import { attendanceEvent, correctedEvent } from '../visit-events.js';
import type { BatchChanges } from './batch-changes.js';

const CLOSING_COLUMNS = ['checkedOutAt', 'closedBy', 'dueAt', 'openStudentId'] as const;

/** One statement a table and one round trip, however many scans the batch held. */
export async function storeChanges(session: Session, changes: BatchChanges): Promise<void> {
  const opened = byId(changes.visits.filter((visit) => visit.version === 1));
  const latest = [...byId(changes.visits).values()];
  const [created, changed] = partition(latest, ({ id }) => opened.has(id));
  const { traces, lateCheckOuts } = changes;
  await Promise.all([
    session.update(Visit, changes.renewals, ['renewedAt', 'stayUntil', 'dueAt']),
    // Closing comes before opening, or a move would have two open visits for a moment.
    session.update(Visit, changed, [...CLOSING_COLUMNS, 'eventTime', 'version']),
    session.insert(Visit, created),
    session.update(Room, [...changes.rooms], ['occupancy']),
    session.insert(ScanFact, changes.facts),
    session.insert(Receipt, changes.receipts),
    renewReceipts(session, [...changes.repeated]),
    session.insert(RefusedScan, changes.refusals),
    publish(session, [
      ...changes.visits.map((visit) =>
        (lateCheckOuts.has(visit) ? correctedEvent : attendanceEvent)(visit, traces.get(visit)),
      ),
      ...changes.refusals.flatMap((it) =>
        refusalEvents([it]).map((event) => ({ ...event, trace: traces.get(it) })),
      ),
    ]),
  ]);
}
