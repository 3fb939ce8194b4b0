import { setImmediate as nextTurn } from 'node:timers/promises';
import { outlastOutage, type Database, type Session } from '@catraca/platform';
import { handBack } from '../calls/take-permit.js';
import { Connection } from '../connections/connection.entities.js';
import { isLive } from '../connections/find-connection.js';
import type { Profile } from '../connections/profiles.js';
import { recordActivity } from '../jobs/activity/record-activity.js';
import { Job } from '../jobs/job.entities.js';
import { saveJob } from '../jobs/save-job.js';
import type { Claim } from './claim.js';
import { stillHeld } from './leases.js';

/**
 * Commits a part of a long task's work, with the lock and the fence of its last commit. The task may
 * run again, so `write` must be safe to repeat. It returns how many records it changed.
 */
export async function writeAhead(
  database: Database,
  claim: Claim,
  write: (session: Session, profile: Profile, job: Job) => Promise<number>,
): Promise<void> {
  const commit = async (session: Session): Promise<boolean> => {
    const [connection] = await session.lock(Connection, [claim.job.connectionId]);
    const [held] = await stillHeld(session, [{ claim }]);
    const [job] = await session.findBy(Job, 'id', [claim.job.id]);
    if (!held || !job || !isLive(connection)) return false;

    const records = await write(session, { ...claim.job.profile, connection }, job);
    await saveJob(session, job);
    const none = { calls: 0, throttles: 0, tasks: 0, failures: 0, peakQuotaRatio: 0 };
    if (records > 0) await recordActivity(session, connection.name, { ...none, records });
    return true;
  };
  await nextTurn();
  if (!(await outlastOutage(() => database.transaction(commit)))) throw handBack();
}
