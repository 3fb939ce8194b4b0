import { byId, clock, Loop, type Database, type Platform, type Session } from '@catraca/platform';
import { TaskRow, WORK_CHANNEL } from '../jobs/job.entities.js';
import type { Claim } from './claim.js';
import { releaseLost } from './suspects.js';

const TASKS_PER_STEP = 500;

/** Locks the claims' tasks, and returns the claims that no later claim has overtaken. */
export async function stillHeld<T extends { claim: Claim }>(
  session: Session,
  held: T[],
): Promise<T[]> {
  const tasks = byId(
    await session.lock(
      TaskRow,
      held.map(({ claim }) => claim.task.id),
      'wait',
      ['id', 'state', 'version'],
    ),
  );
  return held.filter(({ claim }) => {
    const task = tasks.get(claim.task.id);
    // A lease that ran out still counts if nobody has taken the task since.
    return task?.version === claim.task.version && ['running', 'ready'].includes(task.state);
  });
}

/** For the sole owner of an embedded database, at its start: every lease is a dead worker's. */
export function endAllLeases(session: Session): Promise<void> {
  return releaseLost(session, "state = 'running'");
}

/** Renews this worker's leases, and makes ready the tasks whose delay or lease has ended. */
export class Leases {
  readonly loops: Loop[];
  private readonly leaseMs: number;
  private graceEndsAt = 0;

  constructor(
    { log, settings }: Platform,
    private readonly database: Database,
    private readonly claims: ReadonlySet<Claim>,
  ) {
    this.leaseMs = settings.leaseMs;
    this.loops = [
      new Loop({ name: 'sync:renew', log, intervalMs: this.leaseMs / 3, step: () => this.renew() }),
      new Loop({ name: 'sync:release', log, intervalMs: 200, step: () => this.release() }),
    ];
  }

  private async renew(): Promise<void> {
    const held = [...this.claims].map((claim) => ({ claim }));
    if (held.length === 0) return;
    const dueAt = clock.now() + this.leaseMs;
    const kept = await this.database.transaction(async (session) => {
      const own = await stillHeld(session, held);
      const rows = own.map(({ claim }) => ({
        id: claim.task.id,
        state: 'running' as const,
        dueAt,
      }));
      await session.update(TaskRow, rows, ['state', 'dueAt']);
      return own;
    });
    for (const { claim } of kept) claim.leaseEndsAt = dueAt;
  }

  private async release(): Promise<boolean> {
    try {
      return await this.database.transaction((session) => this.makeReady(session));
    } catch (error) {
      // Nobody could renew during an outage. Holders get time to store the replies they have in hand.
      this.graceEndsAt = clock.now() + this.leaseMs;
      throw error;
    }
  }

  private async makeReady(session: Session): Promise<boolean> {
    const clauses =
      `${session.byIndex(TaskRow, ['state', 'dueAt'])} WHERE state = ? AND dueAt <= ? ` +
      `LIMIT ${TASKS_PER_STEP} ${session.dialect.lockClause('skip')}`;
    const now = clock.now();
    const delayed = await session.select(TaskRow, clauses, ['delayed', now], ['id']);
    const expired =
      now < this.graceEndsAt
        ? []
        : await session.select(TaskRow, clauses, ['running', now], ['id']);

    const own = new Set([...this.claims].map(({ task }) => task.id));
    const lost = expired.map(({ id }) => id).filter((id) => !own.has(id));
    if (lost.length > 0) await releaseLost(session, `id IN (${lost.map(() => '?').join()})`, lost);
    await session.update(
      TaskRow,
      delayed.map(({ id }) => ({ id, state: 'ready' as const })),
      ['state'],
    );
    const due = [...delayed, ...lost];
    if (due.length > 0) session.notifications.add(WORK_CHANNEL);
    return due.length >= TASKS_PER_STEP;
  }
}
