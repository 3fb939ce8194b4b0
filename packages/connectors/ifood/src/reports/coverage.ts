import {
  clock,
  DEFAULT_ACCOUNT,
  groupBy,
  isoTime,
  notFound,
  timeField,
  z,
  type ReportContext,
  type SavedJob,
  type Stored,
} from '@catraca/connector-kit';
import { FEED_NAMES, type Feed } from '../feeds.js';
import { merchantSchema } from '../links/links.js';
import { shopNames } from '../links/shops.js';
import { READINGS, type Reading } from '../readings.js';
import type { Input } from '../settings.js';
import { describeTrouble, judge, SHOP_STATES } from './verdict.js';

/** Beside a failure's text, for translation. */
const coded = { code: z.string().optional(), params: z.record(z.string(), z.unknown()).optional() };

export const feedCoverageSchema = z.object({
  feed: z.enum(FEED_NAMES),
  job: z.string(),
  windowEndsAt: timeField.nullable(),
  finishedAt: timeField.nullable(),
  discoveryFailure: z.string().nullable().describe('If set, new shops may be missing.'),
  ...coded,
  totals: z.record(z.enum(['shops', ...SHOP_STATES]), z.int()),
  shops: z.array(
    merchantSchema.extend({
      state: z.enum(SHOP_STATES),
      cause: z.string().nullable(),
      ...coded,
      finishedAt: timeField.nullable(),
      job: z.string().optional().describe('A later job that read what the shop was missing.'),
    }),
  ),
});
type FeedCoverage = z.infer<typeof feedCoverageSchema>;

function totalsOf(shops: FeedCoverage['shops']): FeedCoverage['totals'] {
  const totals = SHOP_STATES.map((it) => [it, shops.filter((shop) => shop.state === it).length]);
  return { shops: shops.length, ...Object.fromEntries(totals) } as FeedCoverage['totals'];
}

/** A job that read only what was missing speaks only for the shops that it read. */
function mendedBy(earlier: FeedCoverage, later: FeedCoverage): FeedCoverage {
  const all = [...earlier.shops, ...later.shops.map((shop) => ({ ...shop, job: later.job }))];
  const shops = [...new Map(all.map((shop) => [shop.id, shop])).values()];
  return { ...earlier, totals: totalsOf(shops), shops };
}

async function coverJob(
  { stored, state }: ReportContext,
  job: SavedJob,
  feeds: Feed[],
): Promise<FeedCoverage[]> {
  // Read in the order that a shop passes through them, so that none is missed as the job moves on.
  const isPlanned = await job.isPlanned();
  const names = await shopNames(stored);
  const unstarted = await job.tasks(['held', 'delayed', 'ready', 'running', 'failed'], 'start');
  const troubles = (await job.tasks(['failed', 'rejected', 'delayed'])).filter(
    (task) => task.state !== 'delayed' || task.attempts > 0,
  );
  const readings = new Map<string, Reading>();
  for await (const [key, reading] of state(READINGS, job.id).list()) readings.set(key, reading);

  const { onlyMissing } = await job.input<Input>();
  const waiting = new Set([
    ...(isPlanned ? [] : names.keys()),
    ...unstarted.map(({ account }) => account),
  ]);
  const ids = new Set([
    ...waiting,
    ...[...readings.keys()].map((key) => key.slice(key.indexOf(' ') + 1)),
  ]);
  const discovery = troubles.find(({ account }) => account === DEFAULT_ACCOUNT);
  const { text: discoveryFailure = null, ...discoveryCode } = discovery
    ? describeTrouble(discovery)
    : {};
  return feeds.map((feed) => {
    const ofFeed = troubles.filter(
      ({ step, label }) => step === 'start' || step === 'close' || label?.startsWith(feed),
    );
    const troubled = groupBy(ofFeed, ({ account }) => account);
    const isInJob = (id: string): boolean =>
      !onlyMissing || waiting.has(id) || readings.has(`${feed} ${id}`);
    const shops = [...ids]
      .filter(isInJob)
      .sort()
      .map((id) => {
        const reading = readings.get(`${feed} ${id}`);
        const { state, said, finishedAt } = judge(
          job,
          reading,
          troubled.get(id) ?? [],
          clock.now(),
        );
        const { text: cause = null, ...code } = said ?? {};
        const name = names.get(id) ?? null;
        return { id, name, state, cause, ...code, finishedAt: isoTime(finishedAt ?? null) };
      });
    return {
      feed,
      job: job.id,
      windowEndsAt: isoTime(job.windowEndsAt),
      finishedAt: isoTime(job.finishedAt),
      discoveryFailure,
      ...discoveryCode,
      totals: totalsOf(shops),
      shops,
    };
  });
}

/** Each feed's jobs, back to the latest that read every shop, with the feeds that each counts for. */
async function* latestJobs(stored: Stored): AsyncGenerator<[SavedJob, Feed[]]> {
  const missing = new Set(FEED_NAMES);
  for await (const job of stored.jobs()) {
    const input = await job.input<Input>();
    const feeds = input.feeds.filter((it) =>
      input.onlyMissing ? missing.has(it) : missing.delete(it),
    );
    if (feeds.length > 0) yield [job, feeds];
    if (missing.size === 0) return;
  }
}

/** What became of every shop in one job, or else in each feed's latest. */
export async function coverageOf(context: ReportContext, jobId?: string): Promise<FeedCoverage[]> {
  if (jobId) {
    const job = await context.stored.job(jobId);
    if (!job) throw notFound('job');
    return coverJob(context, job, (await job.input<Input>()).feeds);
  }
  const all: FeedCoverage[] = [];
  for await (const it of latestJobs(context.stored)) all.push(...(await coverJob(context, ...it)));
  return FEED_NAMES.flatMap((feed) => {
    const ofFeed = all.filter((it) => it.feed === feed);
    return ofFeed.length > 0 ? ofFeed.reduceRight(mendedBy) : [];
  });
}
