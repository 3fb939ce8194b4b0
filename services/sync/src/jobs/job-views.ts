import {
  clock,
  Database,
  isoTime,
  notFound,
  toPage,
  type Message,
  type Page,
  type PageQuery,
  type Session,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { storedMessage } from '../connections/messages.js';
import { Setups, type Setup } from '../connections/setups.js';
import { Job, TaskRow, UNFINISHED } from './job.entities.js';
import type { Failure, JobQuery, JobView } from './job.schemas.js';
import { findJob } from './jobs.js';
import { estimateFinish, progressOf } from './progress.js';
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

async function failuresOf(
  session: Session,
  job: Job,
  { limit, cursor }: PageQuery,
): Promise<Page<Failure>> {
  if (job.tally.failed + job.tally.rejected === 0) return { items: [], nextCursor: null };
  const tasks = await session.select(
    TaskRow,
    `${inJob(session)} AND state IN ('failed', 'rejected') AND id > ? ORDER BY id LIMIT ?`,
    [job.id, Number(cursor ?? 0), limit + 1],
    ['id', 'account', 'step', 'label', 'state', 'cause', 'said', 'explanation', 'attempts'],
  );
  return toPage(
    tasks.map((task) => ({ ...task, id: String(task.id) })),
    { limit },
    ({ account, step, label, state, attempts, ...task }) => {
      const { text: cause, ...coded } = storedMessage(task.cause ?? '', task.said);
      const explanation = task.explanation ?? undefined;
      const retryable = state === 'failed';
      return { account, task: label ?? step, cause, ...coded, explanation, attempts, retryable };
    },
  );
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

@Injectable()
export class JobViews {
  constructor(
    private readonly database: Database,
    private readonly setups: Setups,
  ) {}

  status(id: string): Promise<JobView> {
    return this.database.read(async (session) => {
      const [view] = await this.views(session, [await findJob(session, id)]);
      if (!view) throw notFound('job');
      return view;
    });
  }

  /** Newest first. */
  list({ limit, cursor, ...filters }: JobQuery): Promise<Page<JobView>> {
    const where = cursor ? { ...filters, id: LessThan(cursor) } : filters;
    return this.database.read(async (session) => {
      const newestFirst = { where, order: { id: 'DESC' as const }, take: limit + 1 };
      const jobs = await session.manager.find(Job, newestFirst);
      const { items, nextCursor } = toPage(jobs, { limit }, (job) => job);
      return { items: await this.views(session, items), nextCursor };
    });
  }

  failures(id: string, query: PageQuery): Promise<Page<Failure>> {
    return this.database.read(async (session) =>
      failuresOf(session, await findJob(session, id), query),
    );
  }

  /** Leaves out the jobs of deleted connections, which are about to go too. */
  private async views(session: Session, jobs: Job[]): Promise<JobView[]> {
    const setups = await this.setups.byConnectionId(session, jobs);
    const views = [];
    for (const job of jobs) {
      const setup = setups.get(job.connectionId);
      if (setup) views.push(await viewOf(session, job, setup));
    }
    return views;
  }
}
