import { nextEventTime, publish } from '@catraca/events';
import { clock, DAY_MS, isoTime, newId, type Session } from '@catraca/platform';
import type { Connection } from '../connections/connection.entities.js';
import { Job } from './job.entities.js';
import { WebhookCall } from './webhooks/webhook-call.entity.js';

const KEEP_TASKS_MS = 7 * DAY_MS;

/** A paused connection pauses its unfinished jobs. */
export function statusUnder(
  job: Job,
  { pausedBecause }: Pick<Connection, 'pausedBecause'>,
): Job['status'] {
  return pausedBecause !== null && job.finishedAt === null ? 'paused' : job.status;
}

export function finish(job: Job, status: Job['status']): void {
  job.status = status;
  job.finishedAt = clock.now();
  job.pruneAt = job.finishedAt + KEEP_TASKS_MS;
}

export function saveJob(session: Session, job: Job): Promise<void> {
  const times = ['waitUntil', 'startedAt', 'finishedAt', 'pruneAt', 'eventTime'] as const;
  return session.update(
    Job,
    [job],
    ['status', 'stage', 'tally', 'waitReason', 'version', ...times],
  );
}

/** For a change of status. A job that has ended or needs a person is also told to the webhook. */
export async function saveAndAnnounce(
  session: Session,
  job: Job,
  connection: Connection,
): Promise<void> {
  job.eventTime = nextEventTime(job.eventTime);
  job.version += 1;
  const { total, done, failed, created, updated, unchanged, rejected } = job.tally;
  const data = {
    jobId: job.id,
    connection: job.connection,
    status: statusUnder(job, connection),
    needsAttention: job.finishedAt === null ? connection.pausedBecause : null,
    tasks: { total, done, failed },
    records: { created, updated, unchanged, rejected },
    version: job.version,
  };
  const trace = job.trace ?? undefined;
  await Promise.all([
    saveJob(session, job),
    publish(session, [{ type: 'JobChanged', subject: job.id, time: job.eventTime, data, trace }]),
  ]);
  if (job.finishedAt === null && data.needsAttention === null) return;

  const body = JSON.stringify({ type: 'JobChanged', timestamp: isoTime(job.eventTime), data });
  const call = { id: newId(), connectionId: connection.id, body, attempts: 0, dueAt: clock.now() };
  await session.insert(WebhookCall, [call]);
}
