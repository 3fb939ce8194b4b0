import { busy, type Database, type Session, type Trace } from '@catraca/platform';
import { Student } from '../campus/students/student.entity.js';

/*
 * Every writer locks students before rooms, so that none deadlocks. But who sits in a room is known
 * only once the room is locked. Such students are taken without waiting, and if another transaction
 * holds one, the work starts again with them locked first.
 */

const MOST_ATTEMPTS = 10;

class StudentsHeld extends Error {
  constructor(readonly studentIds: string[]) {
    super('Another transaction holds one of the students.');
  }
}

/** For work that runs `inLockOrder`. `studentIds` are all that it needs, also those that it holds. */
export async function lockAfterRooms(session: Session, studentIds: string[]): Promise<void> {
  const [locked, existing] = await Promise.all([
    session.lock(Student, studentIds, 'skip', ['id']),
    session.findBy(Student, 'id', studentIds, ['id']),
  ]);
  if (locked.length < existing.length) throw new StudentsHeld(studentIds);
}

/** A transaction that may call `lockAfterRooms`. */
export async function inLockOrder<T>(
  database: Database,
  trace: Trace,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const needed: string[] = [];
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt += 1) {
    try {
      return await database.traced(trace, async (session) => {
        await session.lock(Student, needed, 'wait', ['id']);
        return work(session);
      });
    } catch (error) {
      if (!(error instanceof StudentsHeld)) throw error;
      for (const id of error.studentIds) needed.push(id);
    }
  }
  throw busy('lock_timeout');
}
