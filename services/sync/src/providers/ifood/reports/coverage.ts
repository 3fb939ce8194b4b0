import { clock, DEFAULT_ACCOUNT, groupBy, isoTime, notFound } from '@catraca/connector-kit';
import type { Session } from '@catraca/platform';
import { AccountRow } from '../../../connections/connection.entities.js';
import { PLAN_STEP } from '../../../jobs/add-tasks.js';
import { Job, JobInput, TaskRow } from '../../../jobs/job.entities.js';
import { findJob } from '../../../jobs/jobs.js';
import { FEED_NAMES, type Feed } from '../feeds.js';
import { nameOf } from '../links/shops.js';
import type { Input } from '../settings.js';
import { Reading } from '../tables.js';
import type { Coverage, CoverageQuery, FeedCoverage } from './report.schemas.js';
import { describeTrouble, judge, SHOP_STATES, type Trouble } from './verdict.js';

const NEED_ATTENTION = ['late', 'failed', 'must_relink'];

interface Evidence {
  shops: string[];
  readings: Reading[];
  troubles: Trouble[];
}

/** In the order that a shop passes through them, so that none is missed as the job moves on. */
async function evidenceOf(session: Session, job: Job, accounts: string[]): Promise<Evidence> {
  const tasks = (where: string, ...values: unknown[]): Promise<Trouble[]> =>
    session.select(
      TaskRow,
      `${session.byIndex(TaskRow, ['jobId', 'state', 'turn'])} WHERE jobId = ? AND ${where}`,
      [job.id, ...values],
      ['account', 'step', 'label', 'state', 'cause'],
    );
  const notDone = "state IN ('held', 'delayed', 'ready', 'running', 'failed') AND step = ?";
  const isPlanned = (await tasks(notDone, PLAN_STEP)).length === 0;
  const unstarted = await tasks(notDone, 'start');
  const troubles = await tasks(
    "state IN ('failed', 'rejected', 'delayed') AND (state <> 'delayed' OR attempts > 0)",
  );
  const readings = await session.findBy(Reading, 'jobId', [job.id]);
  const seen = [...unstarted, ...readings].map(({ account }) => account);
  const shops = [...new Set([...seen, ...(isPlanned ? [] : accounts)])].sort();
  return { shops, readings, troubles };
}

function coverFeed(
  job: Job,
  feed: Feed,
  { shops, readings, troubles }: Evidence,
  names: Map<string, string | null>,
  listsAll: boolean,
): FeedCoverage {
  const read = new Map(readings.filter((it) => it.feed === feed).map((it) => [it.account, it]));
  const ofFeed = troubles.filter(({ step, label }) => step === 'start' || label?.startsWith(feed));
  const troubled = groupBy(ofFeed, ({ account }) => account);
  const now = clock.now();
  const verdicts = shops.map((id) => ({
    id,
    name: names.get(id) ?? null,
    ...judge(job, read.get(id), troubled.get(id) ?? [], now),
  }));
  const byState = groupBy(verdicts, ({ state }) => state);
  const totals = SHOP_STATES.map((state) => [state, byState.get(state)?.length ?? 0]);
  const discovery = troubles.find(({ account }) => account === DEFAULT_ACCOUNT);
  return {
    feed,
    job: job.id,
    windowEndsAt: isoTime(job.windowEndsAt),
    finishedAt: isoTime(job.finishedAt),
    discoveryFailure: discovery ? describeTrouble(discovery) : null,
    totals: { shops: shops.length, ...Object.fromEntries(totals) } as FeedCoverage['totals'],
    shops: verdicts
      .filter(({ state }) => listsAll || NEED_ATTENTION.includes(state))
      .map((shop) => ({ ...shop, finishedAt: isoTime(shop.finishedAt) })),
  };
}

async function latestJobOf(session: Session, connectionId: string, feed: Feed): Promise<Job[]> {
  const hasFeed = `SELECT 1 FROM ${session.table(JobInput)} i WHERE i.id = j.id AND i.input LIKE ?`;
  const clauses = `j WHERE connectionId = ? AND EXISTS (${hasFeed}) ORDER BY id DESC LIMIT 1`;
  return session.select(Job, clauses, [connectionId, `%"${feed}"%`]);
}

async function jobsToCover(
  session: Session,
  connectionId: string,
  jobId: string | undefined,
): Promise<{ job: Job; feed: Feed }[]> {
  if (jobId !== undefined) {
    const job = await findJob(session, jobId);
    const [row] = await session.findBy(JobInput, 'id', [jobId]);
    if (!row || job.connectionId !== connectionId) throw notFound('job');
    return (row.input as Input).feeds.map((feed) => ({ job, feed }));
  }
  const latest = [];
  for (const feed of FEED_NAMES) {
    for (const job of await latestJobOf(session, connectionId, feed)) latest.push({ job, feed });
  }
  return latest;
}

/** Of one job, or else of each feed's latest. */
export async function coverageOf(
  session: Session,
  connectionId: string,
  query: CoverageQuery,
): Promise<Coverage> {
  const subjects = await jobsToCover(session, connectionId, query.job);
  const accounts = await session.findBy(AccountRow, 'connectionId', [connectionId]);
  const names = new Map(accounts.map((row) => [row.account, nameOf(row)]));
  const known = new Map<string, Evidence>();
  const feeds = [];
  for (const { job, feed } of subjects) {
    const evidence = known.get(job.id) ?? (await evidenceOf(session, job, [...names.keys()]));
    known.set(job.id, evidence);
    feeds.push(coverFeed(job, feed, evidence, names, query.all));
  }
  return { feeds };
}
