import { setImmediate as nextTurn } from 'node:timers/promises';
import { done, type Done } from '@catraca/connector-kit';
import type { Database, Session } from '@catraca/platform';
import { SWEEP_STEP, sweepTask, type Sweep } from '../jobs/add-tasks.js';
import { TaskRow } from '../jobs/job.entities.js';
import { findJob } from '../jobs/jobs.js';
import { isGone, markDeleted, presencesAfter, type Presence } from '../records/gone-records.js';
import { setIdOf } from '../records/record.entities.js';
import type { Claim, HeldDeletions } from './claim.js';
import { writeAhead } from './write-ahead.js';

/** More than both of these is likelier a fault of the source, or a wrong filter, than real deletions. */
const MOST_UNASKED_SHARE = 0.1;
const MOST_UNASKED_COUNT = 5;

async function hasGap(session: Session, groupId: string): Promise<boolean> {
  const clauses =
    `${session.byIndex(TaskRow, ['groupId', 'state'])} ` +
    "WHERE groupId = ? AND state IN ('failed', 'rejected') AND step <> ? LIMIT 1";
  return (await session.select(TaskRow, clauses, [groupId, SWEEP_STEP], ['id'])).length > 0;
}

async function* pagesOfSet(database: Database, setId: string): AsyncGenerator<Presence[]> {
  let after: string | undefined = '';
  while (after !== undefined) {
    const cursor: string = after;
    const rows = await database.read((session) => presencesAfter(session, setId, cursor));
    yield rows.filter(({ deletedAt }) => deletedAt === null);
    after = await nextTurn(rows.at(-1)?.id);
  }
}

/** Marks the records of one account and kind that a whole read of their list did not find. */
export async function sweep(database: Database, claim: Claim): Promise<Done | HeldDeletions> {
  const { task } = claim;
  const { kind, confirm, isConfirmed } = task.params as Sweep;
  if (!claim.job.profile.connection.trackDeletions) return done();
  if (await database.read((session) => hasGap(session, task.groupId))) return done();

  const job = await database.read((session) => findJob(session, task.jobId));
  const setId = setIdOf(job.connectionId, task.account, kind);
  const count = { all: 0, seen: 0, gone: 0 };
  for await (const rows of pagesOfSet(database, setId)) {
    count.all += rows.length;
    count.seen += rows.filter(({ readBy }) => readBy === job.id).length;
    count.gone += rows.filter((row) => isGone(row, job)).length;
  }
  // An empty list is also what a lost permission or a broken filter looks like.
  if (count.gone === 0 || (count.seen === 0 && !isConfirmed)) return done();
  if (confirm) return done({ next: [confirm, sweepTask({ kind })] });
  if (!isConfirmed && count.gone > Math.max(MOST_UNASKED_COUNT, count.all * MOST_UNASKED_SHARE)) {
    const cause =
      `${count.gone} of ${count.all} records are gone from the source, which is more than a tenth. ` +
      "None is marked as deleted until a person confirms the job's deletions";
    return { kind: 'fail', cause, heldDeletions: count.gone };
  }

  for await (const rows of pagesOfSet(database, setId)) {
    const ids = rows.filter((row) => isGone(row, job)).map(({ id }) => id);
    if (ids.length === 0) continue;
    await writeAhead(database, claim, (session, _, locked) => markDeleted(session, locked, ids));
  }
  return done();
}
