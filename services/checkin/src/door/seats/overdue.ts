import { Background, byId, clock, Database, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Room } from '../../campus/rooms/room.entity.js';
import { idsOf } from '../../campus/rows.js';
import { Student } from '../../campus/students/student.entity.js';
import { automaticEndOf, closed } from '../../campus/visits/lifecycle.js';
import { Visit } from '../../campus/visits/visit.entity.js';
import { storeRevisions } from '../store-revisions.js';
import { attendanceEvent } from '../visit-events.js';

const VISITS_PER_STEP = 200;

/** Skips locked students: the transaction that holds one closes their visit, or the next run does. */
export async function closeOverdue(session: Session): Promise<boolean> {
  const now = clock.now();
  const oldest = `WHERE dueAt <= ? ORDER BY dueAt LIMIT ${VISITS_PER_STEP}`;
  const overdue = await session.select(Visit, oldest, [now], ['openStudentId']);
  const studentIds = overdue.flatMap((it) => it.openStudentId ?? []);
  const students = await session.lock(Student, studentIds, 'skip');
  const open = await session.findBy(Visit, 'openStudentId', idsOf(students));
  const roomIds = open.map(({ roomId }) => roomId);
  const rooms = byId(await session.lock(Room, roomIds, 'skip'));
  const revisions = open.flatMap((before) => {
    const ending = rooms.has(before.roomId) && automaticEndOf(before, now);
    return ending ? { before, after: closed(before, ending, now) } : [];
  });
  await storeRevisions(session, rooms, revisions, attendanceEvent);
  return revisions.length > 0;
}

/** Closes forgotten visits, dated when they were due however late it runs. */
@Injectable()
export class Overdue {
  constructor(background: Background, database: Database) {
    background.repeatAlone('checkin:overdue', 2000, () => database.transaction(closeOverdue));
  }
}
