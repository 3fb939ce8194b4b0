import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { startCatraca, startCluster, type Catraca } from '@catraca/local-servers';
import { percentile, printMachine, printTargets, type Target } from '../report.js';

const KIOSKS = 20;
const SCANS = 1000;
const SEATS = 40;
const LESSON_MS = 3_600_000;
const LIVE_PER_SECOND = 50;
const WARM_UP_VISITS = 200;

const identity = (matricula: string): object => ({
  identificationMethod: 'MATRICULA',
  identificationValue: matricula,
  idempotencyKey: randomUUID(),
});

/** Full lessons, one after another up to now. A third of each class forgets to scan out. */
function backlogOf(kiosk: number, roomId: string): object[] {
  const scans: object[] = [];
  for (let lesson = 0; scans.length < SCANS; lesson += 1) {
    const start = Date.now() - (16 - lesson) * LESSON_MS;
    for (let seat = 0; seat < SEATS; seat += 1) {
      // The classes go round the rooms.
      const student = `${(kiosk + lesson) % KIOSKS}-${(lesson % 2) * SEATS + seat}`;
      const scan = (direction: string, minutes: number): object => ({
        ...identity(student),
        roomId,
        direction,
        scannedAt: new Date(start + minutes * 60_000 + seat * 5000).toISOString(),
      });
      scans.push(scan('in', 0), ...(seat % 3 === 0 ? [] : [scan('out', 50)]));
    }
  }
  return scans.slice(0, SCANS);
}

async function prepare(catraca: Catraca): Promise<string[]> {
  const rows = Array.from({ length: KIOSKS }, (_, kiosk) =>
    Array.from({ length: 2 * SEATS }, (_, seat) => `${kiosk}-${seat},Student`),
  );
  await catraca.call('POST', '/students/import', ['matricula,name', ...rows.flat()].join('\n'));
  const roomIds: string[] = [];
  for (let kiosk = 0; kiosk < KIOSKS; kiosk += 1) {
    const room = { code: `Room ${kiosk}`, capacity: SEATS };
    roomIds.push((await catraca.call<{ id: string }>('POST', '/rooms', room)).id);
  }
  // A campus's server is not cold: it has its connections, and its code is compiled.
  const { id: roomId } = await catraca.call<{ id: string }>('POST', '/rooms', {
    code: 'Hall',
    capacity: 2 * SEATS,
  });
  for (let turn = 0; turn < WARM_UP_VISITS; turn += 1) {
    await catraca.call('POST', '/checkin', { roomId, ...identity(`0-${turn % SEATS}`) });
    await catraca.call('POST', '/checkin/checkout', identity(`0-${turn % SEATS}`));
  }
  return roomIds;
}

/** The live scans are of the same students and rooms as the uploads, and are timed from when they were due. */
async function measure(size: string, catraca: Catraca): Promise<Target> {
  const roomIds = await prepare(catraca);
  const backlogs = roomIds.map((roomId, kiosk) => backlogOf(kiosk, roomId));
  const started = performance.now();
  const uploading = { isDone: false };
  const uploads = Promise.all(
    backlogs.map((scans) =>
      catraca.call<{ results: { status: string }[] }>('POST', '/checkin/offline', { scans }),
    ),
  ).finally(() => (uploading.isDone = true));

  const replies: Promise<number>[] = [];
  for (let turn = 0; !uploading.isDone; turn += 1) {
    const dueAt = started + (turn * 1000) / LIVE_PER_SECOND;
    await sleep(Math.max(0, dueAt - performance.now()));
    const kiosk = turn % KIOSKS;
    const scan = {
      roomId: roomIds[kiosk],
      ...identity(`${kiosk}-${Math.floor(turn / KIOSKS) % 10}`),
    };
    replies.push(catraca.call('POST', '/checkin', scan).then(() => performance.now() - dueAt));
  }
  const recorded = (await uploads)
    .flatMap(({ results }) => results)
    .filter((it) => it.status === 'recorded');
  if (recorded.length < KIOSKS * SCANS)
    throw new Error(`Only ${recorded.length} scans were recorded.`);
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  const times = await Promise.all(replies);
  const [p50, p99] = [percentile(times, 0.5), percentile(times, 0.99)];
  console.log(
    `${size}: ${recorded.length} scans uploaded in ${seconds} s; ` +
      `${times.length} live scans, p50 ${p50.toFixed(0)} ms, p99 ${p99.toFixed(0)} ms`,
  );
  return { name: `${size}, p99 of live scans in ms`, measured: p99, atMost: 250 };
}

async function measureOn(
  size: string,
  services: string[],
  env: Record<string, string>,
): Promise<Target> {
  const catraca = await startCatraca(services, env);
  return measure(size, catraca).finally(() => catraca.stop());
}

/** Live scans, while every kiosk comes back from an outage at once. */
export async function run(): Promise<boolean> {
  printMachine();
  const embedded = await measureOn('embedded', [], {});
  const cluster = await startCluster();
  const clustered = await measureOn('cluster', ['checkin'], cluster.env).finally(() =>
    cluster.dispose(),
  );
  return printTargets([embedded, clustered]);
}
