import { naturalId, parseExactJson, type StudentRecords } from '@catraca/connector-kit';
import { keptForMs } from '@catraca/events';
import {
  Background,
  byId,
  clock,
  Database,
  HOUR_MS,
  idsOf,
  Platform,
  requestScrub,
  type Session,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Connection } from '../../connections/connection.entities.js';
import { Connectors } from '../../connections/registry.js';
import { Job, TaskRow } from '../../jobs/job.entities.js';
import { inJob } from '../../jobs/task-rows.js';
import { ChangeCounter } from '../feed/change-counter.js';
import { Removal } from '../feed/feed.entities.js';
import { recordPages, recordsWhere } from '../read-records.js';
import { JobRecord, linkId, RecordRow } from '../record.entities.js';
import { ERASURE_CHANNEL } from './apply-erasures.js';
import { ErasedStudents } from './erased-students.js';
import { Erasure, Tombstone } from './erasure.entities.js';
import { keysInTask, QUOTING_COLUMNS, taskWithout } from './task-keys.js';

const NAME = 'sync:roster-sweep';
const RETENTION_INTERVAL_MS = 6 * HOUR_MS;

/** A record that a job has changed meanwhile is kept: its event makes check-in send the erasure again. */
async function deleteRecord(
  session: Session,
  { id, connectionId, kind, version }: RecordRow,
): Promise<void> {
  await session.lock(Connection, [connectionId]);
  const { affected } = await session.manager.delete(RecordRow, { id, version });
  if (affected === 0) return;
  const counter = await ChangeCounter.open(session, connectionId);
  await session.insert(Removal, [{ id, connectionId, kind, changeNumber: counter.next() }]);
  await counter.save();
  const jobs = await session.findBy(Job, 'connectionId', [connectionId], ['id']);
  await session.delete(
    JobRecord,
    jobs.map((job) => linkId(job.id, id)),
  );
}

/**
 * Marks erasures as swept, and only then drops the tombstones of those that were undone. Their records
 * were deleted all the same, so that the next sync recreates them and publishes their event.
 */
async function finish(session: Session, swept: Erasure[]): Promise<void> {
  const current = byId(await session.lock(Erasure, idsOf(swept)));
  const done = swept.filter(({ id, version }) => current.get(id)?.version === version);
  await session.update(
    Erasure,
    done.map(({ id }) => ({ id, pending: false })),
    ['pending'],
  );
  const lifted = idsOf(done.filter((erasure) => erasure.lifted));
  const tombstones = await session.findBy(Tombstone, 'erasureId', lifted, ['id']);
  await session.delete(Tombstone, idsOf(tombstones));
  if (done.length > 0) await requestScrub(session);
}

/** Deletes the roster records of erased students, and of those who left before the retention period. */
@Injectable()
export class RosterSweep {
  private sweptAt = -Infinity;

  constructor(
    background: Background,
    private readonly platform: Platform,
    private readonly database: Database,
    private readonly connectors: Connectors,
    private readonly erased: ErasedStudents,
  ) {
    const loop = background.repeat(NAME, 5000, (stopping) => this.step(stopping));
    database.listen(ERASURE_CHANNEL, () => loop.wake());
  }

  private async step(stopping: AbortSignal): Promise<void> {
    const { database } = this;
    const pending = await database.read((it) => it.manager.findBy(Erasure, { pending: true }));
    if (pending.length === 0 && performance.now() - this.sweptAt < RETENTION_INTERVAL_MS) return;
    await this.platform.locks.runAlone(NAME, async () => {
      for (const { name: connector, students } of this.connectors.all) {
        if (!students) continue;
        const rosters = await database.read((it) => it.manager.findBy(Connection, { connector }));
        for (const { id, settings } of rosters) {
          // Records come in the order first seen, so a student's comes before those that belong to it.
          for await (const rows of recordPages(database, recordsWhere('connectionId', id))) {
            if (stopping.aborted) return;
            const own = rows.filter(({ kind }) => kind === students.kind);
            if (own.length > 0) await this.sweep(students, settings, own);
            await this.sweepBelongings(students, rows);
          }
          if (pending.length === 0) continue;
          for (const job of await database.read((it) =>
            it.findBy(Job, 'connectionId', [id], ['id']),
          )) {
            if (stopping.aborted) return;
            await this.clearTasks(students, settings, job.id);
          }
        }
      }
      await database.transaction((session) => finish(session, pending));
      this.sweptAt = performance.now();
    });
  }

  /** Takes the keys of erased students out of a job's tasks and failures, which keep their count. */
  private async clearTasks(
    students: StudentRecords,
    settings: unknown,
    jobId: string,
  ): Promise<void> {
    const columns = ['id', ...QUOTING_COLUMNS] as const;
    const tasks = await this.database.read((it) => it.select(TaskRow, inJob(it), [jobId], columns));
    const erased = await this.erased.keysAmong(students, settings, tasks.flatMap(keysInTask));
    const ids = idsOf(tasks.filter((it) => taskWithout(erased, it)));
    if (ids.length === 0) return;
    await this.database.transaction(async (session) => {
      // Read again, because a task may have run meanwhile.
      const locked = await session.lock(TaskRow, ids);
      const cleared = locked.flatMap((it) => taskWithout(erased, it) ?? []);
      await session.update(TaskRow, cleared, [...QUOTING_COLUMNS]);
    });
  }

  /** Deletes the records that belong to a student whose own record is gone, or that ended long ago. */
  private async sweepBelongings(students: StudentRecords, rows: RecordRow[]): Promise<void> {
    const owned = rows.flatMap((row) => {
      const studentOf = students.belongings?.[row.kind];
      if (!studentOf) return [];
      const data = parseExactJson(row.json);
      const key = studentOf(data as never);
      return {
        row,
        data,
        owner: key && naturalId(row.connectionId, row.account, students.kind, key),
      };
    });
    if (owned.length === 0) return;
    const ids = owned.flatMap(({ owner }) => owner ?? []);
    const found = await this.database.read((it) =>
      it.findBy(RecordRow, 'naturalId', ids, ['naturalId']),
    );
    const owners = new Set(found.map((it) => it.naturalId));
    const cutoff = await this.cutoff();
    for (const { row, data, owner } of owned) {
      const isExpired = !students.isActive(data) && row.updatedAt < cutoff;
      if (isExpired || (owner && !owners.has(owner)))
        await this.database.transaction((it) => deleteRecord(it, row));
    }
  }

  private async cutoff(): Promise<number> {
    return clock.now() - (await this.database.read((it) => keptForMs(it, this.platform.settings)));
  }

  private async sweep(
    students: StudentRecords,
    settings: unknown,
    rows: RecordRow[],
  ): Promise<void> {
    const cutoff = await this.cutoff();
    const records = rows.map((row) => ({ ...row, data: parseExactJson(row.json) }));
    const erased = await this.erased.among(students, settings, records);
    for (const record of records) {
      const isExpired = !students.isActive(record.data) && record.updatedAt < cutoff;
      if (!isExpired && !erased.has(record)) continue;
      await this.database.transaction(async (session) => {
        await deleteRecord(session, record);
        await session.insertMissing(Tombstone, erased.get(record) ?? []);
      });
    }
  }
}
