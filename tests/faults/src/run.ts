import { backlog, DRAIN_MS, type Ending } from './checks/recovery.js';
import { now, pause, watchStalls } from './clock.js';
import { readDestination } from './evidence/destination.js';
import { readReports } from './evidence/reports.js';
import { readTables } from './evidence/tables.js';
import { readTopics } from './evidence/topics.js';
import type { History } from './history.js';
import { Client } from './load/client.js';
import { Load } from './load/index.js';
import { Provider } from './load/provider.js';
import { rebuildAnalytics } from './load/rebuild.js';
import { Deployment } from './rig/deployment.js';
import { Ingress } from './rig/ingress.js';
import { FaultInjector } from './rig/fault-injector.js';
import { LOSS_OF_ANALYTICS_TOPICS, planFaults, SERVICES, type Shape } from './schedule.js';

export interface RunOptions extends Shape {
  /** For the logs, and an embedded server's data. */
  folder: string;
  say: (line: string) => void;
}

const POLL_MS = 1000;

function destinationAt(address: string): object {
  const { password } = new URL(address);
  return { url: address.replace(`:${password}@`, '@'), password };
}

async function readEnding(
  deployment: Deployment,
  client: Client,
  load: Load,
): Promise<Ending & Pick<History, 'readAt'>> {
  const { servers } = deployment;
  for (const source of load.changing) await source.readFeed();
  const names = load.changing.map(({ name }) => name);
  return {
    ...load.history,
    destination: servers ? await readDestination(servers.destinationUrl, names) : null,
    reports: await readReports(client),
    tables: await readTables(deployment),
    readAt: now(),
  };
}

async function record(
  options: RunOptions,
  deployment: Deployment,
  ingress: Ingress,
  provider: Provider,
): Promise<History> {
  const { size, seed, runMs, say } = options;
  const { replicas, servers } = deployment;
  const places = replicas.flatMap((it) =>
    SERVICES.flatMap((service) => (it.serves(service) ? { replica: it.name, service } : [])),
  );
  const client = new Client(ingress);
  const load = new Load(client, provider, places, seed);
  const injector = new FaultInjector(deployment, ingress, provider, say);
  await Promise.all(replicas.map((replica) => ingress.admit(replica)));
  await load.prepare(servers && destinationAt(servers.destinationUrl));

  const startedAt = now();
  const stalls = watchStalls();
  const stopping = new AbortController();
  const running = load.run(stopping.signal);
  await load.warmUp();
  if (servers) {
    await injector.carryOut([LOSS_OF_ANALYTICS_TOPICS]);
    await rebuildAnalytics(client);
    await injector.rollingRestart();
  }
  await injector.carryOut(planFaults(options));
  setTimeout(() => client.giveUp(), DRAIN_MS).unref();
  await injector.reviveCrashed();
  await pause(Math.min(startedAt + runMs - now(), DRAIN_MS / 6));

  say('draining');
  stopping.abort();
  const doorReplicas = places.filter((it) => it.service === 'checkin').map((it) => it.replica);
  await Promise.all([running, ...doorReplicas.map((name) => load.doors.scanAt(name))]);
  const read = (): ReturnType<typeof readEnding> => readEnding(deployment, client, load);
  let end = await read();
  while ([...backlog(end)].length > 0 && !client.hasGivenUp) end = await pause(POLL_MS).then(read);
  await injector.reviveCrashed();

  return {
    ...{ size, seed, startedAt, stalls, doorReplicas, ...load.history, ...end },
    faults: injector.faults,
    crashes: injector.crashes,
    events: servers ? await readTopics(servers.kafkaClient()) : null,
  };
}

/** Deploys the product, loads it, breaks it, lets it recover, and returns what was seen. */
export async function runFaults(options: RunOptions): Promise<History> {
  const deployment = new Deployment(options.folder);
  const provider = new Provider(options.seed);
  let ingress: Ingress | undefined;
  try {
    options.say(`starting; logs are in ${options.folder}`);
    await Promise.all([deployment.start(options), provider.listen()]);
    ingress = new Ingress(deployment.replicas);
    return await record(options, deployment, ingress, provider);
  } finally {
    ingress?.close();
    provider.close();
    await deployment.dispose();
  }
}
