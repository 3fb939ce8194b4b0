import type { Job } from '@catraca/api-client';
import { pause } from '@catraca/platform/basics';
import { Presets, SingleBar } from 'cli-progress';
import { POLL_MS, retrying, server } from './client.js';
import { countsText, printable, printTable } from './output.js';

/** A job outlives a restart of the server, so the watch should too. */
const PATIENCE_MS = 60_000;

export const EXIT_CODES: Partial<Record<Job['status'], number>> = {
  completed: 0,
  completed_with_failures: 2,
  failed: 3,
  cancelled: 4,
  paused: 5,
};

const withQuote = (text: string | undefined, explanation: string | undefined): string =>
  [text, explanation && `"${explanation}"`].filter(Boolean).join(': ');

const localTime = (time: string): string => new Date(time).toLocaleString();

export function describeState({ status, progress, waiting, estimatedFinishAt }: Job): string {
  const { reason, until, detail, explanation } = waiting ?? {};
  if (until) return `waiting for ${reason} until ${localTime(until)}, safe to stop`;
  if (waiting) return printable(`${status}: ${reason} (${withQuote(detail, explanation)})`);
  if (status !== 'running') return status;
  if (!estimatedFinishAt) return progress.stage;
  const how = progress.isTotalKnown ? 'done by about' : 'not done before';
  return `${progress.stage}, ${how} ${localTime(estimatedFinishAt)}`;
}

/** Shows progress, on standard error, until the job ends or needs a person. */
export async function followJob(id: string): Promise<Job> {
  const format = '{bar} {share} | {current}/{tasks} | {state}';
  const bar = new SingleBar(
    { format, barsize: 20, noTTYOutput: true, notTTYSchedule: 30_000 },
    Presets.shades_classic,
  );
  const figures = (job: Job): object => ({
    current: job.progress.current,
    share: job.progress.isTotalKnown ? `${job.progress.percentage}%` : 'finding work',
    tasks: `${job.progress.total}${job.progress.isTotalKnown ? '' : '+'}`,
    state: describeState(job),
  });

  const client = server();
  const poll = (): Promise<Job> => client.get('/jobs/{id}/status', { path: { id } });
  let job = await poll();
  bar.start(100, job.progress.percentage, figures(job));
  try {
    while (!(job.status in EXIT_CODES)) {
      await pause(POLL_MS);
      job = await retrying(poll, PATIENCE_MS, (error) => error.isTransient);
      bar.update(job.progress.percentage, figures(job));
    }
  } finally {
    bar.stop();
  }
  return job;
}

/** Follows a job, says how it ended, and sets the exit code that tells that. */
export async function watchJob(id: string): Promise<void> {
  const job = await followJob(id);
  const { marked, held } = job.deletions;
  const counts = { ...job.records, ...(marked > 0 && { deleted: marked }), ...job.counts };
  console.log(`${describeState(job)}: ${countsText(counts)}`);
  if (job.failureCount > 0) {
    const cause = (it: Job['failures'][number]): string => withQuote(it.cause, it.explanation);
    printTable(
      job.failures.map((it) => ({ account: it.account, task: it.task, cause: cause(it) })),
    );
    if (job.failureCount > job.failures.length) console.log(`… of ${job.failureCount} failures.`);
  }
  if (held > 0)
    console.log(`To mark ${held} records as deleted: catraca job confirm-deletions ${id}`);
  process.exitCode = EXIT_CODES[job.status];
}
