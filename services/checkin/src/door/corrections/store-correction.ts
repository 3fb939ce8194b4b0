import {
  clock,
  invalidField,
  message,
  newId,
  notFound,
  Problem,
  refuseStale,
  type Credential,
  type Message,
  type Session,
  type Settings,
} from '@catraca/platform';
import { namesOfCredentials } from '../../audit/actor-names.js';
import { audit } from '../../audit/audit.js';
import { refuseOtherBuilding } from '../../campus/rooms/own-rooms.js';
import { Student } from '../../campus/students/student.entity.js';
import { Visit } from '../../campus/visits/visit.entity.js';
import { presentVisit, visitState, type VisitView } from '../../campus/visits/visit.schemas.js';
import { reviewScansOf } from '../../timetable/reviews.js';
import { Correction, ScanFact } from '../scan.entities.js';
import { stampOf } from '../schedule/timetabled.js';
import { correctedEvent, storeRevisions } from '../store-revisions.js';
import { lockTimelines, type LockedTimelines } from '../timeline/lock-timelines.js';
import { readPastTimetable } from '../timeline/past-timetable.js';
import { recomputeDisplacements } from '../timeline/recompute-displacements.js';
import type { Timeline } from '../timeline/timeline.js';
import { rewriteVisit, voidVisit, type VisitFields } from './correct.js';

interface Request extends Partial<VisitFields> {
  studentId: string;
  /** Absent when a visit is added. */
  old?: Visit;
  reason: string;
  caller: Credential;
}

/** Locks the visit's student, and reads the visit as it is then. */
export async function lockVisit(
  session: Session,
  id: string,
  version: number | undefined,
): Promise<{ studentId: string; old: Visit }> {
  const [seen] = await session.findBy(Visit, 'id', [id]);
  if (!seen) throw notFound('visit');
  const [student] = await session.lock(Student, seen.studentId ? [seen.studentId] : []);
  const [old = seen] = await session.findBy(Visit, 'id', [id]);
  refuseStale(old, version);
  if (old.voided) throw new Problem(409, 'visit_voided', 'The visit was voided. Add a new one.');
  if (!student || !old.studentId)
    throw new Problem(409, 'visit_anonymous', 'The visit no longer has a student.');
  return { studentId: student.id, old };
}

function actionOf(old: Visit | undefined, wanted: VisitFields | undefined): Message {
  if (!wanted) return message('visit.voided', 'Voided a visit');
  return old
    ? message('visit.corrected', 'Corrected a visit')
    : message('visit.added', 'Added a visit');
}

async function stamped(
  session: Session,
  locked: LockedTimelines,
  studentId: string,
  fields: VisitFields,
): Promise<VisitFields> {
  const entry = { roomId: fields.roomId, scannedAt: fields.checkedInAt };
  const timetableAt = await readPastTimetable(session, locked, [entry]);
  return { ...fields, stamp: stampOf(timetableAt(entry, studentId)) };
}

/** Makes the visit `wanted`, or without that voids it, and logs it. The caller has locked the student. */
export async function storeCorrection(
  session: Session,
  { maxStayMs, retentionMs }: Settings,
  { studentId, old, roomId, checkedInAt = Infinity, reason, caller }: Request,
  wanted?: VisitFields,
): Promise<VisitView> {
  await refuseOtherBuilding(session, caller, roomId);
  if (checkedInAt < clock.now() - retentionMs)
    throw invalidField(
      'checkedInAt',
      message('before_retention', 'must be within the retention period'),
    );
  const since = Math.min(checkedInAt, old?.checkedInAt ?? clock.now());
  const change = { studentIds: [studentId], roomIds: roomId ? [roomId] : [], since };
  await reviewScansOf(session, [studentId], { start: since, end: clock.now() });
  const locked = await lockTimelines(session, change, maxStayMs);
  if (roomId && !locked.rooms.has(roomId)) throw notFound('room');

  const author = { studentId, credentialId: caller.id, now: locked.now };
  const timeline = locked.timelines.get(studentId) as Timeline;
  const stored = old && timeline.visit(old.id);
  const { visit, added, superseded } = wanted
    ? rewriteVisit(timeline, stored, await stamped(session, locked, studentId, wanted), author)
    : voidVisit(timeline, stored as Visit);
  const { otherRevisions } = await recomputeDisplacements(session, locked);
  const { revisions, visitOf } = timeline.derive();
  await session.update(ScanFact, superseded as ScanFact[], ['superseded']);
  await session.insert(ScanFact, added);
  await storeRevisions(session, locked.rooms, [...revisions, ...otherRevisions], correctedEvent);
  const names = await namesOfCredentials(session, [caller.id]);
  await session.insert(
    Correction,
    revisions.map(({ before, after }) => ({
      id: newId(),
      visitId: after.id,
      studentId,
      reason,
      credentialId: caller.id,
      author: names.get(caller.id) ?? null,
      before: before ? visitState(before) : null,
      after: visitState(after),
      correctedAt: locked.now,
    })),
  );
  // A displacement may have changed it again.
  const result = (added[0] && visitOf.get(added[0])) ?? visit;
  await audit(session, caller, {
    action: actionOf(old, wanted),
    subject: { type: 'visit', id: result.id },
    studentId,
    before: old && visitState(old),
    after: { ...visitState(result), reason },
  });
  return presentVisit(result);
}
