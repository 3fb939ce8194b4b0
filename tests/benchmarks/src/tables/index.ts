import { setTimeout as sleep } from 'node:timers/promises';
import { startCatraca, type Catraca } from '@catraca/local-servers';
import { percentile, printMachine, printTargets, type Target } from '../report.js';

const ROWS = Number(process.argv[3] ?? 100_000);
const MEBIBYTE = 2 ** 20;

async function transfer(catraca: Catraca, path: string, body?: Blob): Promise<Blob> {
  const response = await fetch(`${catraca.url}/api/v1${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${catraca.token}` },
    body,
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.blob();
}

/** Times `work`, and meanwhile the server's memory and how long a small request waits. */
async function measure(catraca: Catraca, name: string, work: Promise<Blob>): Promise<Target[]> {
  const began = performance.now();
  const waits: number[] = [];
  let peak = 0;
  while (!(await Promise.race([work, sleep(20)]))) {
    const asked = performance.now();
    await catraca.call('GET', '/rooms?limit=1');
    waits.push(performance.now() - asked);
    if (waits.length % 10 === 1) peak = Math.max(peak, await catraca.residentBytes());
  }
  console.log(`${name}: ${((performance.now() - began) / 1000).toFixed(1)} s`);
  return [
    { name: `${name}, p99 of other requests, ms`, measured: percentile(waits, 0.99), atMost: 100 },
    { name: `${name}, resident MiB`, measured: peak / MEBIBYTE, atMost: 400 },
  ];
}

export async function run(): Promise<boolean> {
  printMachine();
  const catraca = await startCatraca([], {});
  try {
    const rows = Array.from({ length: ROWS }, (_, n) => `0${n};João da Silva ${n};${n}@a.example`);
    const csv = new Blob([Buffer.from(['Matrícula;Nome;E-mail', ...rows].join('\r\n'), 'latin1')]);
    const targets = await measure(catraca, 'CSV in', transfer(catraca, '/students/import', csv));

    const exporting = transfer(catraca, '/students/export?format=xlsx');
    targets.push(...(await measure(catraca, 'XLSX out', exporting)));

    const importing = transfer(catraca, '/students/import', await exporting);
    targets.push(...(await measure(catraca, 'XLSX in', importing)));
    const { unchanged } = JSON.parse(await (await importing).text()) as { unchanged: number };
    return printTargets([
      ...targets,
      { name: 'rows unchanged', measured: unchanged, atLeast: ROWS },
    ]);
  } finally {
    await catraca.stop();
  }
}
