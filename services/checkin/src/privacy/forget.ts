import { byId, groupBy, placeholders, type Session } from '@catraca/platform';
import { Correction } from '../corrections/correction.entity.js';
import { RefusedScan } from '../refusals/refused-scan.entity.js';
import { Room } from '../rooms/room.entity.js';
import { Receipt, ScanFact } from '../scans/scan.entities.js';
import { closed, lapseOf, nextVersion } from '../visits/lifecycle.js';
import { storeRevisions } from '../visits/store-revisions.js';
import { correctedEvent } from '../visits/visit-events.js';
import { Visit } from '../visits/visit.entity.js';

function anonymous(visit: Visit, now: number): Visit {
  if (visit.checkedOutAt !== null) return nextVersion(visit, { studentId: null }, now);
  return {
    ...closed(visit, lapseOf(visit, now) ?? { at: now, by: 'staff' }, now),
    studentId: null,
  };
}

/** Also the later scans of a visit that straddles `before`, which would otherwise derive it again. */
async function deleteFacts(
  session: Session,
  studentIds: string[],
  visits: Visit[],
  before: number,
): Promise<void> {
  const visitsOf = groupBy(visits, (visit) => visit.studentId);
  for (const id of studentIds) {
    const until = (visitsOf.get(id) ?? []).reduce(
      (time, it) => Math.max(time, it.voided ? 0 : (it.checkedOutAt ?? 0)),
      before,
    );
    const facts = await session.select(
      ScanFact,
      'WHERE studentId = ? AND scannedAt < ?',
      [id, until],
      ['id', 'receiptId'],
    );
    await session.delete(
      ScanFact,
      facts.map((fact) => fact.id),
    );
    await session.delete(
      Receipt,
      facts.flatMap((fact) => fact.receiptId ?? []),
    );
  }
}

/** Takes the students, whom the caller has locked, out of the visits that began before a moment. */
export async function forgetVisits(
  session: Session,
  studentIds: string[],
  before: number,
): Promise<void> {
  const theirs = `WHERE studentId IN ${placeholders(studentIds.length)} AND checkedInAt < ?`;
  const visits = await session.select(Visit, theirs, [...studentIds, before]);
  const occupied = visits.flatMap((visit) => (visit.checkedOutAt === null ? visit.roomId : []));
  const rooms = byId(await session.lock(Room, occupied));
  const now = Date.now();
  const revisions = visits.map((visit) => ({ before: visit, after: anonymous(visit, now) }));
  await storeRevisions(session, rooms, revisions, correctedEvent);

  const corrections = await session.findBy(
    Correction,
    'visitId',
    visits.map(({ id }) => id),
    ['id'],
  );
  await session.update(
    Correction,
    corrections.map(({ id }) => ({ id, studentId: null, reason: null })),
    ['studentId', 'reason'],
  );
  await deleteFacts(session, studentIds, visits, before);
}

export function forgetRefusals(
  session: Session,
  refusals: Pick<RefusedScan, 'id'>[],
): Promise<void> {
  const cleared = refusals.map(({ id }) => ({ id, studentId: null, credentialId: null }));
  return session.update(RefusedScan, cleared, ['studentId', 'credentialId']);
}
