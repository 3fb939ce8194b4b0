import { message, type Session } from '@catraca/platform';
import { TaskRow } from '../jobs/job.entities.js';

// A task can crash its worker, as by using all its memory, and nothing shows which of its tasks did it.
// So a task whose worker has died twice in a row runs alone. If that happens twice more, the task fails.

export const LOST_TO_RUN_ALONE = 2;
const LOST_TO_FAIL = 4;

type Losses = Pick<TaskRow, 'workersLost'>;

export const mustRunAlone = ({ workersLost }: Losses): boolean => workersLost >= LOST_TO_RUN_ALONE;
export const keepsCrashing = ({ workersLost }: Losses): boolean => workersLost >= LOST_TO_FAIL;

export const KEEPS_CRASHING = message(
  'worker_keeps_dying',
  `Its worker died ${LOST_TO_FAIL} times while running it, even when it ran alone. ` +
    'It may need more memory than the process has',
  { times: LOST_TO_FAIL },
);

/** Makes ready the tasks of dead workers. One that must run alone goes first, where workers look for it. */
export async function releaseLost(
  session: Session,
  where: string,
  values: unknown[] = [],
): Promise<void> {
  await session.run(
    `UPDATE ${session.table(TaskRow)} SET state = 'ready', isRepeat = 1,
       turn = CASE WHEN workersLost + 1 >= ${LOST_TO_RUN_ALONE} THEN -1 ELSE turn END,
       workersLost = workersLost + 1
     WHERE ${where}`,
    values,
  );
}
