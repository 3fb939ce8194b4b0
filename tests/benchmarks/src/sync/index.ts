import { rm } from 'node:fs/promises';
import {
  scratchFolder,
  startCatraca,
  startCluster,
  type Catraca,
  type LocalCluster,
} from '@catraca/local-servers';
import { busiestSecond } from '../limiter/arrivals.js';
import { printMachine, printTargets, type Target } from '../report.js';
import { againstBullMq } from './against-bullmq.js';
import { timeJob } from './catraca-job.js';
import { onReplicas } from './replicas.js';

const ACCOUNTS = 5000;
const CALLS_PER_SECOND = 200;
const FEW_RECORDS = 20_000;

type Start = () => Promise<Catraca>;

async function withCatraca<T>(start: Start, work: (catraca: Catraca) => Promise<T>): Promise<T> {
  const catraca = await start();
  return work(catraca).finally(() => catraca.stop());
}

async function underQuota(catraca: Catraca): Promise<Target[]> {
  const limits = [{ kind: 'rolling', limit: CALLS_PER_SECOND, window: '1s' }];
  const { seconds, arrivals } = await timeJob(catraca, {
    accounts: ACCOUNTS,
    pages: 1,
    perPage: 1,
    limits,
  });
  const least = ACCOUNTS / CALLS_PER_SECOND;
  const busiest = busiestSecond(arrivals);
  console.log(
    `${ACCOUNTS} accounts at ${CALLS_PER_SECOND}/s: ${seconds} s, busiest second ${busiest}`,
  );
  return [
    {
      name: "the quota's minimum × 1.1 ÷ time taken",
      measured: (1.1 * least) / seconds,
      atLeast: 1,
    },
    { name: 'limit ÷ busiest second', measured: CALLS_PER_SECOND / busiest, atLeast: 1 },
  ];
}

async function storing(
  catraca: Catraca,
  records: number,
): Promise<{ seconds: number; bytes: number }> {
  const samples: Promise<number>[] = [];
  const sampler = setInterval(() => samples.push(catraca.residentBytes()), 200);
  const workload = { accounts: 10, pages: records / 1000, perPage: 100, limits: [] };
  const { seconds } = await timeJob(catraca, workload).finally(() => clearInterval(sampler));
  const bytes = Math.max(...(await Promise.all(samples)));
  console.log(`${records} records: ${seconds} s, at most ${Math.round(bytes / 2 ** 20)} MiB`);
  return { seconds, bytes };
}

async function scaling(start: Start): Promise<Target[]> {
  const few = await withCatraca(start, (catraca) => storing(catraca, FEW_RECORDS));
  const many = await withCatraca(start, (catraca) => storing(catraca, 10 * FEW_RECORDS));
  return [
    {
      name: '12 ÷ growth in time with 10 times the records',
      measured: (12 * few.seconds) / many.seconds,
      atLeast: 1,
    },
    { name: '1.5 ÷ growth in memory', measured: (1.5 * few.bytes) / many.bytes, atLeast: 1 },
  ];
}

function chosen<Name extends string>(...names: Name[]): Name[] {
  const named = names.filter((it) => process.argv.includes(it));
  return named.length > 0 ? named : names;
}

const PARTS = chosen('quota', 'bullmq', 'replicas', 'scaling');

async function runParts(start: Start, place: LocalCluster | { folder: string }): Promise<Target[]> {
  const parts = {
    quota: () => withCatraca(start, underQuota),
    bullmq: () => withCatraca(start, (catraca) => againstBullMq(catraca, place)),
    replicas: () => ('env' in place ? onReplicas(start) : []),
    scaling: () => scaling(start),
  };
  const targets = [];
  for (const part of PARTS) targets.push(...(await parts[part]()));
  return targets;
}

async function cluster(): Promise<Target[]> {
  const servers = await startCluster();
  const start: Start = () => startCatraca(['sync'], servers.env);
  return runParts(start, servers).finally(() => servers.dispose());
}

async function embedded(): Promise<Target[]> {
  const folder = await scratchFolder('bullmq');
  const start: Start = () => startCatraca([], {});
  return runParts(start, { folder }).finally(() => rm(folder, { recursive: true }));
}

/** Arguments choose parts (quota, bullmq, replicas, scaling) and sizes (cluster, embedded). All by default. */
export async function run(): Promise<boolean> {
  printMachine();
  const targets: Target[] = [];
  for (const size of chosen('cluster', 'embedded')) {
    console.log(`\n${size}`);
    const found = await { cluster, embedded }[size]();
    targets.push(...found.map((it) => ({ ...it, name: `${size}: ${it.name}` })));
  }
  if (targets.length === 0) throw new Error('Only a cluster has replicas.');
  return printTargets(targets);
}
