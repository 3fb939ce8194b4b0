import type { Fault } from '@catraca/connector-kit';
import { byId, clock, message, toMessage, type Session } from '@catraca/platform';
import { AccountRow } from '../connections/connection.entities.js';
import { groupsOf, PLAN_STEP } from '../jobs/add-tasks.js';
import { TaskRow, type Job } from '../jobs/job.entities.js';
import { countOpen } from '../jobs/open-tasks.js';
import { setTasks } from '../jobs/task-rows.js';
import { breakerAfter, CIRCUIT_OPEN } from './breaker.js';
import type { Result } from './claim.js';

type TaskRef = Pick<TaskRow, 'id' | 'step' | 'groupId'>;

/** Finds some of an account's tasks in a job, and locks them. */
function lockTasks(
  session: Session,
  job: Job,
  account: string,
  condition: string,
  value: string,
): Promise<TaskRef[]> {
  const groups = groupsOf(job.id, account);
  const clauses =
    `${session.byIndex(TaskRow, ['groupId', 'state'])} WHERE groupId >= ? AND groupId < ? ` +
    `AND ${condition} ${session.dialect.lockClause('wait')}`;
  return session.select(TaskRow, clauses, [groups, `${groups}~`, value], ['id', 'step', 'groupId']);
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
  await setTasks(session, tasks, { state: 'failed', cause: why.text, said: why, explanation });
  countOpen(job.tally, tasks, -1);
  job.tally.failed += tasks.length;
  return tasks;
}

export async function hasFailingAccount(session: Session, connectionId: string): Promise<boolean> {
  const failing = 'WHERE connectionId = ? AND failures > 0 LIMIT 1';
  return (await session.select(AccountRow, failing, [connectionId], ['id'])).length > 0;
}

/** Updates the breakers of one job's results. Returns the tasks that failed because one gave up. */
export async function commitBreakers(
  session: Session,
  job: Job,
  results: Result[],
): Promise<TaskRef[]> {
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
    const { retry } = claim.job.setup;
    const { givesUp, failures, probeAt } = breakerAfter(before, result, retry, clock.now());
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
    // Tasks that the open breaker delayed are due when it next lets a probe through.
    const { account, probeAt } = (moved.get(id) ?? stored.get(id)) as AccountRow;
    const delayed = "state = 'delayed' AND cause = ?";
    const tasks = await lockTasks(session, job, account, delayed, CIRCUIT_OPEN);
    await setTasks(session, tasks, { dueAt: probeAt });
  }
  return failed.flat();
}
