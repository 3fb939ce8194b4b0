import { pause } from '@catraca/platform/basics';
import { path, type Client } from '../client.js';
import type { Provider } from './providers.js';

/** Starts a provider's first job. A schedule starts the later ones. */
export async function startJob(client: Client, provider: Provider): Promise<string> {
  const { name, simulation, changes, input } = provider;
  const schedule = { cron: '*/10 * * * *', input };
  await client.json('POST', '/connections', {
    name,
    ...simulation.connection,
    schedule,
    ...changes,
  });
  return (await client.json<{ id: string }>('POST', '/jobs', { connection: name, input })).id;
}

/** The provider gets well once its job shows a failure, so that a retry succeeds. */
export async function recoverAfterFailure(
  client: Client,
  { recover }: Provider,
  jobId: string,
  stopping: AbortSignal,
): Promise<void> {
  while (recover && !stopping.aborted) {
    const job = await client.json<{ failureCount: number; finishedAt: string | null }>(
      'GET',
      path`/jobs/${jobId}/status`,
    );
    if (job.failureCount > 0 || job.finishedAt) return recover();
    await pause(1000, stopping);
  }
}
