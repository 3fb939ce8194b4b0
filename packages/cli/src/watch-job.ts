import { pause } from '@catraca/platform/basics';
import type { JobView } from '@catraca/sync';
import { Presets, SingleBar } from 'cli-progress';
import { path, RequestError, type Client } from './client.js';
import { printable, printTable } from './output.js';

const POLL_MS = 500;
/** A job outlives a restart of the server, so the watch should too. */
const MAX_MISSED_POLLS = 120;

export const EXIT_CODES: Partial<Record<JobView['status'], number>> = {
  completed: 0,
  completed_with_failures: 2,
  failed: 3,
  cancelled: 4,
  paused: 5,
};

const withQuote = (text: string | undefined, explanation: string | undefined): string =>
  [text, explanation && `"${explanation}"`].filter(Boolean).join(': ');

const clock = (time: string): string => new Date(time).toLocaleString();

export function describeState({ status, progress, waiting, estimatedFinishAt }: JobView): string {
  if (waiting?.until)
    return `waiting for ${waiting.reason} until ${clock(waiting.until)}, safe to stop`;
  if (waiting)
    return printable(
      `${status}: ${waiting.reason} (${withQuote(waiting.detail, waiting.explanation)})`,
    );
  if (status !== 'running') return status;
  return estimatedFinishAt
    ? `${progress.stage}, done by about ${clock(estimatedFinishAt)}`
    : progress.stage;
}

async function poll(client: Client, id: string, missesLeft: number): Promise<JobView> {
  try {
    return await client.json<JobView>('GET', path`/jobs/${id}/status`);
  } catch (error) {
    const isPassing = error instanceof RequestError && (error.status ?? 503) >= 500;
    if (!isPassing || missesLeft === 0) throw error;
    await pause(POLL_MS);
    return poll(client, id, missesLeft - 1);
  }
}

/** Shows progress until the job ends or needs a person, and returns the exit code that tells which. */
export async function watchJob(client: Client, id: string): Promise<number> {
  const format = '{bar} {percentage}% | {current}/{tasks} | {state}';
  const bar = new SingleBar(
    { format, barsize: 20, noTTYOutput: true, notTTYSchedule: 30_000 },
    Presets.shades_classic,
  );
  const figures = (job: JobView): object => ({
    current: job.progress.current,
    tasks: job.progress.total,
    state: describeState(job),
  });

  let job = await poll(client, id, 0);
  bar.start(100, job.progress.percentage, figures(job));
  try {
    while (!(job.status in EXIT_CODES)) {
      await pause(POLL_MS);
      job = await poll(client, id, MAX_MISSED_POLLS);
      bar.update(job.progress.percentage, figures(job));
    }
  } finally {
    bar.stop();
  }

  const { marked, held } = job.deletions;
  const counts = Object.entries({
    ...job.records,
    ...(marked > 0 && { deleted: marked }),
    ...job.counts,
  }).map(([name, count]) => `${count} ${name}`);
  console.log(`${describeState(job)}: ${counts.join(', ')}`);
  if (job.failureCount > 0) {
    printTable(
      job.failures.map(({ account, task, cause, explanation }) => ({
        account,
        task,
        cause: withQuote(cause, explanation),
      })),
    );
    if (job.failureCount > job.failures.length) console.log(`… of ${job.failureCount} failures.`);
  }
  if (held > 0)
    console.log(`To mark ${held} records as deleted: catraca job confirm-deletions ${id}`);
  return EXIT_CODES[job.status] ?? 1;
}
