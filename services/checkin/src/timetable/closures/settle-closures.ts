import { Background, Database, type Trace } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { daysAnywhere } from '../days.js';
import { followRooms } from '../follow-rooms.js';
import { lockTimetable } from '../lock.js';
import { Meeting } from '../meetings/meeting.entity.js';
import { TimetableStore } from '../store.js';
import { Closure } from './closure.entity.js';

/** Few enough that a scan never waits long for SQLite. */
const MEETINGS_PER_TRANSACTION = 300;
const CHECK_EVERY_MS = 5000;

/** Cancels the meetings that a closure covers, or brings them back, a short transaction at a time. */
@Injectable()
export class ClosureSettler {
  constructor(
    private readonly database: Database,
    private readonly store: TimetableStore,
    background: Background,
  ) {
    // Also finishes what a request left undone, as when its process was killed.
    background.repeatAlone('checkin:closures', CHECK_EVERY_MS, async (stopping) => {
      await followRooms(database, store, stopping);
      const [closure] = await database.read((it) =>
        it.select(Closure, 'WHERE settled = 0 LIMIT 1', []),
      );
      if (closure) await this.settle(closure, undefined, stopping);
      return closure !== undefined;
    });
  }

  async settle(closure: Closure, trace: Trace, stopping?: AbortSignal): Promise<void> {
    const { start, end } = daysAnywhere(closure.firstDay, closure.lastDay);
    const clauses =
      'WHERE startsAt >= ? AND startsAt < ? AND (startsAt > ? OR id > ?) ' +
      `ORDER BY startsAt, id LIMIT ${MEETINGS_PER_TRANSACTION}`;
    let last: Pick<Meeting, 'startsAt' | 'id'> | undefined = { startsAt: start, id: '' };
    while (last && !stopping?.aborted) {
      const after: unknown[] = [last.startsAt, end, last.startsAt, last.id];
      last = await this.database.traced(trace, async (session) => {
        await lockTimetable(session);
        const page = await session.select(Meeting, clauses, after);
        await this.store.save(session, { meetings: page.map((it) => ({ before: it, after: it })) });
        if (page.length === MEETINGS_PER_TRANSACTION) return page.at(-1);
        const done = `UPDATE ${session.table(Closure)} SET settled = 1 WHERE id = ? AND version = ?`;
        await session.run(done, [closure.id, closure.version]);
        return undefined;
      });
    }
  }
}
