import { keptForMs } from '@catraca/events';
import { byId, clock, Database, HOUR_MS, Loop, Platform, type Session } from '@catraca/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Connection } from '../../connections/connection.entities.js';
import { Job } from '../../jobs/job.entities.js';
import { pagesOf, recordsWhere } from '../read-records.js';
import { JobRecord, linkId, RecordRow } from '../record.entities.js';
import { ERASURE_CHANNEL } from './apply-erasures.js';
import { ErasedStudents } from './erased-students.js';
import { Erasure, Tombstone } from './erasure.entities.js';

const NAME = 'sync:roster-sweep';
const RETENTION_INTERVAL_MS = 6 * HOUR_MS;

/** A record that a pull has changed meanwhile is left: its event makes check-in repeat an erasure. */
async function deleteRecord(
  session: Session,
  { id, connectionId, version }: RecordRow,
): Promise<void> {
  await session.lock(Connection, [connectionId]);
  const { affected } = await session.manager.delete(RecordRow, { id, version });
  if (affected === 0) return;
  const jobs = await session.findBy(Job, 'connectionId', [connectionId], ['id']);
  await session.delete(
    JobRecord,
    jobs.map((job) => linkId(job.id, id)),
  );
}

/** A lifted erasure is swept too, or a record that outlived it would never be announced again. */
async function finish(session: Session, swept: Erasure[]): Promise<void> {
  const current = byId(
    await session.lock(
      Erasure,
      swept.map(({ id }) => id),
    ),
  );
  const done = swept.filter(({ id, version }) => current.get(id)?.version === version);
  await session.update(
    Erasure,
    done.map(({ id }) => ({ id, pending: false })),
    ['pending'],
  );
  const lifted = done.filter((erasure) => erasure.lifted).map(({ id }) => id);
  const tombstones = await session.findBy(Tombstone, 'erasureId', lifted, ['id']);
  await session.delete(
    Tombstone,
    tombstones.map(({ id }) => id),
  );
}

/** Deletes the roster records of erased students, and of those who left before the retention period. */
@Injectable()
export class RosterSweep implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loop: Loop;
  private sweptAt = -Infinity;

  constructor(
    private readonly platform: Platform,
    private readonly database: Database,
    private readonly erased: ErasedStudents,
  ) {
    this.loop = new Loop({
      name: NAME,
      log: platform.log,
      intervalMs: 5000,
      step: (stopping) => this.step(stopping),
    });
    database.listen(ERASURE_CHANNEL, () => this.loop.wake());
  }

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  private async step(stopping: AbortSignal): Promise<void> {
    const pending = await this.database.read(({ manager }) =>
      manager.findBy(Erasure, { pending: true }),
    );
    if (pending.length === 0 && performance.now() - this.sweptAt < RETENTION_INTERVAL_MS) return;
    await this.platform.locks.runAlone(NAME, async () => {
      const rosters = await this.database.read(({ manager }) =>
        manager.findBy(Connection, { connector: 'oneroster' }),
      );
      for (const { id, settings } of rosters) {
        for await (const rows of pagesOf(this.database, recordsWhere('connectionId', id), {
          kind: 'student',
        })) {
          if (stopping.aborted) return;
          await this.sweep((settings as { baseUrl: string }).baseUrl, rows);
        }
      }
      await this.database.transaction((session) => finish(session, pending));
      this.sweptAt = performance.now();
    });
  }

  private async sweep(baseUrl: string, rows: RecordRow[]): Promise<void> {
    const keptMs = await this.database.read((it) => keptForMs(it, this.platform.settings));
    const cutoff = clock.now() - keptMs;
    const users = rows.map((row) => ({
      ...row,
      data: JSON.parse(row.json) as { active: boolean },
    }));
    const erased = await this.erased.among(baseUrl, users);
    for (const user of users) {
      if (!erased.has(user) && (user.data.active || user.updatedAt >= cutoff)) continue;
      await this.database.transaction(async (session) => {
        await deleteRecord(session, user);
        await session.insertMissing(Tombstone, erased.get(user) ?? []);
      });
    }
  }
}
