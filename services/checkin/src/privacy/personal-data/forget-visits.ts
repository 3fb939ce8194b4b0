import { byId, clock, groupBy, idsOf, placeholders, type Session } from '@catraca/platform';
import { Room } from '../../campus/rooms/room.entity.js';
import { automaticEndOf, closed, nextVersion } from '../../campus/visits/lifecycle.js';
import { Visit } from '../../campus/visits/visit.entity.js';
import { Correction, Receipt, ScanFact } from '../../door/scan.entities.js';
import { correctedEvent, storeRevisions } from '../../door/store-revisions.js';

function anonymous(visit: Visit, now: number): Visit {
  if (visit.checkedOutAt !== null) return nextVersion(visit, { studentId: null }, now);
  const ending = automaticEndOf(visit, now) ?? { at: now, by: 'staff' };
  return { ...closed(visit, ending, now), studentId: null };
}

/**
 * The time up to which each student's scans are deleted: `before`, or the end of a visit that was
 * under way then, because its later scans would otherwise create that visit again.
 */
function cutoffsOf(studentIds: string[], visits: Visit[], before: number): Map<string, number> {
  const visitsOf = groupBy(visits, (visit) => visit.studentId);
  const latestEnd = (time: number, visit: Visit): number =>
    Math.max(time, visit.voided ? 0 : (visit.checkedOutAt ?? 0));
  return new Map(studentIds.map((id) => [id, (visitsOf.get(id) ?? []).reduce(latestEnd, before)]));
}

/** Voided visits that began between `before` and `until`. Without their scans, no later run finds them. */
async function voidedWithin(
  session: Session,
  until: Map<string, number>,
  before: number,
): Promise<Visit[]> {
  const theirs = `WHERE studentId IN ${placeholders(until.size)} AND checkedInAt >= ? AND voided`;
  const visits = await session.select(Visit, theirs, [...until.keys(), before]);
  return visits.filter((visit) => visit.checkedInAt < (until.get(visit.studentId ?? '') ?? 0));
}

async function deleteFacts(session: Session, cutoffs: Map<string, number>): Promise<void> {
  for (const [id, until] of cutoffs) {
    const older = 'WHERE studentId = ? AND scannedAt < ?';
    const facts = await session.select(ScanFact, older, [id, until], ['id', 'receiptId']);
    const receiptIds = facts.flatMap((fact) => fact.receiptId ?? []);
    await Promise.all([
      session.delete(ScanFact, idsOf(facts)),
      session.delete(Receipt, receiptIds),
    ]);
  }
}

/**
 * Takes the students, whom the caller has locked, out of the visits that began before a moment.
 * Returns the time up to which any of their scans were deleted.
 */
export async function forgetVisits(
  session: Session,
  studentIds: string[],
  before: number,
): Promise<number> {
  const theirs = `WHERE studentId IN ${placeholders(studentIds.length)} AND checkedInAt < ?`;
  const begun = await session.select(Visit, theirs, [...studentIds, before]);
  const until = cutoffsOf(studentIds, begun, before);
  const visits = [...begun, ...(await voidedWithin(session, until, before))];
  const occupied = visits.flatMap((visit) => (visit.checkedOutAt === null ? visit.roomId : []));
  const rooms = byId(await session.lock(Room, occupied));
  const now = clock.now();
  const revisions = visits.map((visit) => ({ before: visit, after: anonymous(visit, now) }));
  await storeRevisions(session, rooms, revisions, correctedEvent);

  const corrections = await session.findBy(Correction, 'visitId', idsOf(visits), ['id']);
  const cleared = corrections.map(({ id }) => ({ id, studentId: null, reason: null }));
  await session.update(Correction, cleared, ['studentId', 'reason']);
  await deleteFacts(session, until);
  return Math.max(...until.values());
}
