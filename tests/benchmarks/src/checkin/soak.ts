import { setTimeout as sleep } from 'node:timers/promises';
import { startCatraca, type Catraca } from '@catraca/local-servers';
import { startHttpApi } from '@catraca/simulators';
import { median, printMachine, printTargets, type Target } from '../report.js';
import type { Campus } from './campus.js';
import { drive, type Result } from './drive.js';
import { ROOMS, scanAt, STUDENTS } from './site.js';
import { withTestbed, type Testbed } from './testbed.js';

const MINUTES = 20;
const SCANS_PER_SECOND = 500;
const CALLS_PER_SECOND = 50;
const SAMPLE_MS = 5000;

interface Status {
  status: string;
}

/** Each run has a connection of its own, so that its records are new and are all stored. */
async function runJob(sync: Catraca, connection: object, name: string): Promise<void> {
  await sync.call('POST', '/connections', { ...connection, name });
  const { id } = await sync.call<{ id: string }>('POST', '/jobs', { connection: name });
  for (let status = 'queued'; status !== 'completed'; await sleep(1000)) {
    ({ status } = await sync.call<Status>('GET', `/jobs/${id}/status`));
    if (status.includes('fail')) throw new Error(`A job ended as ${status}.`);
  }
}

/** Every student passes a door once. */
function pass(campus: Campus, direction: 'in' | 'out'): Promise<Result> {
  const status = direction === 'in' ? 201 : 200;
  return drive({
    urls: campus.urls,
    count: STUDENTS,
    perSecond: SCANS_PER_SECOND,
    request: (student) => scanAt(campus, direction, { student, door: student % ROOMS }, status),
  });
}

function targetsOf(name: string, megabytes: number[]): Target[] {
  const quarter = Math.floor(megabytes.length / 4);
  const [early, late] = [megabytes.slice(quarter, 2 * quarter), megabytes.slice(-quarter)];
  return [
    { name: `${name}, peak MB`, measured: Math.max(...megabytes), atMost: 300 },
    {
      name: `${name}, last quarter over second`,
      measured: median(late) / median(early),
      atMost: 1.1,
    },
  ];
}

async function soak(testbed: Testbed, minutes: number): Promise<boolean> {
  const campus = await testbed.campus();
  const sync = await startCatraca(['sync'], campus.env);
  const provider = await startHttpApi({
    accounts: 50,
    pageSize: 5,
    callsPerSecond: CALLS_PER_SECOND,
  });
  const services = Object.entries({
    checkin: campus.checkin,
    sync,
    analytics: campus.analytics,
  }).map(([name, service]) => ({ name, service, megabytes: [] as number[] }));
  const end = Date.now() + minutes * 60_000;
  const repeat = async (step: (round: number) => Promise<unknown>): Promise<void> => {
    for (let round = 0; Date.now() < end; round += 1) await step(round);
  };

  const scans = { succeeded: 0, failed: 0 };
  try {
    await Promise.all([
      repeat(async (round) => {
        const result = await pass(campus, round % 2 ? 'out' : 'in');
        scans.succeeded += result.succeeded;
        scans.failed += result.failed;
        await campus.analytics.call('GET', '/analytics/utilisation');
      }),
      repeat((round) => runJob(sync, provider.connection, `soak-${round}`)),
      repeat(async () => {
        await sleep(SAMPLE_MS);
        for (const it of services) it.megabytes.push((await it.service.residentBytes()) / 1e6);
      }),
    ]);
  } finally {
    await Promise.all([sync.stop(), provider.close()]);
  }
  console.log(
    `${scans.succeeded} scans in ${minutes} minutes, beside jobs of ${CALLS_PER_SECOND} calls a second`,
  );
  return printTargets([
    { name: 'failed scans', measured: scans.failed, atMost: 0 },
    ...services.flatMap(({ name, megabytes }) => targetsOf(name, megabytes)),
  ]);
}

/** `npm run bench -- soak 2` takes 2 minutes. */
export function run(): Promise<boolean> {
  const minutes = Number(process.argv[3] ?? MINUTES);
  if (!(minutes >= 1 && minutes <= 1440)) throw new Error('The minutes must be from 1 to 1440.');
  printMachine();
  return withTestbed((testbed) => soak(testbed, minutes));
}
