import { setTimeout as sleep } from 'node:timers/promises';
import type { Catraca, LocalCluster } from '@catraca/local-servers';
import { startProcessorClock } from '../processor-time.js';
import { median, type Target } from '../report.js';
import { takeTurns } from '../take-turns.js';
import { startBullMq, type BullMq, type Rival } from './bullmq/index.js';
import { prepareJob } from './catraca-job.js';

const TASKS = 10_000;
const WORKLOAD = { accounts: TASKS, pages: 1, perPage: 1, limits: [] };
/** For the relay to end its work, so that it falls in no other contender's round. */
const SETTLE_MS = 500;

const DURABLE = 'BullMQ, durable';
/** The first sets the target. The others show what durability and group commit are worth to it. */
const RIVALS: Record<string, Omit<Rival, 'storage'>> = {
  [DURABLE]: { isDurable: true, commits: 'grouped' },
  'BullMQ, no disk': { isDurable: false, commits: 'grouped' },
  'BullMQ, durable, a commit a job': { isDurable: true, commits: 'one for each job' },
};

type Pids = Record<string, number | undefined>;

interface Round {
  perSecond: number;
  microseconds: Map<string, number>;
}

async function measure(pids: Pids, time: () => Promise<number>): Promise<Round> {
  const sinceStart = startProcessorClock(pids);
  const seconds = await time();
  await sleep(SETTLE_MS);
  return { perSecond: Math.round(TASKS / seconds), microseconds: sinceStart() };
}

const rateOf = (rounds: Round[] = []): number => median(rounds.map((it) => it.perSecond));

function print(results: Record<string, Round[]>): void {
  const rows = Object.entries(results).map(([name, rounds]) => {
    const costs = [...(rounds[0]?.microseconds.keys() ?? [])].map((part) => {
      const microseconds = median(rounds.map((it) => it.microseconds.get(part) ?? NaN));
      return [part, Math.round(microseconds / TASKS)] as const;
    });
    const rates = rounds.map((it) => it.perSecond).join(', ');
    const ratio = Number((rateOf(results.Catraca) / rateOf(rounds)).toFixed(2));
    return [name, { rates, 'Catraca ÷ it': ratio, ...Object.fromEntries(costs) }];
  });
  console.log('One-call tasks a second, and µs of CPU for each task');
  console.table(Object.fromEntries(rows));
}

/** `place` is the cluster that Catraca runs on, or for an embedded one, a folder for the rivals' files. */
export async function againstBullMq(
  catraca: Catraca,
  place: LocalCluster | { folder: string },
): Promise<Target[]> {
  const cluster = 'env' in place ? place : undefined;
  const shared = cluster && { mariadb: cluster.mariadb.pid, kafka: cluster.kafka.pid };
  const pidsWith = (own: Pids): Pids => ({ ...own, ...shared, 'provider, client': process.pid });
  const contenders: Record<string, () => Promise<Round>> = {
    async Catraca() {
      const time = await prepareJob(catraca, WORKLOAD);
      const own = { worker: catraca.pid, ...(cluster && { redis: cluster.redis.pid }) };
      return measure(pidsWith(own), async () => (await time()).seconds);
    },
  };
  const started: BullMq[] = [];
  try {
    for (const [name, rival] of Object.entries(RIVALS)) {
      const bullMq = await startBullMq({ ...rival, storage: 'env' in place ? place.env : place });
      started.push(bullMq);
      contenders[name] = () => measure(pidsWith(bullMq.pids), () => bullMq.time(TASKS));
      if (!cluster) break;
    }
    const results = await takeTurns(contenders);
    print(results);
    const measured = rateOf(results.Catraca) / rateOf(results[DURABLE]);
    return [{ name: 'tasks a second ÷ durable BullMQ', measured, atLeast: cluster ? 1.3 : 1 }];
  } finally {
    await Promise.all(started.map((it) => it.stop()));
  }
}
