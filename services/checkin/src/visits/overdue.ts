import { byId, clock, Database, Loop, Platform, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Room } from '../rooms/room.entity.js';
import { Student } from '../students/student.entity.js';
import { closed, lapseOf } from './lifecycle.js';
import { storeRevisions } from './store-revisions.js';
import { attendanceEvent } from './visit-events.js';
import { Visit } from './visit.entity.js';

const VISITS_PER_STEP = 200;

/** Skips what is locked: whoever holds an overdue visit's student closes it, or the next step does. */
export async function closeOverdue(session: Session): Promise<boolean> {
  const now = clock.now();
  const oldest = `WHERE dueAt <= ? ORDER BY dueAt LIMIT ${VISITS_PER_STEP}`;
  const overdue = await session.select(Visit, oldest, [now], ['openStudentId']);
  const students = await session.lock(
    Student,
    overdue.flatMap((it) => it.openStudentId ?? []),
    'skip',
  );
  const open = await session.findBy(
    Visit,
    'openStudentId',
    students.map(({ id }) => id),
  );
  const rooms = byId(
    await session.lock(
      Room,
      open.map(({ roomId }) => roomId),
      'skip',
    ),
  );
  const revisions = open.flatMap((before) => {
    const lapse = rooms.has(before.roomId) && lapseOf(before, now);
    return lapse ? { before, after: closed(before, lapse, now) } : [];
  });
  await storeRevisions(session, rooms, revisions, attendanceEvent);
  return revisions.length > 0;
}

/** Closes forgotten visits, dated when they were due however late it runs. */
@Injectable()
export class Overdue {
  readonly loop: Loop;

  constructor({ log, locks }: Platform, database: Database) {
    const name = 'checkin:overdue';
    const step = (): Promise<boolean | undefined> =>
      locks.runAlone(name, () => database.transaction(closeOverdue));
    this.loop = new Loop({ name, log, intervalMs: 2000, step });
  }
}
