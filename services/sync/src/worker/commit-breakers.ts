import type { Fault } from '@catraca/connector-kit';
import { byId, clock, message, toMessage, type Session } from '@catraca/platform';
import { AccountRow } from '../connections/connection.entities.js';
import { groupsOf, PLAN_STEP } from '../jobs/add-tasks.js';
import { TaskRow, type Job } from '../jobs/job.entities.js';
import { breakerAfter, CIRCUIT_OPEN } from './breaker.js';
import type { Result } from './claim.js';

type TaskRef = Pick<TaskRow, 'id' | 'groupId'>;

/** Finds some of an account's tasks in a job, and locks them. */
async function lockTasks(
  session: Session,
  job: Job,
  account: string,
  condition: string,
  value: string,
): Promise<TaskRef[]> {
  const groups = groupsOf(job.id, account);
  return session.select(
    TaskRow,
    `${session.byIndex(TaskRow, ['groupId', 'state'])} WHERE groupId >= ? AND groupId < ? ` +
      `AND ${condition} ${session.dialect.lockClause('wait')}`,
    [groups, `${groups}~`, value],
    ['id', 'groupId'],
  );
}

async function failWaitingTasks(
  session: Session,
  job: Job,
  account: string,
  { cause, said = toMessage(cause), explanation }: Fault,
): Promise<TaskRef[]> {
  const waiting = "state IN ('ready', 'delayed') AND afterGroup = 0 AND step <> ?";
  const tasks = await lockTasks(session, job, account, waiting, PLAN_STEP);
  const why = message('account_kept_failing', `The account kept failing: ${cause}`, {
    cause: said,
  });
  const failure = {
    state: 'failed' as const,
    cause: why.text,
    said: why,
    explanation: explanation ?? null,
  };
  await session.update(
    TaskRow,
    tasks.map(({ id }) => ({ id, ...failure })),
    ['state', 'cause', 'said', 'explanation'],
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
  const tasks = await lockTasks(
    session,
    job,
    account,
    "state = 'delayed' AND cause = ?",
    CIRCUIT_OPEN,
  );
  await session.update(
    TaskRow,
    tasks.map(({ id }) => ({ id, dueAt: probeAt })),
    ['dueAt'],
  );
}

/** Moves the breakers of one job's results. Returns the tasks that failed because one gave up. */
export async function commitBreakers(
  session: Session,
  job: Job,
  results: Result[],
): Promise<TaskRef[]> {
  // The usual case needs no look at each account: nothing failed, and no breaker has a count to reset.
  if (results.every(({ outcome }) => outcome.kind === 'done')) {
    const failing = 'WHERE connectionId = ? AND failures > 0 LIMIT 1';
    if ((await session.select(AccountRow, failing, [job.connectionId], ['id'])).length === 0)
      return [];
  }
  const ids = results.flatMap(({ claim }) => claim.account?.id ?? []);
  const stored = byId(await session.findBy(AccountRow, 'id', ids));
  const moved = new Map<string, AccountRow>();
  const reopening = new Set<string>();
  const failed: TaskRef[][] = [];

  for (const result of results) {
    const { claim, outcome } = result;
    const id = claim.account?.id ?? '';
    const before = moved.get(id) ?? stored.get(id);
    if (!before) continue;
    const { givesUp, failures, probeAt } = breakerAfter(
      before,
      result,
      claim.job.profile.retry,
      clock.now(),
    );
    const wasTurnedAway = outcome.kind === 'wait' && outcome.reason === CIRCUIT_OPEN;
    if (wasTurnedAway ? outcome.until > probeAt : probeAt < before.probeAt) reopening.add(id);
    if (failures !== before.failures || probeAt !== before.probeAt) {
      moved.set(id, { ...before, failures, probeAt });
    }
    if (givesUp && 'cause' in outcome) {
      failed.push(await failWaitingTasks(session, job, before.account, outcome));
    }
  }

  await session.update(AccountRow, [...moved.values()], ['failures', 'probeAt']);
  for (const id of reopening) {
    await followProbeTime(session, job, (moved.get(id) ?? stored.get(id)) as AccountRow);
  }
  return failed.flat();
}
