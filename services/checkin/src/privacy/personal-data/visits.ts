import { isoTime, message, type Session } from '@catraca/platform';
import { advanceHorizon } from '../../attendance/horizon.js';
import { Student } from '../../campus/students/student.entity.js';
import { readRooms } from '../../campus/visits/visit-log.js';
import { Visit } from '../../campus/visits/visit.entity.js';
import { presentVisit } from '../../campus/visits/visit.schemas.js';
import { presentCorrections } from '../../door/corrections/correction.schemas.js';
import { Correction, ScanFact } from '../../door/scan.entities.js';
import { reviewScansOf } from '../../timetable/reviews.js';
import { forgetVisits } from './forget-visits.js';
import type { PersonalData } from './kind.js';

const FACTS_PER_STEP = 100;
const THEIRS = 'WHERE studentId = ? ORDER BY';

/** Every visit began with a stored scan, so the oldest scans lead to the visits that have expired. */
async function expireVisits(session: Session, cutoff: number): Promise<boolean> {
  const oldest = `WHERE scannedAt < ? ORDER BY scannedAt LIMIT ${FACTS_PER_STEP}`;
  const facts = await session.select(ScanFact, oldest, [cutoff], ['studentId', 'scannedAt']);
  const last = facts.at(-1);
  if (!last) return false;
  const studentIds = [...new Set(facts.map((fact) => fact.studentId))];
  await session.lock(Student, studentIds);
  const end = await forgetVisits(session, studentIds, last.scannedAt + 1);
  await advanceHorizon(session, end);
  await reviewScansOf(session, studentIds, { start: facts[0]?.scannedAt ?? end, end });
  return true;
}

export const visits: PersonalData = {
  title: message('data.visits', 'Visits, scans and corrections'),
  origin: message(
    'data.visits_origin',
    "Scans at a kiosk, at a desk or on the student's phone, and corrections by staff. A visit with no check-out is ended by the room's rules.",
  ),
  purpose: message(
    'data.visits_purpose',
    'To keep rooms within their capacity, to know who is inside in an emergency, and to measure attendance and the use of rooms.',
  ),

  async copy(session, { id }) {
    const stays = await session.select(Visit, `${THEIRS} checkedInAt`, [id]);
    const facts = await session.select(ScanFact, `${THEIRS} scannedAt`, [id]);
    const corrections = await session.select(Correction, `${THEIRS} id`, [id]);
    const rooms = await readRooms(
      session,
      [...stays, ...facts].flatMap(({ roomId }) => roomId ?? []),
    );
    const codeOf = (roomId: string | null): string | null => rooms.get(roomId ?? '')?.code ?? null;
    return {
      visits: stays.map((visit) => ({ ...presentVisit(visit), room: codeOf(visit.roomId) })),
      scans: facts.map(({ scannedAt, roomId, direction, method, source, superseded }) => ({
        scannedAt: isoTime(scannedAt),
        roomId,
        room: codeOf(roomId),
        direction,
        method,
        source,
        superseded,
      })),
      corrections: await presentCorrections(session, corrections),
    };
  },

  async erase(session, studentId) {
    const hasAny = await session.manager.existsBy(Visit, { studentId });
    await forgetVisits(session, [studentId], Number.MAX_SAFE_INTEGER);
    return hasAny;
  },

  expire: (database, cutoff) => database.transaction((session) => expireVisits(session, cutoff)),
};
