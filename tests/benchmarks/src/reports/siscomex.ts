import { execFile } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { scratchFolder, startCatraca, until, type Catraca } from '@catraca/local-servers';
import { startSiscomex } from '@catraca/simulators';
import { printMachine, printTargets, type Target } from '../report.js';
import { awaitIndex, exported, timed } from './measure.js';

const REPORTS = '/connections/exports/reports';

const PAGES = {
  'the first invoices': 'invoices?limit=10',
  "the first month's invoices": 'invoices?limit=10&from=2026-01-01&to=2026-01-31',
  "one DU-E's invoices": 'invoices?limit=10&search=26BR0000000007',
  'the first DU-Es': 'dues?limit=10',
  'one DU-E': 'dues?limit=10&search=26BR0000000007',
  'the totals by month': 'months?limit=50',
};

async function storeOneDue(catraca: Catraca): Promise<void> {
  const portal = await startSiscomex({ dues: 1, invoicesWithoutDue: 0 });
  await catraca.call('POST', '/connections', { name: 'exports', ...portal.connection });
  const { id } = await catraca.call<{ id: string }>('POST', '/jobs', { connection: 'exports' });
  await until('the job to complete', async () => {
    const job = await catraca.call<{ status: string }>('GET', `/jobs/${id}/status`);
    return job.status === 'completed';
  }).finally(() => portal.close());
}

async function measure(catraca: Catraca): Promise<Target[]> {
  const targets: Target[] = [];
  for (const [name, path] of Object.entries(PAGES)) {
    const [measured, { items }] = await timed(() =>
      catraca.call<{ items: unknown[] }>('GET', `${REPORTS}/${path}`),
    );
    if (items.length === 0) throw new Error(`There are no rows in ${name}`);
    targets.push({ name: `${name}, ms`, measured, atMost: 1000 });
  }
  const [month, quarter] = [
    await exported(catraca, `${REPORTS}/invoices?format=xlsx&to=2026-01-31`),
    await exported(catraca, `${REPORTS}/invoices?format=xlsx&to=2026-03-31`),
  ];
  const name = "XLSX: memory for a quarter's invoices, over that for a month's";
  return [...targets, { name, measured: quarter.peak / month.peak, atMost: 1.25 }];
}

/** Siscomex's reports on an embedded server. Argument: the number of records (a million). */
export async function run(): Promise<boolean> {
  printMachine();
  const count = process.argv.find((it) => /^\d+$/.test(it)) ?? '1000000';
  const folder = await scratchFolder('siscomex');
  const env = { CATRACA_DATA_DIR: folder };
  try {
    const first = await startCatraca([], env);
    await storeOneDue(first).finally(() => first.stop());
    const seed = join(import.meta.dirname, 'seed-exports.js');
    await promisify(execFile)(process.execPath, [seed, join(folder, 'sync.db'), count]);
    const catraca = await startCatraca([], env);
    try {
      const [ms] = await timed(() => awaitIndex(catraca, `${REPORTS}/months`));
      console.log(`${count} records were indexed from nothing in ${(ms / 1000).toFixed(1)} s`);
      return printTargets(await measure(catraca));
    } finally {
      await catraca.stop();
    }
  } finally {
    await rm(folder, { recursive: true });
  }
}
