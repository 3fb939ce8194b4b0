import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder, startCatraca, startCluster, type Catraca } from '@catraca/local-servers';
import { busiestSecond } from '../limiter/arrivals.js';
import { median, printMachine, printTargets, type Target } from '../report.js';
import { takeTurns } from '../take-turns.js';
import { startBullMq, type BullMq } from './bullmq.js';
import { timeJob } from './catraca-job.js';

const ACCOUNTS = 5000;
const CALLS_PER_SECOND = 200;
const UNLIMITED_CALLS = 10_000;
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

async function againstBullMq(catraca: Catraca, bullMq: BullMq): Promise<Target[]> {
  const workload = { accounts: UNLIMITED_CALLS, pages: 1, perPage: 1, limits: [] };
  const { theirs, ours } = await takeTurns({
    theirs: async () => Math.round(UNLIMITED_CALLS / (await bullMq.time(UNLIMITED_CALLS))),
    ours: async () => Math.round(UNLIMITED_CALLS / (await timeJob(catraca, workload)).seconds),
  });
  console.log(`One-call tasks a second: ${ours.join(', ')}; BullMQ: ${theirs.join(', ')}`);
  return [
    {
      name: 'tasks a second ÷ BullMQ',
      measured: median(ours) / median(theirs),
      atLeast: 1,
    },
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

/** Arguments choose parts and sizes: quota, bullmq, scaling, cluster, embedded. All by default. */
export async function run(): Promise<boolean> {
  const chosen = <T extends string>(...names: T[]): T[] =>
    names.some((it) => process.argv.includes(it))
      ? names.filter((it) => process.argv.includes(it))
      : names;
  printMachine();
  const servers = await startCluster();
  const folder = await scratchFolder('bullmq');
  const targets: Target[] = [];
  try {
    for (const size of chosen('cluster', 'embedded')) {
      console.log(`\n${size}`);
      const start: Start = () =>
        size === 'cluster' ? startCatraca(['sync'], servers.env) : startCatraca([], {});
      const parts = {
        quota: () => withCatraca(start, underQuota),
        bullmq: async () => {
          const { REDIS_URL, DATABASE_URL } = servers.env;
          const database = size === 'cluster' ? DATABASE_URL : join(folder, 'records.db');
          const bullMq = await startBullMq(REDIS_URL, database);
          return withCatraca(start, (it) => againstBullMq(it, bullMq)).finally(() => bullMq.stop());
        },
        scaling: () => scaling(start),
      };
      for (const part of chosen('quota', 'bullmq', 'scaling')) {
        targets.push(
          ...(await parts[part]()).map((it) => ({ ...it, name: `${size}: ${it.name}` })),
        );
      }
    }
  } finally {
    await rm(folder, { recursive: true });
    await servers.dispose();
  }
  return printTargets(targets);
}
