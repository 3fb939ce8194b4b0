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
import { takeWhile } from 'es-toolkit';
import { Gauge } from 'prom-client';
import { Student } from '../campus/students/student.entity.js';
import { RefusedScan } from '../door/refusals/refused-scan.entity.js';
import { ScanFact } from '../door/scan.entities.js';
import { forgetRefusals, forgetVisits, removeStudent } from './forget.js';
import { HAS_LEFT, RetentionChange } from './retention-change.js';

const FACTS_PER_STEP = 100;
const REFUSALS_PER_STEP = 500;
const STUDENTS_PER_STEP = 50;

/** Every visit began with a stored scan, so the oldest scans lead to the visits that have expired. */
async function expireVisits(session: Session, cutoff: number): Promise<boolean> {
  const oldest = `WHERE scannedAt < ? ORDER BY scannedAt LIMIT ${FACTS_PER_STEP}`;
  const facts = await session.select(ScanFact, oldest, [cutoff], ['studentId', 'scannedAt']);
  const last = facts.at(-1);
  if (!last) return false;
  const studentIds = [...new Set(facts.map((fact) => fact.studentId))];
  await session.lock(Student, studentIds);
  await forgetVisits(session, studentIds, last.scannedAt + 1);
  return true;
}

/** Those who have been inactive, unchanged and away for the whole period. */
async function expireStudents(session: Session, cutoff: number): Promise<boolean> {
  const scans = `SELECT 1 FROM ${session.table(ScanFact)} WHERE studentId = ${session.table(Student)}.id`;
  const gone = `WHERE ${HAS_LEFT} AND updatedAt < ? AND NOT EXISTS (${scans}) LIMIT ${STUDENTS_PER_STEP}`;
  const ids = idsOf(await session.select(Student, gone, [cutoff], ['id']));
  for (const student of await session.lock(Student, ids)) {
    const hasScanned = await session.manager.existsBy(ScanFact, { studentId: student.id });
    if (student.updatedAt < cutoff && !hasScanned) await removeStudent(session, student);
  }
  return ids.length === STUDENTS_PER_STEP;
}

/** Removes personal data that is older than the period in force, in short transactions. */
@Injectable()
export class Retention {
  readonly loop: Loop;
  readonly change: RetentionChange;
  /** Expired refusals stay in their table, so a process remembers how far it has come. */
  private lastExpiredRefusal = '';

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
    return (
      (await this.database.transaction((session) => expireVisits(session, cutoff))) ||
      (await this.expireRefusals(cutoff)) ||
      this.database.transaction((session) => expireStudents(session, cutoff))
    );
  }

  private async expireRefusals(cutoff: number): Promise<boolean> {
    const expired = await this.database.transaction(async (session) => {
      const page = `WHERE id > ? ORDER BY id LIMIT ${REFUSALS_PER_STEP}`;
      const columns = ['id', 'studentId', 'refusedAt'] as const;
      const rows = await session.select(RefusedScan, page, [this.lastExpiredRefusal], columns);
      const old = takeWhile(rows, ({ refusedAt }) => refusedAt < cutoff);
      const named = old.filter(({ studentId }) => studentId !== null);
      await forgetRefusals(session, named);
      return old;
    });
    this.lastExpiredRefusal = expired.at(-1)?.id ?? this.lastExpiredRefusal;
    return expired.length === REFUSALS_PER_STEP;
  }
}
