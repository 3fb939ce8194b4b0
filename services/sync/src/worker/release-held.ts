import type { Session } from '@catraca/platform';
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
    const tasks = await session.select(TaskRow, held, [groupId], ['id']);
    await session.update(
      TaskRow,
      tasks.map(({ id }) => ({ id, state: 'ready' as const })),
      ['state'],
    );
    job.tally.held -= tasks.length;
  }
}
