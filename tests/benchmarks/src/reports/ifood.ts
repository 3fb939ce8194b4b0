import { rm } from 'node:fs/promises';
import { scratchFolder, startCatraca, until, type Catraca } from '@catraca/local-servers';
import { startIfood } from '@catraca/simulators';
import { printMachine, printTargets, type Target } from '../report.js';
import { runSql } from './seed.js';

const REPORTS = '/connections/chain/reports';
const DAYS = 90;
const PAGES = [
  ...['totals', 'chain-totals', 'reconciliation', 'unmatched', 'entries'],
  ...['sales', 'events', 'settlements', 'sales?shop=1'],
];

/** A week of each shop from the simulator, with one sale and its five events. */
async function readModels(catraca: Catraca, shops: number): Promise<void> {
  const ifood = await startIfood({
    ...{ shops, days: 7, salesPerWeek: 1, emptyShopEvery: 0, windowMs: 1000, dataCalls: 5000 },
  });
  try {
    await catraca.call('POST', '/connections', {
      name: 'chain',
      ...ifood.connection,
      schedule: [],
    });
    const job = { connection: 'chain', input: ifood.range };
    const { id } = await catraca.call<{ id: string }>('POST', '/jobs', job);
    await until('the job to complete', async () => {
      const { status } = await catraca.call<{ status: string }>('GET', `/jobs/${id}/status`);
      return status === 'completed';
    });
  } finally {
    await ifood.close();
  }
}

/** Copies each sale and event onto the days before it, and each payout onto the weeks. */
function multiply(folder: string, copies: number): Promise<void> {
  const moved = (path: string): string =>
    `'$.${path}', date(json ->> '$.${path}', '-' || (n % ${DAYS} * iif(kind = 'settlement', 7, 1)) || ' days')`;
  return runSql(
    folder,
    `CREATE TEMP TABLE models AS SELECT * FROM sync_records WHERE kind <> 'anticipation';
    DELETE FROM sync_records; DELETE FROM sync_index_states;
    WITH RECURSIVE series(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM series WHERE n + 1 < ${copies}),
    made AS (SELECT *, row_number() OVER () AS number FROM series CROSS JOIN models
      WHERE kind <> 'settlement' OR n < ${DAYS} / 7)
    INSERT INTO sync_records
      (id, naturalId, connectionId, setId, kind, account, key, hash, json, updatedAt, version, changeNumber)
    SELECT printf('%036d', number), printf('%027d', number), connectionId, setId, kind, account,
      key || '-' || n, hash,
      json_replace(json, ${['date', 'period.beginDate', 'settlement.expectedDate', 'startDateCalculation'].map(moved).join()}),
      updatedAt, 1, number FROM made;
    UPDATE sync_feed_writers SET lastNumber = (SELECT MAX(changeNumber) FROM sync_records);`,
  );
}

async function awaitIndex(catraca: Catraca): Promise<void> {
  await catraca.call('GET', `${REPORTS}/sales?limit=1`).catch((error: Error) => {
    if (!error.message.includes('catching_up')) throw error;
    return awaitIndex(catraca);
  });
}

async function pageTargets(catraca: Catraca): Promise<Target[]> {
  const targets: Target[] = [];
  for (const path of PAGES) {
    const started = performance.now();
    const { items } = await catraca.call<{ items: unknown[] }>('GET', `${REPORTS}/${path}`);
    targets.push({ name: `${path}, ms`, measured: performance.now() - started, atMost: 1000 });
    if (items.length === 0 && path !== 'unmatched') throw new Error(`There are no rows in ${path}`);
  }
  return targets;
}

/** The first page of each iFood report. Arguments: the records (a million) and the shops (100). */
export async function run(): Promise<boolean> {
  printMachine();
  const [count = 1_000_000, shops = 100] = process.argv
    .filter((it) => /^\d+$/.test(it))
    .map(Number);
  const folder = await scratchFolder('ifood-reports');
  const env = { CATRACA_DATA_DIR: folder };
  try {
    const first = await startCatraca([], env);
    await readModels(first, shops).finally(() => first.stop());
    await multiply(folder, Math.ceil(count / shops / 6));
    const catraca = await startCatraca([], env);
    try {
      await awaitIndex(catraca);
      return printTargets(await pageTargets(catraca));
    } finally {
      await catraca.stop();
    }
  } finally {
    await rm(folder, { recursive: true });
  }
}
