import {
  Background,
  clock,
  Database,
  DAY_MS,
  idsOf,
  MINUTE_MS,
  Platform,
  type Loop,
  type Session,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Gauge } from 'prom-client';
import { Student } from '../campus/students/student.entity.js';
import { ScanFact } from '../door/scan.entities.js';
import { expireTimetable } from './expire-timetable.js';
import { forgetLeaver } from './forget.js';
import { PERSONAL_DATA } from './personal-data/index.js';
import { HAS_LEFT, RetentionChange } from './retention-change.js';

const STUDENTS_PER_STEP = 50;

/** Those who have been inactive, unchanged and away for the whole period. */
async function expireStudents(session: Session, cutoff: number): Promise<boolean> {
  const scans = `SELECT 1 FROM ${session.table(ScanFact)} WHERE studentId = ${session.table(Student)}.id`;
  const gone = `WHERE ${HAS_LEFT} AND updatedAt < ? AND NOT EXISTS (${scans}) LIMIT ${STUDENTS_PER_STEP}`;
  const ids = idsOf(await session.select(Student, gone, [cutoff], ['id']));
  for (const student of await session.lock(Student, ids)) {
    const hasScanned = await session.manager.existsBy(ScanFact, { studentId: student.id });
    if (student.updatedAt < cutoff && !hasScanned) await forgetLeaver(session, student);
  }
  return ids.length === STUDENTS_PER_STEP;
}

/** Removes personal data that is older than the period in force, in short transactions. */
@Injectable()
export class Retention {
  readonly loop: Loop;
  readonly change: RetentionChange;

  constructor(
    platform: Platform,
    private readonly database: Database,
    background: Background,
  ) {
    const { log, locks, metrics } = platform;
    const name = 'checkin:retention';
    this.change = new RetentionChange(platform, database);
    const waiting = new Gauge({
      name: 'retention_waiting',
      help: '1 while CATRACA_RETENTION_DAYS waits for a confirmation.',
      registers: [metrics],
    });
    const step = async (): Promise<boolean | undefined> => {
      const days = await this.change.daysInForce();
      const hasMore =
        days !== undefined &&
        (await locks.runAlone(name, () => this.expire(clock.now() - days * DAY_MS)));
      const { wantedDays } = this.change;
      waiting.set(Number(days !== wantedDays));
      if (!hasMore && days !== wantedDays) {
        log.warn(
          { days, wantedDays },
          'CATRACA_RETENTION_DAYS is not in force: run "catraca retention"',
        );
      }
      return hasMore;
    };
    this.loop = background.repeat(name, 10 * MINUTE_MS, step);
  }

  private async expire(cutoff: number): Promise<boolean> {
    for (const kind of PERSONAL_DATA) if (await kind.expire?.(this.database, cutoff)) return true;
    if (await this.database.transaction((session) => expireTimetable(session, cutoff))) return true;
    return this.database.transaction((session) => expireStudents(session, cutoff));
  }
}
