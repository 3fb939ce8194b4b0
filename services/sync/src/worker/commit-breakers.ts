import { byId, type Session } from '@catraca/platform';
import { AccountRow } from '../connections/connection.entities.js';
import { PLAN_STEP } from '../jobs/add-tasks.js';
import { TaskRow, type Job } from '../jobs/job.entities.js';
import { breakerAfter, CIRCUIT_OPEN } from './breaker.js';
import type { Result } from './claim.js';

type Failed = Pick<TaskRow, 'id' | 'groupId'>;

async function failWaitingTasks(
  session: Session,
  job: Job,
  account: string,
  cause: string,
): Promise<Failed[]> {
  const tasks = await session.select(
    TaskRow,
    `${session.byIndex(TaskRow, ['jobId', 'state', 'turn'])} WHERE jobId = ? ` +
      `AND state IN ('ready', 'delayed') AND account = ? AND step <> ? AND afterGroup = 0 ${session.dialect.lockClause('wait')}`,
    [job.id, account, PLAN_STEP],
    ['id', 'groupId'],
  );
  const failure = { state: 'failed' as const, cause: `The account kept failing: ${cause}` };
  await session.update(
    TaskRow,
    tasks.map(({ id }) => ({ id, ...failure })),
    ['state', 'cause'],
  );
  job.tally.open -= tasks.length;
  job.tally.failed += tasks.length;
  return tasks;
}

/** Tasks that an open breaker turned away come back when it may next be passed. */
async function followProbeTime(
  session: Session,
  job: Job,
  { account, probeAt }: AccountRow,
): Promise<void> {
  await session.run(
    `UPDATE ${session.table(TaskRow)} ${session.byIndex(TaskRow, ['jobId', 'state', 'turn'])} ` +
      "SET dueAt = ? WHERE jobId = ? AND state = 'delayed' AND account = ? AND cause = ?",
    [probeAt, job.id, account, CIRCUIT_OPEN],
  );
}

/** Moves the breakers of one job's results. Returns the tasks that failed because one gave up. */
export async function commitBreakers(
  session: Session,
  job: Job,
  results: Result[],
): Promise<Failed[]> {
  const ids = results.flatMap(({ claim }) => claim.account?.id ?? []);
  const stored = byId(await session.findBy(AccountRow, 'id', ids));
  const moved = new Map<string, AccountRow>();
  const reopening = new Set<string>();
  const failed: Failed[][] = [];

  for (const result of results) {
    const { claim, outcome } = result;
    const id = claim.account?.id ?? '';
    const before = moved.get(id) ?? stored.get(id);
    if (!before) continue;
    const { givesUp, failures, probeAt } = breakerAfter(
      before,
      result,
      claim.job.profile.retry,
      Date.now(),
    );
    const wasTurnedAway = outcome.kind === 'wait' && outcome.reason === CIRCUIT_OPEN;
    if (wasTurnedAway ? outcome.until > probeAt : probeAt < before.probeAt) reopening.add(id);
    if (failures !== before.failures || probeAt !== before.probeAt) {
      moved.set(id, { ...before, failures, probeAt });
    }
    if (givesUp && 'cause' in outcome) {
      failed.push(await failWaitingTasks(session, job, before.account, outcome.cause));
    }
  }

  await session.update(AccountRow, [...moved.values()], ['failures', 'probeAt']);
  for (const id of reopening) {
    await followProbeTime(session, job, (moved.get(id) ?? stored.get(id)) as AccountRow);
  }
  return failed.flat();
}
