import type { Catraca } from '@catraca/local-servers';
import type { Target } from '../report.js';
import { timeJob, type TimedJob } from './catraca-job.js';

/** Slow enough that four replicas on a small machine wait for the provider, and not for a core. */
const MEAN_DELAY_MS = 2000;
const TASKS_PER_REPLICA = 3000;
/** Of the rate that as many lone replicas would make. */
const SHARE_TO_KEEP = 0.85;
/** More than one replica would use, and far less than four. */
const SHARED_SLOTS = 600;

/** Leaves out the first third of the calls, in which the replicas all start at once. */
function steadyRate({ arrivals }: TimedJob): number {
  const steady = arrivals.slice(arrivals.length / 3);
  return (1000 * steady.length) / ((steady.at(-1) ?? NaN) - (steady[0] ?? NaN));
}

/** One job of one-call tasks on 1, 2 and 4 replicas, and then on 4 under a limit that they share. */
export async function onReplicas(start: () => Promise<Catraca>): Promise<Target[]> {
  const first = await start();
  const replicas = [first];
  const rows: Record<string, object> = {};
  let repeated = 0;
  const runJob = async (name: string, accounts: number, limits: object[]): Promise<TimedJob> => {
    const workload = { accounts, pages: 1, perPage: 1, limits, meanDelayMs: MEAN_DELAY_MS };
    const job = await timeJob(first, workload);
    repeated += job.arrivals.length - accounts;
    rows[name] = {
      tasks: accounts,
      seconds: job.seconds,
      'calls a second': Math.round(steadyRate(job)),
      'most at once': job.mostAtOnce,
    };
    return job;
  };

  try {
    const targets: Target[] = [];
    const alone = steadyRate(await runJob('1 replica', TASKS_PER_REPLICA, []));
    for (const count of [2, 4]) {
      while (replicas.length < count) replicas.push(await start());
      const job = await runJob(`${count} replicas`, count * TASKS_PER_REPLICA, []);
      const name = `calls a second on ${count} replicas ÷ on one`;
      targets.push({ name, measured: steadyRate(job) / alone, atLeast: count * SHARE_TO_KEEP });
    }
    const limits = [{ kind: 'concurrency', limit: SHARED_SLOTS }];
    const limited = await runJob(`4 replicas, ${SHARED_SLOTS} slots`, 6 * SHARED_SLOTS, limits);
    const used = (steadyRate(limited) * MEAN_DELAY_MS) / 1000 / SHARED_SLOTS;
    console.log(`A provider that takes ${MEAN_DELAY_MS} ms on average`);
    console.table(rows);
    return [
      ...targets,
      {
        name: 'most calls at once under a limit',
        measured: limited.mostAtOnce,
        atMost: SHARED_SLOTS,
      },
      { name: '% of that limit used', measured: 100 * used, atLeast: 90 },
      { name: 'calls that were made twice', measured: repeated, atMost: 0 },
    ];
  } finally {
    await Promise.all(replicas.map((it) => it.stop()));
  }
}
