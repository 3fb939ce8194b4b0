import { statSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFolder, startCatraca } from '@catraca/local-servers';
import { multiplyVisit, storeOneVisit } from './move/seed.js';
import { percentile, printMachine, printTargets } from './report.js';
import { openDoor } from './sync/large-page.js';

const SCANS_PER_SECOND = 50;
const BASELINE_MS = 5000;
const DEADLINE_MS = 600_000;
const NAME = 'Zuleica Quitéria';

/** A scrub ends by emptying the write-ahead log, which otherwise never shrinks. */
async function logIsEmptied(file: string): Promise<void> {
  const deadline = performance.now() + DEADLINE_MS;
  for (let most = 0; ;) {
    const { size } = statSync(file);
    if (size < most) return;
    most = size;
    if (performance.now() > deadline) throw new Error('The scrub did not end.');
    await sleep(20);
  }
}

/** Scans go on while an embedded process scrubs an erased student away. Argument: the visits (300,000). */
export async function run(): Promise<boolean> {
  printMachine();
  const visits = Number(process.argv[3] ?? 300_000);
  const folder = await scratchFolder('erasure');
  const file = join(folder, 'checkin.db');
  let catraca = await startCatraca([], { CATRACA_DATA_DIR: folder });
  try {
    await storeOneVisit(catraca).finally(() => catraca.stop());
    await multiplyVisit(folder, visits);
    catraca = await startCatraca([], { CATRACA_DATA_DIR: folder });
    // The copies are all in one room on one day, whose roll-up is no part of this measure.
    await catraca.call('GET', '/analytics/utilisation');
    const scan = await openDoor(catraca);
    let made = 0;
    async function p99During(work: () => Promise<unknown>): Promise<number> {
      const scans: Promise<number>[] = [];
      const timer = setInterval(() => {
        const sentAt = performance.now();
        scans.push(
          scan(made++).then(
            () => performance.now() - sentAt,
            () => Infinity,
          ),
        );
      }, 1000 / SCANS_PER_SECOND);
      await work().finally(() => clearInterval(timer));
      return percentile(await Promise.all(scans), 0.99);
    }

    const student = { matricula: 'leaving', name: NAME };
    const { id } = await catraca.call<{ id: string }>('POST', '/students', student);
    const before = await p99During(() => sleep(BASELINE_MS));
    const startedAt = performance.now();
    const during = await p99During(() =>
      Promise.all([logIsEmptied(`${file}-wal`), catraca.call('POST', `/students/${id}/erase`)]),
    );
    const seconds = (performance.now() - startedAt) / 1000;
    const files = await Promise.all([file, `${file}-wal`].map((it) => readFile(it)));
    console.log(
      `${Math.round(statSync(file).size / 1e6)} MB scrubbed in ${seconds.toFixed(1)} s. The doors' p99 was ` +
        `${during.toFixed(1)} ms, ${(during / before).toFixed(1)} times the ${before.toFixed(1)} ms before.`,
    );
    return printTargets([
      { name: "the doors' p99, ms", measured: during, atMost: 250 },
      {
        name: 'files with the name',
        measured: files.filter((it) => it.includes(NAME)).length,
        atMost: 0,
      },
    ]);
  } finally {
    await catraca.stop();
    await rm(folder, { recursive: true });
  }
}
