import { backlog, DRAIN_MS } from './checks/recovery.js';
import { now, pause, watchStalls } from './clock.js';
import { readReports } from './evidence/reports.js';
import { readTables } from './evidence/tables.js';
import { readTopics } from './evidence/topics.js';
import type { History, Size } from './history.js';
import { Client } from './load/client.js';
import { Doors } from './load/doors.js';
import { SyncLoad, QUOTAS } from './load/sync-load.js';
import { Provider } from './load/provider.js';
import { Deployment } from './rig/deployment.js';
import { Ingress } from './rig/ingress.js';
import { FaultInjector } from './rig/fault-injector.js';
import { planFaults } from './schedule.js';

export interface RunOptions {
  size: Size;
  seed: number;
  runMs: number;
  /** For the logs, and an embedded server's data. */
  folder: string;
  say: (line: string) => void;
}

const WARM_UP_MS = 2000;
const POLL_MS = 1000;

async function watchDashboard(client: Client, stopping: AbortSignal): Promise<void> {
  while (!stopping.aborted) {
    await client.call('analytics', '/analytics/rooms');
    await pause(POLL_MS / 2, stopping);
  }
}

async function record(
  options: RunOptions,
  deployment: Deployment,
  ingress: Ingress,
  provider: Provider,
): Promise<History> {
  const { size, seed, runMs, say } = options;
  const client = new Client(ingress);
  const doors = new Doors(client, seed);
  const syncLoad = new SyncLoad(client, provider.url, seed);
  const injector = new FaultInjector(deployment, ingress, say);
  await Promise.all(deployment.replicas.map((replica) => ingress.admit(replica)));
  await doors.prepare();

  const startedAt = now();
  const stalls = watchStalls();
  const stopping = new AbortController();
  const { signal } = stopping;
  const load = [doors.run(signal), syncLoad.run(signal), watchDashboard(client, signal)];
  await pause(WARM_UP_MS);
  if (size === 'cluster') await injector.rollingRestart();
  await injector.carryOut(planFaults(size, seed, runMs));
  setTimeout(() => client.giveUp(), DRAIN_MS).unref();
  await injector.reviveCrashed();
  await pause(Math.min(startedAt + runMs - now(), DRAIN_MS / 6));

  say('draining');
  stopping.abort();
  const doorReplicas = deployment.replicas
    .filter((it) => it.serves('checkin'))
    .map(({ name }) => name);
  await Promise.all([...load, ...doorReplicas.map((name) => doors.scanAt(name))]);
  const { rooms } = doors;
  const read = async (): Promise<Pick<History, 'rooms' | 'reports' | 'tables' | 'readAt'>> => ({
    rooms,
    reports: await readReports(client),
    tables: await readTables(deployment),
    readAt: now(),
  });
  let end = await read();
  while ([...backlog(end)].length > 0 && !client.hasGivenUp) end = await pause(POLL_MS).then(read);
  await injector.reviveCrashed();

  const { cluster } = deployment;
  return {
    ...{ size, seed, startedAt, stalls, doorReplicas, quotas: QUOTAS, ...end },
    faults: injector.faults,
    crashes: injector.crashes,
    scans: doors.scans,
    calls: client.calls,
    connections: syncLoad.connections,
    arrivals: provider.arrivals,
    events: cluster ? await readTopics(cluster.env.KAFKA_BROKERS) : null,
  };
}

/** Deploys the product, loads it, breaks it, lets it recover, and returns what was seen. */
export async function runFaults(options: RunOptions): Promise<History> {
  const deployment = new Deployment(options.folder);
  const provider = new Provider(options.seed);
  let ingress: Ingress | undefined;
  try {
    options.say(`starting; logs are in ${options.folder}`);
    await Promise.all([deployment.start(options.size), provider.listen()]);
    ingress = new Ingress(deployment.replicas);
    return await record(options, deployment, ingress, provider);
  } finally {
    ingress?.close();
    provider.close();
    await deployment.dispose();
  }
}
