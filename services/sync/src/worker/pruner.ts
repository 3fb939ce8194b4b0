import { Background, clock, Database, DAY_MS, idsOf, type Session } from '@catraca/platform';
import { Injectable, type Type } from '@nestjs/common';
import { LoginRow } from '../calls/logins.js';
import { AccountRow, Connection, MemoryRow } from '../connections/connection.entities.js';
import { ProjectLink } from '../connections/project-links.js';
import { isKeptByProject } from '../documents/projects.js';
import { StateRow } from '../hosting/state.entity.js';
import { SWEEP_STEP } from '../jobs/add-tasks.js';
import { Job, JobInput, TaskRow } from '../jobs/job.entities.js';
import { FeedWriter, Removal } from '../records/feed/feed.entities.js';
import { IndexState } from '../records/indexing/index.entities.js';
import { clearSomeOfIndex } from '../records/indexing/update-index.js';
import { JobRecord, linksOf, RecordRow } from '../records/record.entities.js';

const ROWS_PER_STEP = 500;
const KEEP_JOBS_MS = 90 * DAY_MS;

/** Deletes some of the rows that match, and says whether there were any. */
async function deleteSome(
  session: Session,
  entity: Type<{ id: string | number }>,
  where: string,
  values: unknown[],
): Promise<boolean> {
  const clauses = `WHERE ${where} LIMIT ${ROWS_PER_STEP}`;
  const rows = await session.select(entity, clauses, values, ['id']);
  await session.delete(entity, idsOf(rows));
  return rows.length > 0;
}

async function removeJob(session: Session, { id }: Job): Promise<void> {
  if (await deleteSome(session, TaskRow, 'jobId = ?', [id])) return;
  if (await deleteSome(session, JobRecord, 'id > ? AND id < ?', linksOf(id))) return;
  if (await deleteSome(session, StateRow, 'ownerId = ?', [id])) return;
  await session.delete(JobInput, [id]);
  await session.delete(Job, [id]);
}

async function pruneOldJob(session: Session): Promise<boolean> {
  const now = clock.now();
  const [found] = await session.select(Job, 'WHERE pruneAt <= ? LIMIT 1', [now]);
  if (!found) return false;
  await session.lock(Connection, [found.connectionId]);
  const [job] = await session.select(Job, 'WHERE id = ? AND pruneAt <= ?', [found.id, now]);
  if (!job) return true;

  const removeAt = (await isKeptByProject(session, job))
    ? now + KEEP_JOBS_MS
    : (job.finishedAt ?? now) + KEEP_JOBS_MS;
  // What a retry would need stays for as long as the job does.
  const mayRunAgain =
    job.tally.failed > 0 ? 'afterGroup = 1' : `afterGroup = 1 AND step <> '${SWEEP_STEP}'`;
  const spent = `jobId = ? AND state = 'done' AND NOT (${mayRunAgain})`;
  if (removeAt <= now) await removeJob(session, job);
  else if (!(await deleteSome(session, TaskRow, spent, [job.id]))) {
    await session.update(Job, [{ id: job.id, pruneAt: removeAt }], ['pruneAt']);
  }
  return true;
}

async function pruneDeletedConnection(session: Session): Promise<boolean> {
  const [connection] = await session.select(Connection, 'WHERE name IS NULL LIMIT 1', []);
  if (!connection) return false;
  const [job] = await session.select(Job, 'WHERE connectionId = ? LIMIT 1', [connection.id]);
  if (job) return removeJob(session, job).then(() => true);
  await session.delete(IndexState, [connection.id]);
  if (await clearSomeOfIndex(session, connection.id)) return true;
  for (const entity of [RecordRow, Removal, FeedWriter, MemoryRow, AccountRow, ProjectLink]) {
    if (await deleteSome(session, entity, 'connectionId = ?', [connection.id])) return true;
  }
  if (await deleteSome(session, StateRow, 'ownerId = ?', [connection.id])) return true;
  await session.delete(Connection, [connection.id]);
  return true;
}

/** Not at once: a mistyped client id that is put right must find its refresh tokens again. */
async function pruneUnusedCredentials(session: Session): Promise<boolean> {
  const unused = `NOT IN (SELECT credentialId FROM ${session.table(Connection)})`;
  const before = [clock.now() - KEEP_JOBS_MS];
  // A credential's entries go together, since one that seldom changes may be needed by the others.
  const changed = `SELECT ownerId FROM ${session.table(StateRow)} WHERE scope = 'credential' AND updatedAt >= ?`;
  const oldState = `scope = 'credential' AND ownerId ${unused} AND ownerId NOT IN (${changed})`;
  return (
    (await deleteSome(session, LoginRow, `attemptedAt < ? AND credentialId ${unused}`, before)) ||
    deleteSome(session, StateRow, oldState, before)
  );
}

/** Removes finished tasks after 7 days, jobs and what unused credentials left after 90, and all that a deleted connection owned. */
@Injectable()
export class Pruner {
  constructor(background: Background, database: Database) {
    background.repeatAlone('sync:prune', 10_000, () =>
      database.transaction(
        async (it) =>
          (await pruneDeletedConnection(it)) ||
          (await pruneOldJob(it)) ||
          pruneUnusedCredentials(it),
      ),
    );
  }
}
