import {
  byId,
  clock,
  idsOf,
  Loop,
  outlastOutage,
  placeholders,
  type Database,
  type Platform,
  type Session,
} from '@catraca/platform';
import { ANSWER_EVERY_MS, type LeaseGrace } from '../calls/lease-grace.js';
import { Connection } from '../connections/connection.entities.js';
import { isLive } from '../connections/find-connection.js';
import type { Setup } from '../connections/setups.js';
import { Job, TaskRow, WORK_CHANNEL } from '../jobs/job.entities.js';
import { setTasks } from '../jobs/task-rows.js';
import type { Claim } from './claim.js';
import { releaseLost } from './crashes.js';

const TASKS_PER_STEP = 500;

/** Locks the claims' tasks, and returns the claims that no later claim has overtaken. */
async function stillHeld<T extends { claim: Claim }>(session: Session, held: T[]): Promise<T[]> {
  const ids = held.map(({ claim }) => claim.task.id);
  const tasks = byId(await session.lock(TaskRow, ids, 'wait', ['id', 'state', 'version']));
  return held.filter(({ claim }) => {
    const task = tasks.get(claim.task.id);
    // A lease that ran out still counts if nobody has taken the task since.
    return task?.version === claim.task.version && ['running', 'ready'].includes(task.state);
  });
}

/** Locks the one connection of some claims, then their tasks. Undefined if nothing is left to commit. */
export async function lockForCommit<T extends { claim: Claim }>(
  session: Session,
  given: T[],
): Promise<{ setup: Setup; jobs: Job[]; held: T[] } | undefined> {
  const claimed = given.map(({ claim }) => claim.job);
  const [[connection], held, jobs] = await Promise.all([
    session.lock(Connection, [claimed[0]?.connectionId ?? '']),
    stillHeld(session, given),
    session.findBy(Job, 'id', idsOf(claimed)),
  ]);
  if (!isLive(connection) || !held[0]) return undefined;
  return { setup: { ...held[0].claim.job.setup, connection }, jobs, held };
}

/** Renews this worker's leases, and makes ready the tasks whose delay or lease has ended. */
export class Leases {
  readonly loops: Loop[];
  private readonly leaseMs: number;

  constructor(
    { log, settings }: Platform,
    private readonly database: Database,
    private readonly grace: LeaseGrace,
    private readonly claims: ReadonlySet<Claim>,
  ) {
    this.leaseMs = settings.leaseMs;
    // A loop's own wait after failures could outlast the grace.
    const renew = (): Promise<void> => outlastOutage(() => this.renew());
    const release = (): Promise<boolean> => this.release();
    this.loops = [
      new Loop({ name: 'sync:renew', log, intervalMs: this.leaseMs / 3, step: renew }),
      new Loop({ name: 'sync:release', log, intervalMs: ANSWER_EVERY_MS, step: release }),
    ];
  }

  private async renew(): Promise<void> {
    const held = [...this.claims].map((claim) => ({ claim }));
    if (held.length === 0) return;
    const dueAt = clock.now() + this.leaseMs;
    const kept = await this.database.transaction(async (session) => {
      const own = await stillHeld(session, held);
      const tasks = own.map(({ claim }) => claim.task);
      await setTasks(session, tasks, { state: 'running', dueAt });
      return own;
    });
    for (const { claim } of kept) claim.leaseEndsAt = dueAt;
  }

  private async release(): Promise<boolean> {
    const hasMore = await this.database.transaction((session) => this.makeReady(session));
    this.grace.noteAnswer();
    return hasMore;
  }

  private async makeReady(session: Session): Promise<boolean> {
    const clauses =
      `${session.byIndex(TaskRow, ['state', 'dueAt'])} WHERE state = ? AND dueAt <= ? ` +
      `LIMIT ${TASKS_PER_STEP} ${session.dialect.lockClause('skip')}`;
    const [delayed, expired] = await Promise.all([
      session.select(TaskRow, clauses, ['delayed', clock.now()], ['id']),
      session.select(TaskRow, clauses, ['running', this.grace.cutoff()], ['id']),
    ]);
    const own = new Set([...this.claims].map(({ task }) => task.id));
    const lost = idsOf(expired).filter((id) => !own.has(id));
    await Promise.all([
      lost.length > 0 && releaseLost(session, `id IN ${placeholders(lost.length)}`, lost),
      setTasks(session, delayed, { state: 'ready' }),
    ]);
    const due = [...delayed, ...lost];
    if (due.length > 0) session.notifications.add(WORK_CHANNEL);
    return due.length >= TASKS_PER_STEP;
  }
}
