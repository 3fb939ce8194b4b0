import { Background, clock, Database, Platform, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Connection } from '../../connections/connection.entities.js';
import { Setups } from '../../connections/setups.js';
import { createJob, SCHEDULER } from '../create-job.js';
import { Job, UNFINISHED } from '../job.entities.js';
import { Schedule } from './schedule.entity.js';
import { nextRunAfter, openWindow } from './timing.js';

const DUTY = 'sync:scheduler';

/** Those that are due, and whose last run has ended. */
function due(session: Session, id?: string): Promise<Schedule[]> {
  const isRunning = `SELECT 1 FROM ${session.table(Job)} j WHERE j.id = lastJobId AND j.status IN ${UNFINISHED}`;
  return session.select(
    Schedule,
    `WHERE nextRunAt <= ? AND NOT EXISTS (${isRunning}) ${id ? 'AND id = ?' : ''} ORDER BY nextRunAt`,
    id ? [clock.now(), id] : [clock.now()],
  );
}

/**
 * Makes a job for each run. The job and the next run's time commit together under the connection's
 * lock, so a run happens once with any number of replicas, and many missed runs become one.
 */
@Injectable()
export class Scheduler {
  constructor(
    private readonly platform: Platform,
    private readonly database: Database,
    private readonly setups: Setups,
    background: Background,
  ) {
    background.repeat(DUTY, 500, () => this.step());
  }

  private async step(): Promise<void> {
    const schedules = await this.database.read((session) => due(session));
    if (schedules.length === 0) return;
    await this.platform.locks.runAlone(DUTY, async () => {
      for (const schedule of schedules) {
        await this.database
          .transaction((session) => this.run(session, schedule))
          .catch((err: unknown) =>
            this.platform.log.error({ err, connectionId: schedule.connectionId }, 'a run is late'),
          );
      }
    });
  }

  private async run(session: Session, { id, connectionId }: Schedule): Promise<void> {
    const locked = await session.lock(Connection, [connectionId]);
    const [setup] = await this.setups.of(session, locked);
    const [schedule] = await due(session, id);
    if (!setup || setup.problem || !schedule) return;

    const { definition } = schedule;
    const now = clock.now();
    const job = await createJob(session, setup, {
      input: definition.input,
      requester: SCHEDULER,
      window: openWindow(definition, setup.retry, now),
    });
    const next = { id, nextRunAt: nextRunAfter(definition, now), lastJobId: job.id };
    await session.update(Schedule, [next], ['nextRunAt', 'lastJobId']);
  }
}
