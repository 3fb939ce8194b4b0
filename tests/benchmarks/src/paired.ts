import { startCatraca, startCluster } from '@catraca/local-servers';
import { race, shareOf } from './checkin/rounds.js';
import { withTestbed } from './checkin/testbed.js';
import { Traffic } from './checkin/traffic.js';
import { median, printMachine, printTargets, type Target } from './report.js';
import { timeJob } from './sync/catraca-job.js';
import { takeTurns } from './take-turns.js';

const SHARE_TO_KEEP = { scans: 1, tasks: 0.9 };
const SCAN_ROUNDS = 9;
const TASKS = 10_000;

/** The day has no timetable, which earlier releases lack. */
function compareScans(checkout: string): Promise<Target[]> {
  return withTestbed(async (testbed) => {
    const [ours, theirs] = await Promise.all([testbed.campus(), testbed.campus({ checkout })]);
    const rounds = await race(
      { 'this build': new Traffic(ours), 'the other': new Traffic(theirs) },
      SCAN_ROUNDS,
    );
    const failed = Object.values(rounds).flatMap((own) => own.map((it) => it.failed));
    return [
      {
        name: 'scans: this build over the other',
        measured: shareOf(rounds['this build'], rounds['the other']),
        atLeast: SHARE_TO_KEEP.scans,
      },
      { name: 'most failed scans in a round', measured: Math.max(...failed), atMost: 0 },
    ];
  });
}

/** One build of sync, running and ready to be timed. */
interface Contender {
  perSecond: () => Promise<number>;
  stop: () => Promise<void>;
}

async function startSync(checkout?: string): Promise<Contender> {
  const servers = await startCluster();
  const catraca = await startCatraca(['sync'], servers.env, checkout);
  const workload = { accounts: TASKS, pages: 1, perPage: 1, limits: [] };
  return {
    perSecond: async () => TASKS / (await timeJob(catraca, workload)).seconds,
    stop: () => catraca.stop().finally(() => servers.dispose()),
  };
}

async function compareTasks(checkout: string): Promise<Target> {
  const [ours, theirs] = await Promise.all([startSync(), startSync(checkout)]);
  try {
    const rates = await takeTurns({ ours: ours.perSecond, theirs: theirs.perSecond });
    console.table({
      'tasks a second, this build': rates.ours.map(Math.round),
      'tasks a second, the other': rates.theirs.map(Math.round),
    });
    const measured = median(rates.ours) / median(rates.theirs);
    return { name: 'tasks: this build over the other', measured, atLeast: SHARE_TO_KEEP.tasks };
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
  if (only !== 'tasks') targets.push(...(await compareScans(other)));
  if (only !== 'checkins') targets.push(await compareTasks(other));
  return printTargets(targets);
}
