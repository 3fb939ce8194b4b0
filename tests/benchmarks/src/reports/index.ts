import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { scratchFolder, startCatraca, until, type Catraca } from '@catraca/local-servers';
import { printMachine, printTargets, type Target } from '../report.js';
import { awaitIndex, exported, timed } from './measure.js';
import { multiplyPayments } from './seed.js';

const LEDGER = fileURLToPath(new URL('../../../e2e/plugins/ledger.mjs', import.meta.url));
const REPORTS = '/connections/books/reports';
const SHOPS = 100;

interface Page {
  items: { cents: number }[];
  nextCursor: string | null;
}

async function storeOneForEachShop(catraca: Catraca): Promise<void> {
  const provider = createServer((_, response) => response.end('[{"id":"a","state":"paid"}]'));
  await once(provider.listen(0, '127.0.0.1'), 'listening');
  await catraca.call('POST', '/connections', {
    name: 'books',
    connector: 'ledger',
    settings: { baseUrl: `http://127.0.0.1:${(provider.address() as AddressInfo).port}` },
    accounts: Array.from({ length: SHOPS }, (_, n) => ({ id: `shop-${n}` })),
  });
  const { id } = await catraca.call<{ id: string }>('POST', '/jobs', { connection: 'books' });
  await until('the job to complete', async () => {
    const job = await catraca.call<{ status: string }>('GET', `/jobs/${id}/status`);
    return job.status === 'completed';
  }).finally(() => provider.close());
}

async function pageTargets(catraca: Catraca, count: number): Promise<Target[]> {
  const read = (path: string): Promise<Page> => catraca.call('GET', `${REPORTS}/${path}`);
  const { nextCursor } = await read('payments?from=2026-12-20&limit=1000');
  const pages = {
    'the first page': 'payments',
    'a page near the end': `payments?cursor=${nextCursor ?? '0'}`,
    "one shop's month": 'payments?account=shop-7&from=2026-11-01&to=2026-11-30',
    'a search that only the last record meets': `payments?search=p${count}`,
    '500 totals by shop and month': 'months?limit=500',
  };
  const targets: Target[] = [];
  for (const [name, path] of Object.entries(pages)) {
    const [measured, { items }] = await timed(() => read(path));
    if (items.length === 0) throw new Error(`There are no rows in ${name}`);
    targets.push({ name: `${name}, ms`, measured, atMost: 1000 });
  }
  return targets;
}

async function exportTargets(catraca: Catraca, count: number): Promise<Target[]> {
  const tenth = await exported(catraca, `${REPORTS}/payments?format=xlsx&to=2026-02-05`);
  const [csv, xlsx] = [
    await exported(catraca, `${REPORTS}/payments?format=csv`),
    await exported(catraca, `${REPORTS}/payments?format=xlsx`),
  ];
  const name = 'memory for all rows, over that for a tenth';
  return [
    { name: 'rows in the CSV', measured: csv.lines - 1, atLeast: count },
    { name: `CSV: ${name}`, measured: csv.peak / tenth.peak, atMost: 1.25 },
    { name: `XLSX: ${name}`, measured: xlsx.peak / tenth.peak, atMost: 1.25 },
  ];
}

/** A plug-in's reports on an embedded server. Argument: the number of records (a million). */
export async function run(): Promise<boolean> {
  printMachine();
  const count = Number(process.argv.find((it) => /^\d+$/.test(it)) ?? 1_000_000);
  const folder = await scratchFolder('reports');
  const env = { CATRACA_DATA_DIR: folder, CATRACA_CONNECTORS: LEDGER };
  try {
    const first = await startCatraca([], env);
    await storeOneForEachShop(first).finally(() => first.stop());
    await multiplyPayments(folder, SHOPS, count);
    const catraca = await startCatraca([], env);
    try {
      const [ms] = await timed(() => awaitIndex(catraca, `${REPORTS}/payments`));
      console.log(`${count} records were indexed from nothing in ${(ms / 1000).toFixed(1)} s`);
      const pages = await pageTargets(catraca, count);
      return printTargets([...pages, ...(await exportTargets(catraca, count))]);
    } finally {
      await catraca.stop();
    }
  } finally {
    await rm(folder, { recursive: true });
  }
}
