import type { Session } from '@catraca/platform';
import { TaskRow } from '../jobs/job.entities.js';

// A task can kill its worker, as by using all its memory, and all the worker's tasks then look alike.
// So a task that has lost two workers in a row is a suspect, and runs alone. If it loses two more, it fails.

export const LOST_TO_SUSPECT = 2;
const LOST_TO_FAIL = 4;

type Losses = Pick<TaskRow, 'workersLost'>;

export const isSuspect = ({ workersLost }: Losses): boolean => workersLost >= LOST_TO_SUSPECT;
export const isKiller = ({ workersLost }: Losses): boolean => workersLost >= LOST_TO_FAIL;

export const KILLER_CAUSE =
  `Its worker died ${LOST_TO_FAIL} times while running it, even when it ran alone. ` +
  'It may need more memory than the process has';

/** Makes ready the tasks of dead workers. A suspect goes first in its job, where workers look for one. */
export async function releaseLost(
  session: Session,
  where: string,
  values: unknown[] = [],
): Promise<void> {
  await session.run(
    `UPDATE ${session.table(TaskRow)} SET state = 'ready', isRepeat = 1,
       turn = CASE WHEN workersLost + 1 >= ${LOST_TO_SUSPECT} THEN -1 ELSE turn END,
       workersLost = workersLost + 1
     WHERE ${where}`,
    values,
  );
}
