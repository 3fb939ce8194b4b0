import {
  clock,
  Database,
  invalidField,
  newId,
  notFound,
  Platform,
  Problem,
  refuseStale,
  type Credential,
  type Session,
  type Trace,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { lockOne } from '../../campus/rows.js';
import { Student } from '../../campus/students/student.entity.js';
import { Visit } from '../../campus/visits/visit.entity.js';
import { visitState } from '../../campus/visits/visit.schemas.js';
import { inLockOrder } from '../lock-order.js';
import { newestFirst } from '../newest-first.js';
import { ScanFact } from '../scan.entities.js';
import { storeRevisions } from '../store-revisions.js';
import { lockTimelines } from '../timeline/lock-timelines.js';
import { recomputeDisplacements } from '../timeline/recompute-displacements.js';
import type { Timeline } from '../timeline/timeline.js';
import { correctedEvent } from '../visit-events.js';
import { rewriteVisit, voidVisit, type Amendment, type Author } from './correct.js';
import { Correction } from './correction.entity.js';
import type { CorrectionQuery, NewVisit, VisitChanges } from './correction.schemas.js';

interface Request extends Pick<VisitChanges, 'roomId' | 'checkedInAt' | 'reason'> {
  studentId: string;
  old?: Visit;
  caller: Credential;
}

/** Locks the visit's student, and reads the visit as it is then. */
async function lockVisit(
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

@Injectable()
export class Corrections {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  add(fields: NewVisit, caller: Credential, trace: Trace): Promise<Visit> {
    return inLockOrder(this.database, trace, async (session) => {
      await lockOne(session, Student, fields.studentId, 'student');
      return this.amend(session, { ...fields, caller }, (timeline, author) =>
        rewriteVisit(timeline, undefined, fields, author),
      );
    });
  }

  edit(
    id: string,
    version: number,
    changes: VisitChanges,
    caller: Credential,
    trace: Trace,
  ): Promise<Visit> {
    return inLockOrder(this.database, trace, async (session) => {
      const { studentId, old } = await lockVisit(session, id, version);
      const fields = { roomId: old.roomId, checkedInAt: old.checkedInAt, ...changes };
      return this.amend(session, { ...changes, studentId, old, caller }, (timeline, author) =>
        rewriteVisit(timeline, timeline.visit(id), fields, author),
      );
    });
  }

  void(
    id: string,
    version: number | undefined,
    reason: string,
    caller: Credential,
    trace: Trace,
  ): Promise<Visit> {
    return inLockOrder(this.database, trace, async (session) => {
      const request = { ...(await lockVisit(session, id, version)), reason, caller };
      return this.amend(session, request, (timeline) => voidVisit(timeline, timeline.visit(id)));
    });
  }

  list(query: CorrectionQuery): Promise<Correction[]> {
    return this.database.read(({ manager }) =>
      manager.find(Correction, newestFirst<Correction>(query)),
    );
  }

  private async amend(
    session: Session,
    { studentId, old, roomId, checkedInAt = Infinity, reason, caller }: Request,
    decide: (timeline: Timeline, author: Author) => Amendment,
  ): Promise<Visit> {
    const { maxStayMs, retentionMs } = this.platform.settings;
    if (checkedInAt < clock.now() - retentionMs)
      throw invalidField('checkedInAt', 'must be within the retention period');
    const since = Math.min(checkedInAt, old?.checkedInAt ?? clock.now());
    const change = { studentIds: [studentId], roomIds: roomId ? [roomId] : [], since };
    const past = await lockTimelines(session, change, maxStayMs);
    if (roomId && !past.rooms.has(roomId)) throw notFound('room');

    const author = { studentId, credentialId: caller.id, now: past.now };
    const timeline = past.timelines.get(studentId) as Timeline;
    const { visit, added, superseded } = decide(timeline, author);
    const { neighbours } = await recomputeDisplacements(session, past);
    const { revisions, visitOf } = timeline.derive();
    await session.update(ScanFact, superseded as ScanFact[], ['superseded']);
    await session.insert(ScanFact, added);
    await storeRevisions(session, past.rooms, [...revisions, ...neighbours], correctedEvent);
    await session.insert(
      Correction,
      revisions.map(({ before, after }) => ({
        id: newId(),
        visitId: after.id,
        studentId,
        reason,
        credentialId: caller.id,
        before: before ? visitState(before) : null,
        after: visitState(after),
        correctedAt: past.now,
      })),
    );
    // Reseating may have changed it again.
    return (added[0] && visitOf.get(added[0])) ?? visit;
  }
}
