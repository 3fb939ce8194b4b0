import { nextEventTime, publish, type NewEvent } from '@catraca/events';
import { placeholders, type Session } from '@catraca/platform';
import type { Job } from '../jobs/job.entities.js';
import { ChangeCounter } from './feed/change-counter.js';
import { findRecords } from './read-records.js';
import { RecordRow } from './record.entities.js';

const ROWS_PER_PAGE = 500;
const COLUMNS = ['id', 'setId', 'deletedAt', 'readAt', 'readBy'] as const;

export type LastRead = Pick<RecordRow, (typeof COLUMNS)[number]>;

const bySet = (session: Session): string => session.byIndex(RecordRow, ['setId', 'id']);

/** No job has seen the record since this one began. */
export function isGone({ deletedAt, readAt, readBy }: LastRead, job: Job): boolean {
  return deletedAt === null && readBy !== job.id && readAt < (job.startedAt ?? 0);
}

export function lastReadsAfter(
  session: Session,
  setId: string,
  after: string,
): Promise<LastRead[]> {
  const clauses = `${bySet(session)} WHERE setId = ? AND id > ? ORDER BY id LIMIT ?`;
  return session.select(RecordRow, clauses, [setId, after, ROWS_PER_PAGE], COLUMNS);
}

/** The records of some sets that the job has not seen, or undefined if they have `mostRows` or more in all. */
export async function unseenIn(
  session: Session,
  job: Job,
  setIds: string[],
  mostRows: number,
): Promise<LastRead[] | undefined> {
  if (setIds.length === 0) return [];
  if (setIds.length > mostRows) return undefined;
  const clauses = `${bySet(session)} WHERE setId IN ${placeholders(setIds.length)} LIMIT ?`;
  const rows = await session.select(RecordRow, clauses, [...setIds, mostRows], COLUMNS);
  return rows.length < mostRows ? rows.filter((row) => isGone(row, job)) : undefined;
}

/** Under the connection's lock, marks those of the records that are still gone. Returns how many. */
export async function markDeleted(session: Session, job: Job, ids: string[]): Promise<number> {
  const [found, counter] = await Promise.all([
    findRecords(session, 'id', ids),
    ChangeCounter.open(session, job.connectionId),
  ]);
  const rows = found
    .filter((row) => isGone(row, job))
    .map((row) => {
      const time = nextEventTime(row.updatedAt);
      // A reply from before this job must not bring the record back.
      const readAt = job.startedAt ?? time;
      const raised = { version: row.version + 1, changeNumber: counter.next() };
      return { ...row, updatedAt: time, deletedAt: time, readAt, readBy: job.id, ...raised };
    });
  const events = rows.map(({ id, kind, account, key, version, deletedAt }): NewEvent => ({
    type: 'RecordDeleted',
    subject: id,
    time: deletedAt,
    data: { connection: job.connection, jobId: job.id, kind, account, key, version },
    trace: job.trace ?? undefined,
  }));
  await Promise.all([
    session.update(RecordRow, rows, [
      'updatedAt',
      'deletedAt',
      'readAt',
      'readBy',
      'changeNumber',
      'version',
    ]),
    counter.save(),
    publish(session, events),
  ]);
  job.tally.deleted = (job.tally.deleted ?? 0) + rows.length;
  return rows.length;
}
