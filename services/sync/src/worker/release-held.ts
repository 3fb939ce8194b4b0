import type { Session } from '@catraca/platform';
import { SWEEP_STEP } from '../jobs/add-tasks.js';
import { TaskRow, type Job } from '../jobs/job.entities.js';

/** Makes ready the held tasks of each group that has nothing else left to run. */
export async function releaseHeld(
  session: Session,
  job: Job,
  groupIds: Set<string>,
): Promise<void> {
  const inGroup = `${session.byIndex(TaskRow, ['groupId', 'state'])} WHERE groupId = ?`;
  const active = `${inGroup} AND state IN ('ready', 'running', 'delayed')`;
  const held = `${inGroup} AND state = 'held'`;
  for (const groupId of groupIds) {
    if (job.tally.held === 0) return;
    const [busy] = await session.select(TaskRow, `${active} LIMIT 1`, [groupId], ['id']);
    if (busy) continue;
    const all = await session.select(TaskRow, held, [groupId], ['id', 'step']);
    // Sweeps come last of all: any other task may yet see records.
    const others = all.filter(({ step }) => step !== SWEEP_STEP);
    const tasks = others.length > 0 ? others : all;
    await session.update(
      TaskRow,
      tasks.map(({ id }) => ({ id, state: 'ready' as const })),
      ['state'],
    );
    job.tally.held -= tasks.length;
  }
}
