import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  installServers,
  startCatraca,
  startMariaDb,
  startPostgres,
  type Catraca,
} from '@catraca/local-servers';
import { printMachine, printTargets, type Target } from '../report.js';
import { startProvider } from '../sync/provider.js';
import { logIn, timePlainInsert, type Sql } from './plain-insert.js';

const PER_PAGE = 500;
const ROWS_PER_SECOND = 5000;
const DEADLINE_MS = 900_000;
const DESTINATION = '/connections/bench/destination';

interface Status {
  state: string;
  tables: { name: string }[];
}

async function waitFor<Reply>(
  catraca: Catraca,
  path: string,
  isDone: (reply: Reply) => boolean,
): Promise<Reply> {
  for (const deadline = performance.now() + DEADLINE_MS; ; await sleep(200)) {
    const reply = await catraca.call<Reply>('GET', path);
    if (isDone(reply)) return reply;
    if (performance.now() > deadline) throw new Error(`${path}: ${JSON.stringify(reply)}`);
  }
}

async function fetchAll(catraca: Catraca): Promise<void> {
  const { id } = await catraca.call<{ id: string }>('POST', '/jobs', { connection: 'bench' });
  await waitFor<{ finishedAt: unknown }>(catraca, `/jobs/${id}/status`, (it) => !!it.finishedAt);
}

/** Seconds from setting the destination until it holds every record, with `meanwhile` in between. */
async function timeDestination(
  catraca: Catraca,
  url: string,
  sql: Sql,
  count: number,
  meanwhile?: () => Promise<void>,
): Promise<number> {
  const startedAt = performance.now();
  await catraca.call('PUT', DESTINATION, { url });
  await meanwhile?.();
  const { tables } = await waitFor<Status>(catraca, DESTINATION, (it) => it.state === 'in_step');
  const seconds = (performance.now() - startedAt) / 1000;
  const [row] = await sql.query(`SELECT COUNT(*) AS total FROM ${tables[0]?.name}`);
  if (Number(row?.total) !== count) throw new Error(`Not ${count} rows: ${JSON.stringify(row)}`);
  return seconds;
}

async function compareWithPlain(catraca: Catraca, count: number): Promise<Target[]> {
  await fetchAll(catraca);
  const targets: Target[] = [];
  for (const [name, start] of Object.entries({
    PostgreSQL: startPostgres,
    MariaDB: startMariaDb,
  })) {
    const server = await start();
    try {
      const sql = await logIn(server.address);
      const ours = count / (await timeDestination(catraca, server.address, sql, count));
      const plain = count / (await timePlainInsert(sql, 'plain', count));
      await Promise.all([sql.end(), catraca.call('DELETE', DESTINATION)]);
      console.log(
        `${name}: ${ours.toFixed(0)} records a second, a plain bulk insert ${plain.toFixed(0)}, ` +
          `ratio ${(ours / plain).toFixed(2)}`,
      );
      targets.push({
        name: `records a second into ${name}`,
        measured: ours,
        atLeast: ROWS_PER_SECOND,
      });
    } finally {
      await server.dispose();
    }
  }
  return targets;
}

/** The kernel's own mark, which no spike between two samples escapes. Linux only. */
function peakBytes({ pid }: Catraca): number {
  return 1024 * Number(/^VmHWM:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
}

async function fromApi(catraca: Catraca, count: number): Promise<Target[]> {
  const server = await startPostgres();
  try {
    const sql = await logIn(server.address);
    const seconds = await timeDestination(catraca, server.address, sql, count, () =>
      fetchAll(catraca),
    );
    await sql.end();
    console.log(`${count} records from an API into PostgreSQL: ${seconds.toFixed(0)} s`);
    return [
      { name: 'rows a second', measured: count / seconds, atLeast: ROWS_PER_SECOND },
      { name: 'the peak of resident memory, MB', measured: peakBytes(catraca) / 1e6, atMost: 500 },
    ];
  } finally {
    await server.dispose();
  }
}

/**
 * An embedded process copies stored records into each database. Arguments: how many (100,000), and
 * `from-api` to time the whole way into PostgreSQL, while the job fetches them.
 */
export async function run(): Promise<boolean> {
  printMachine();
  await installServers(['postgres', 'mariadb']);
  const pages = Math.ceil(
    Number(process.argv.find((it) => /^\d+$/.test(it)) ?? 100_000) / PER_PAGE,
  );
  const [provider, catraca] = await Promise.all([
    startProvider(pages, PER_PAGE),
    startCatraca([], {}),
  ]);
  try {
    const paging = { kind: 'cursor', param: 'cursor', next: 'next' };
    const settings = { url: `${provider.url}/{account}`, items: 'items', paging };
    await catraca.call('POST', '/connections', {
      name: 'bench',
      connector: 'http',
      settings,
      limits: [],
    });
    const measure = process.argv.includes('from-api') ? fromApi : compareWithPlain;
    return printTargets(await measure(catraca, pages * PER_PAGE));
  } finally {
    await catraca.stop();
    provider.close();
  }
}
