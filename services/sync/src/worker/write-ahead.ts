import { setImmediate as nextTurn } from 'node:timers/promises';
import { outlastOutage, type Database, type Session } from '@catraca/platform';
import { handBack } from '../calls/take-permit.js';
import type { Setup } from '../connections/setups.js';
import { recordActivity } from '../jobs/activity/record-activity.js';
import type { Job } from '../jobs/job.entities.js';
import { saveJob } from '../jobs/save-job.js';
import type { Claim } from './claim.js';
import { lockForCommit } from './leases.js';

/**
 * Commits a part of a long task's work, if this worker still holds the task. The task may
 * run again, so `write` must be safe to repeat. It returns how many records it changed.
 */
export async function writeAhead(
  database: Database,
  claim: Claim,
  write: (session: Session, setup: Setup, job: Job) => Promise<number>,
): Promise<void> {
  const commit = async (session: Session): Promise<boolean> => {
    const locked = await lockForCommit(session, [{ claim }]);
    if (!locked?.jobs[0]) return false;
    const records = await write(session, locked.setup, locked.jobs[0]);
    await Promise.all([
      saveJob(session, locked.jobs[0]),
      records > 0 && recordActivity(session, locked.setup.connection.name, { records }),
    ]);
    return true;
  };
  await nextTurn();
  if (!(await outlastOutage(() => database.transaction(commit)))) throw handBack();
}
