import { startCatraca, startCluster, type Catraca } from '@catraca/local-servers';
import { printMachine, printTargets, type Target } from '../report.js';
import { measureCrowd } from './crowd.js';
import { measureLatency } from './latency.js';
import { startProvider, type Provider } from './provider.js';
import { measureStreaming } from './streaming.js';

const CALLS = 2000;
const STREAMED_BYTES = 1e9;
const CROWD_SECONDS = 40;

async function embedded(provider: Provider, scale: number): Promise<Target[]> {
  const catraca = await startCatraca([], {});
  try {
    return [
      await measureLatency('embedded', catraca, catraca, provider, CALLS * scale),
      ...(await measureStreaming(catraca, provider, Math.ceil(STREAMED_BYTES * scale))),
    ];
  } finally {
    await catraca.stop();
  }
}

async function cluster(provider: Provider, scale: number): Promise<Target[]> {
  const servers = await startCluster();
  const started: Catraca[] = [];
  try {
    for (const service of ['checkin', 'sync', 'sync']) {
      started.push(await startCatraca([service], servers.env));
    }
    const [checkin, survivor, victim] = started as [Catraca, Catraca, Catraca];
    return [
      await measureLatency('cluster', checkin, survivor, provider, CALLS * scale),
      ...(await measureCrowd(
        { checkin, survivor, victim },
        provider,
        Math.max(6, CROWD_SECONDS * scale),
      )),
    ];
  } finally {
    await Promise.allSettled(started.map((it) => it.stop()));
    await servers.dispose();
  }
}

/** `npm run bench -- gateway [SCALE]`, where a scale of 0.1 does a tenth of the work. */
export async function run(): Promise<boolean> {
  const scale = Number(process.argv[3] ?? 1);
  printMachine();
  const provider = await startProvider();
  try {
    return printTargets([
      ...(await embedded(provider, scale)),
      ...(await cluster(provider, scale)),
    ]);
  } finally {
    provider.close();
  }
}
