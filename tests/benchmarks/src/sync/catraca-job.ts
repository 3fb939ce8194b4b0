import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Catraca } from '@catraca/local-servers';
import { startProvider, type Provider } from './provider.js';

const DEADLINE_MS = 300_000;

export interface Workload {
  accounts: number;
  pages: number;
  perPage: number;
  limits: object[];
  meanDelayMs?: number;
}

interface Status {
  status: string;
  finishedAt: string | null;
  records: { created: number };
}

export type TimedJob = Pick<Provider, 'arrivals' | 'mostAtOnce'> & { seconds: number };

/** Makes a provider and a connection, and returns the function that times one job on them. */
export async function prepareJob(
  catraca: Catraca,
  { accounts, pages, perPage, limits, meanDelayMs }: Workload,
): Promise<() => Promise<TimedJob>> {
  const provider = await startProvider(pages, perPage, meanDelayMs);
  const name = randomUUID();
  await catraca.call('POST', '/connections', {
    name,
    connector: 'http',
    settings: {
      url: `${provider.url}/{account}`,
      items: 'items',
      paging: { kind: 'cursor', param: 'cursor', next: 'next' },
    },
    accounts: Array.from({ length: accounts }, (_, n) => ({ id: `a${n}` })),
    limits,
  });

  return async () => {
    const startedAt = Date.now();
    const { id } = await catraca.call<{ id: string }>('POST', '/jobs', { connection: name });
    let job: Status;
    do {
      await sleep(250);
      job = await catraca.call<Status>('GET', `/jobs/${id}/status`);
    } while (job.finishedAt === null && Date.now() - startedAt < DEADLINE_MS);
    provider.close();
    if (job.status !== 'completed' || job.records.created !== accounts * pages * perPage) {
      throw new Error(`The job did not store every record: ${JSON.stringify(job)}`);
    }
    const { arrivals, mostAtOnce } = provider;
    return { seconds: (Date.parse(job.finishedAt ?? '') - startedAt) / 1000, arrivals, mostAtOnce };
  };
}

/** Times a job from its request until it has completed with every record stored. */
export async function timeJob(catraca: Catraca, workload: Workload): Promise<TimedJob> {
  return (await prepareJob(catraca, workload))();
}
