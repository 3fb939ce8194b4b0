import { Background, clock, Database, MINUTE_MS, pause, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Review } from '../../timetable/reviews.js';
import { reviewClass } from './review-class.js';

const INTERVAL_MS = 3000;
/** A kiosk's backlog comes in parts, and the first alone would put the rest of a class at risk. */
const QUIET_MS = 5000;
const LONGEST_WAIT_MS = 5 * MINUTE_MS;
const CLASSES_PER_STEP = 50;
/** Meetings end as the rush at the doors begins, so reviews take only a quarter of the time. */
const REST_PER_WORK = 3;
const CATCH_UP_MS = 1000;

/** The classes whose review is due, and has not been asked for again within `quietMs`. Oldest first. */
async function dueClasses(session: Session, quietMs: number): Promise<string[]> {
  const now = clock.now();
  const rows = await session.query<{ classId: string }>(
    `SELECT classId FROM ${session.table(Review)} ${session.byIndex(Review, ['dueAt', 'classId'])} WHERE dueAt <= ? ` +
      'GROUP BY classId HAVING MAX(dueAt) <= ? OR MIN(dueAt) <= ? ORDER BY MIN(dueAt)',
    [now, now - quietMs, now - LONGEST_WAIT_MS],
  );
  return rows.map(({ classId }) => classId);
}

/** Keeps the stored list of those at risk in step with the registers. */
@Injectable()
export class Reviewer {
  constructor(
    private readonly database: Database,
    background: Background,
  ) {
    background.repeatAlone('checkin:reviews', INTERVAL_MS, (stopping) => this.step(stopping));
  }

  /** For a reader of these classes, or of all. Works for a moment, and returns how many are left. */
  async catchUp(classIds: string[] | undefined): Promise<number> {
    const deadline = performance.now() + CATCH_UP_MS;
    const wanted = classIds && new Set(classIds);
    const all = await this.database.read((session) => dueClasses(session, 0));
    const due = all.filter((id) => wanted?.has(id) ?? true);
    // From the other end than the loop, so that neither waits for the other's locks.
    for (let id = due.pop(); id !== undefined; id = due.pop()) {
      await this.review(id);
      if (performance.now() > deadline) break;
    }
    return due.length;
  }

  private async step(stopping: AbortSignal): Promise<boolean> {
    const due = await this.database.read((session) => dueClasses(session, QUIET_MS));
    for (const id of due.slice(0, CLASSES_PER_STEP)) {
      if (stopping.aborted) break;
      const startedAt = performance.now();
      await this.review(id);
      await pause(REST_PER_WORK * (performance.now() - startedAt), stopping);
    }
    return due.length > CLASSES_PER_STEP;
  }

  private review(classId: string): Promise<void> {
    return this.database.transaction((session) => reviewClass(session, classId));
  }
}
