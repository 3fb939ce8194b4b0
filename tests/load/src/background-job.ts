import { startHttpApi } from '@catraca/simulators';
import type { Outcome } from './artillery.js';
import type { Play, Target } from './target.js';
import type { Seeded } from './seed.js';

/** Work for over three minutes, so that it outlasts the scenario. */
const PROVIDER = { accounts: 200, itemsPerAccount: 500, pageSize: 10, callsPerSecond: 50 };

interface Status {
  status: string;
  progress: { current: number };
}

export async function whileSyncing(
  play: Play,
  { api, providerUrl }: Target,
  { prefix: name }: Seeded,
): Promise<Outcome> {
  const provider = await startHttpApi(PROVIDER);
  const body = JSON.stringify({ ...provider.connection, name });
  await api.call('POST', '/connections', body.replace(provider.url, providerUrl ?? provider.url));
  const { id } = await api.call<{ id: string }>('POST', '/jobs', { connection: name });
  try {
    const outcome = await play({ JOB: id, CONNECTION: name });
    const { status, progress } = await api.call<Status>('GET', `/jobs/${id}/status`);
    console.log(`The job is ${status}, with ${progress.current} steps done.`);
    return { ...outcome, isMet: outcome.isMet && status === 'running' && progress.current > 0 };
  } finally {
    await api.call('DELETE', `/jobs/${id}`);
    await api.call('DELETE', `/connections/${name}`);
    await provider.close();
  }
}
