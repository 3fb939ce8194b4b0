import { publish } from '@catraca/events';
import { byId, clock, groupBy, placeholders, type Session } from '@catraca/platform';
import { Room } from '../campus/rooms/room.entity.js';
import { revised } from '../campus/rows.js';
import { studentChanged } from '../campus/students/save-students.js';
import { Student } from '../campus/students/student.entity.js';
import { automaticEndOf, closed, nextVersion } from '../campus/visits/lifecycle.js';
import { Visit } from '../campus/visits/visit.entity.js';
import { Correction } from '../door/corrections/correction.entity.js';
import { RefusedScan } from '../door/refusals/refused-scan.entity.js';
import { Receipt, ScanFact } from '../door/scan.entities.js';
import { storeRevisions } from '../door/store-revisions.js';
import { correctedEvent } from '../door/visit-events.js';
import { revokeStudentTokens } from '../people/revoke.js';
import { SignInLink } from '../people/sign-in-link.entity.js';

function anonymous(visit: Visit, now: number): Visit {
  if (visit.checkedOutAt !== null) return nextVersion(visit, { studentId: null }, now);
  return {
    ...closed(visit, automaticEndOf(visit, now) ?? { at: now, by: 'staff' }, now),
    studentId: null,
  };
}

/**
 * How far each student is forgotten: to the end of a visit that straddles `before`, whose later scans
 * would otherwise derive it again.
 */
function horizons(studentIds: string[], visits: Visit[], before: number): Map<string, number> {
  const visitsOf = groupBy(visits, (visit) => visit.studentId);
  const latestEnd = (time: number, visit: Visit): number =>
    Math.max(time, visit.voided ? 0 : (visit.checkedOutAt ?? 0));
  return new Map(studentIds.map((id) => [id, (visitsOf.get(id) ?? []).reduce(latestEnd, before)]));
}

/** Voided visits inside a straddling one lose their facts with it, and nothing else leads to them. */
async function voidedWithin(
  session: Session,
  until: Map<string, number>,
  before: number,
): Promise<Visit[]> {
  const theirs = `WHERE studentId IN ${placeholders(until.size)} AND checkedInAt >= ? AND voided`;
  const visits = await session.select(Visit, theirs, [...until.keys(), before]);
  return visits.filter((visit) => visit.checkedInAt < (until.get(visit.studentId ?? '') ?? 0));
}

async function deleteFacts(session: Session, horizon: Map<string, number>): Promise<void> {
  for (const [id, until] of horizon) {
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
  const begun = await session.select(Visit, theirs, [...studentIds, before]);
  const until = horizons(studentIds, begun, before);
  const visits = [...begun, ...(await voidedWithin(session, until, before))];
  const occupied = visits.flatMap((visit) => (visit.checkedOutAt === null ? visit.roomId : []));
  const rooms = byId(await session.lock(Room, occupied));
  const now = clock.now();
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
  await deleteFacts(session, until);
}

export function forgetRefusals(
  session: Session,
  refusals: Pick<RefusedScan, 'id'>[],
): Promise<void> {
  const cleared = refusals.map(({ id }) => ({ id, studentId: null, credentialId: null }));
  return session.update(RefusedScan, cleared, ['studentId', 'credentialId']);
}

/** The caller has locked the student, who has no open visit. */
export async function removeStudent(session: Session, student: Student): Promise<void> {
  await session.delete(Student, [student.id]);
  await revokeStudentTokens(session, student.id);
  await session.manager.delete(SignInLink, { studentId: student.id });
  await publish(session, [studentChanged(revised(student), { deleted: true })]);
}
