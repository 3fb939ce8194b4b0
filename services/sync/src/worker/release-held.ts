import type { Session } from '@catraca/platform';
import { SWEEP_STEP } from '../jobs/add-tasks.js';
import { TaskRow, type Job } from '../jobs/job.entities.js';
import { inGroup, setTasks } from '../jobs/task-rows.js';

/** Makes ready the held tasks of each group that has nothing else left to run. */
export async function releaseHeld(
  session: Session,
  job: Job,
  groupIds: Set<string>,
): Promise<void> {
  if (job.tally.held === 0) return;
  const find = (groupId: string, states: string): Promise<Pick<TaskRow, 'id' | 'step'>[]> =>
    session.select(TaskRow, `${inGroup(session)} AND state ${states}`, [groupId], ['id', 'step']);
  const due = async (groupId: string): Promise<{ id: number }[]> => {
    const [busy] = await find(groupId, "IN ('ready', 'running', 'delayed') LIMIT 1");
    const held = busy ? [] : await find(groupId, "= 'held'");
    // Sweeps come last of all: any other task may yet see records.
    const others = held.filter(({ step }) => step !== SWEEP_STEP);
    return others.length > 0 ? others : held;
  };
  const tasks = (await Promise.all([...groupIds].map(due))).flat();
  await setTasks(session, tasks, { state: 'ready' });
  job.tally.held -= tasks.length;
}
