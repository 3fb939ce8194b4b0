import type { Session } from '@catraca/platform';
import { TaskRow } from './job.entities.js';

/** Starts the clauses of a query for one job's tasks. Its first value is the job's id. */
export const inJob = (session: Session): string =>
  `${session.byIndex(TaskRow, ['jobId', 'state', 'turn'])} WHERE jobId = ?`;

/** The same for one group's tasks. */
export const inGroup = (session: Session): string =>
  `${session.byIndex(TaskRow, ['groupId', 'state'])} WHERE groupId = ?`;

/** Makes the same changes to each of some tasks, which the caller has locked. */
export function setTasks(
  session: Session,
  tasks: { id: number }[],
  changes: Partial<TaskRow>,
): Promise<void> {
  const rows = tasks.map(({ id }) => ({ ...changes, id }) as TaskRow);
  return session.update(TaskRow, rows, Object.keys(changes) as (keyof TaskRow)[]);
}
