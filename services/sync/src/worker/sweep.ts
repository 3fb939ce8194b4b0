import { done, faultOf, type Done } from '@catraca/connector-kit';
import { idsOf, message, readPages, type Database, type Session } from '@catraca/platform';
import { SWEEP_STEP, sweepTask, type Sweep } from '../jobs/add-tasks.js';
import { TaskRow } from '../jobs/job.entities.js';
import { findJob } from '../jobs/jobs.js';
import { inGroup } from '../jobs/task-rows.js';
import { isGone, markDeleted, lastReadsAfter, type LastRead } from '../records/gone-records.js';
import { setIdOf } from '../records/record.entities.js';
import type { Claim, HeldDeletions } from './claim.js';
import { writeAhead } from './write-ahead.js';

/** More than both of these is likelier a fault of the source, or a wrong filter, than real deletions. */
const MAX_UNCONFIRMED_SHARE = 0.1;
const MAX_UNCONFIRMED_COUNT = 5;

/** Whether the list may not have been read whole. */
async function hasGap(session: Session, groupId: string): Promise<boolean> {
  const clauses = `${inGroup(session)} AND state IN ('failed', 'rejected') AND step <> ? LIMIT 1`;
  return (await session.select(TaskRow, clauses, [groupId, SWEEP_STEP], ['id'])).length > 0;
}

/** Marks the records of one account and kind that a whole read of their list did not find. */
export async function sweep(database: Database, claim: Claim): Promise<Done | HeldDeletions> {
  const { task } = claim;
  const { kind, confirm, isConfirmed } = task.params as Sweep;
  if (!claim.job.setup.connection.trackDeletions) return done();
  if (await database.read((session) => hasGap(session, task.groupId))) return done();

  const job = await database.read((session) => findJob(session, task.jobId));
  const setId = setIdOf(job.connectionId, task.account, kind);
  const pages = (): AsyncIterable<LastRead[]> =>
    readPages<LastRead>(database, (session, last) =>
      lastReadsAfter(session, setId, last?.id ?? ''),
    );
  const count = { all: 0, seen: 0, gone: 0 };
  for await (const page of pages()) {
    const rows = page.filter(({ deletedAt }) => deletedAt === null);
    count.all += rows.length;
    count.seen += rows.filter(({ readBy }) => readBy === job.id).length;
    count.gone += rows.filter((row) => isGone(row, job)).length;
  }
  // An empty list is also what a lost permission or a broken filter looks like.
  if (count.gone === 0 || (count.seen === 0 && !isConfirmed)) return done();
  if (confirm) return done({ next: [confirm, sweepTask({ kind })] });
  if (
    !isConfirmed &&
    count.gone > Math.max(MAX_UNCONFIRMED_COUNT, count.all * MAX_UNCONFIRMED_SHARE)
  ) {
    const { gone, all } = count;
    const text =
      `${gone} of ${all} records are gone from the source, which is more than a tenth. ` +
      "None is marked as deleted until a person confirms the job's deletions";
    const said = message('too_many_gone', text, { gone, all });
    return { kind: 'fail', ...faultOf(said), heldDeletions: gone };
  }

  for await (const rows of pages()) {
    const ids = idsOf(rows.filter((row) => isGone(row, job)));
    if (ids.length === 0) continue;
    await writeAhead(database, claim, (session, _, locked) => markDeleted(session, locked, ids));
  }
  return done();
}
