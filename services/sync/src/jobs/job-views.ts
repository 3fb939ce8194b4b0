import { shortestTimeMs } from '@catraca/connector-kit';
import type { Limit } from '@catraca/limiter';
import { clock, isoTime, type Message, type Session } from '@catraca/platform';
import { storedMessage } from '../connections/messages.js';
import type { Setup, Setups } from '../connections/setups.js';
import { failuresOf } from './failures.js';
import { Job, TaskRow, UNFINISHED } from './job.entities.js';
import type { JobView } from './job.schemas.js';
import { isTotalKnown } from './open-tasks.js';
import { statusUnder } from './save-job.js';
import { inJob } from './task-rows.js';

const FAILURES_IN_STATUS = 100;

type Wait = Omit<NonNullable<JobView['waiting']>, 'until'> & { until: number | null };

const detailOf = ({ text, ...coded }: Message): Partial<Wait> => ({ detail: text, ...coded });

/** A job waits only when no call is in flight, so a waiting job is always safe to stop. */
export async function waitOf(
  session: Session,
  job: Job,
  { connection, problem }: Setup,
): Promise<Wait | null> {
  const columns = ['dueAt', 'cause', 'said', 'explanation'] as const;
  const first = async (
    clauses: string,
  ): Promise<Pick<TaskRow, (typeof columns)[number]> | undefined> =>
    (
      await session.select(TaskRow, `${inJob(session)} AND ${clauses} LIMIT 1`, [job.id], columns)
    )[0];
  if (job.finishedAt !== null || job.status === 'paused') return null;
  if (session.isReadOnly) return { reason: 'database', until: null };
  if (problem) return { reason: 'unknown_connector', until: null, ...detailOf(problem) };
  if (connection.pausedBecause !== null) {
    const refused = await first("state = 'ready' AND explanation IS NOT NULL");
    const explanation = refused?.explanation ?? undefined;
    const said = storedMessage(connection.pausedBecause, connection.pauseMessage);
    return { reason: 'bad_credentials', until: null, ...detailOf(said), explanation };
  }
  const ahead = `WHERE queue = ? AND status IN ${UNFINISHED} AND id < ? LIMIT 1`;
  const [previous] = await session.select(Job, ahead, [job.queue, job.id], ['id']);
  if (previous) return { reason: 'previous_job', until: null, detail: previous.id };

  const now = clock.now();
  if (job.waitUntil <= now && (await first("state = 'ready'"))) return null;
  if (await first("state = 'running'")) return null;
  if (job.waitUntil > now) return { reason: job.waitReason ?? 'quota', until: job.waitUntil };

  const delayed = await first("state = 'delayed' ORDER BY dueAt");
  if (!delayed || delayed.dueAt <= now) return null;
  const [reason = '', detail] = (delayed.cause ?? '').split(/: (.*)/s);
  const said = detail === undefined ? {} : detailOf(storedMessage(detail, delayed.said));
  return { reason, until: delayed.dueAt, ...said, explanation: delayed.explanation ?? undefined };
}

function progressOf({ stage, tally, status, finishedAt }: Job): JobView['progress'] {
  const current = tally.done + tally.failed;
  const isOver = finishedAt !== null && status !== 'cancelled';
  if (isOver)
    return { stage: 'done', current, total: current, isTotalKnown: true, percentage: 100 };
  const total = Math.max(tally.total, tally.expected);
  if (!isTotalKnown(tally)) return { stage, current, total, isTotalKnown: false, percentage: 0 };
  // More tasks may yet turn up, so only the end is 100%.
  const percentage = Math.min(99, Math.floor((100 * current) / Math.max(1, total)));
  return { stage, current, total, isTotalKnown: true, percentage };
}

/** The later of what the pace so far and what the quota allow, taking one call per task. */
function estimateFinish(job: Job, limit: Limit, resumeAt: number, now: number): number | null {
  const { current, total } = progressOf(job);
  if (job.startedAt === null || current === 0) return null;
  const left = total - current;
  const atThisPace = now + (left * (now - job.startedAt)) / current;
  const atFullQuota = Math.max(now, resumeAt) + shortestTimeMs(limit.rules, left, limit.margin);
  return Math.ceil(Math.max(atThisPace, atFullQuota));
}

async function viewOf(session: Session, job: Job, setup: Setup): Promise<JobView> {
  const { id, connection, project, requester, traceId, tally } = job;
  const { created, updated, unchanged, rejected, counts } = tally;
  const wait = await waitOf(session, job, setup);
  const status = statusUnder(job, setup.connection);
  const finishAt = estimateFinish(job, setup.budget.shared, wait?.until ?? 0, clock.now());
  return {
    id,
    connection,
    connector: setup.connector.name,
    project,
    requester,
    asked: job.asked,
    traceId,
    status: wait?.until ? 'waiting' : status,
    progress: progressOf(job),
    waiting: wait && { ...wait, until: isoTime(wait.until) },
    estimatedFinishAt: status === 'running' ? isoTime(finishAt) : null,
    records: { created, updated, unchanged, rejected },
    deletions: { marked: tally.deleted ?? 0, held: tally.heldDeletions ?? 0 },
    counts,
    failureCount: tally.failed + rejected,
    failures: (await failuresOf(session, job, { limit: FAILURES_IN_STATUS })).items,
    windowEndsAt: isoTime(job.windowEndsAt),
    createdAt: isoTime(job.createdAt),
    startedAt: isoTime(job.startedAt),
    finishedAt: isoTime(job.finishedAt),
  };
}

/** Leaves out the jobs of deleted connections, which are about to go too. */
export async function viewsOf(session: Session, setups: Setups, jobs: Job[]): Promise<JobView[]> {
  const byConnection = await setups.byConnectionId(session, jobs);
  const views = [];
  for (const job of jobs) {
    const setup = byConnection.get(job.connectionId);
    if (setup) views.push(await viewOf(session, job, setup));
  }
  return views;
}
