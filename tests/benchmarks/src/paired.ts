import { startCatraca, startCluster } from '@catraca/local-servers';
import { Campus } from './checkin/campus.js';
import { Traffic } from './checkin/traffic.js';
import { median, printMachine, printTargets, type Target } from './report.js';
import { timeJob } from './sync/catraca-job.js';
import { takeTurns } from './take-turns.js';

const SHARE_TO_KEEP = { scans: 0.95, tasks: 0.9 };
const SCANS = 20_000;
const TASKS = 10_000;

/** One build, running and ready to be timed. */
interface Contender {
  perSecond: () => Promise<number>;
  stop: () => Promise<void>;
}

async function checkIns(checkout?: string): Promise<Contender> {
  const campus = await Campus.open(checkout);
  const traffic = new Traffic(campus);
  return {
    perSecond: async () => (await traffic.send(SCANS)).perSecond,
    stop: () => campus.close(),
  };
}

async function syncTasks(checkout?: string): Promise<Contender> {
  const servers = await startCluster();
  const catraca = await startCatraca(['sync'], servers.env, checkout);
  const workload = { accounts: TASKS, pages: 1, perPage: 1, limits: [] };
  return {
    perSecond: async () => TASKS / (await timeJob(catraca, workload)).seconds,
    stop: () => catraca.stop().finally(() => servers.dispose()),
  };
}

async function compare(
  name: keyof typeof SHARE_TO_KEEP,
  start: typeof checkIns,
  other: string,
): Promise<Target> {
  const [ours, theirs] = await Promise.all([start(), start(other)]);
  try {
    const rates = await takeTurns({ ours: ours.perSecond, theirs: theirs.perSecond });
    console.table({
      [`${name} a second, this build`]: rates.ours.map(Math.round),
      [`${name} a second, the other`]: rates.theirs.map(Math.round),
    });
    const measured = median(rates.ours) / median(rates.theirs);
    return { name: `${name}: this build over the other`, measured, atLeast: SHARE_TO_KEEP[name] };
  } finally {
    await Promise.all([ours.stop(), theirs.stop()]);
  }
}

/** `npm run bench -- paired FOLDER [checkins|tasks]` races this build against the one built there. */
export async function run(): Promise<boolean> {
  const [other, only] = process.argv.slice(3);
  if (!other) throw new Error('Give the folder of another checkout, built with npm run build.');
  printMachine();
  const targets = [];
  if (only !== 'tasks') targets.push(await compare('scans', checkIns, other));
  if (only !== 'checkins') targets.push(await compare('tasks', syncTasks, other));
  return printTargets(targets);
}
