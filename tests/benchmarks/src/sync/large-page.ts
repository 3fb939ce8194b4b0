import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { startCatraca, type Catraca } from '@catraca/local-servers';
import { percentile, printMachine, printTargets } from '../report.js';

const MIB = 2 ** 20;
const ROW_BYTES = 200;
const SCANS_PER_SECOND = 20;
const STUDENTS = 100;
const DEADLINE_MS = 450_000;

interface Status {
  status: string;
  finishedAt: string | null;
  records: { created: number };
}

function pageOf(rows: number): Buffer {
  const row = (id: number): string =>
    `{"id":${id},"price":10.50,"tags":["a","b"],"name":"Row ${id}","note":"`.padEnd(
      ROW_BYTES - 3,
      'x',
    ) + '"}';
  return Buffer.from(`{"items":[${Array.from({ length: rows }, (_, id) => row(id)).join()}]}`);
}

/** Returns a function that makes the nth scan: students go in, and then out, in turn. */
export async function openDoor(catraca: Catraca): Promise<(index: number) => Promise<unknown>> {
  const room = await catraca.call<{ id: string }>('POST', '/rooms', {
    code: 'Hall',
    capacity: STUDENTS,
  });
  const rows = Array.from({ length: STUDENTS }, (_, it) => `S${it},Student ${it}`);
  await catraca.call('POST', '/students/import', ['matricula,name', ...rows].join('\n'));
  return (index) => {
    const student = {
      identificationMethod: 'MATRICULA',
      identificationValue: `S${index % STUDENTS}`,
    };
    return Math.floor(index / STUDENTS) % 2 === 0
      ? catraca.call('POST', '/checkin', { roomId: room.id, ...student })
      : catraca.call('POST', '/checkin/checkout', student);
  };
}

async function syncFrom(catraca: Catraca, url: string): Promise<Status> {
  const name = randomUUID();
  await catraca.call('POST', '/connections', {
    name,
    connector: 'http',
    settings: { url, items: 'items' },
  });
  const { id } = await catraca.call<{ id: string }>('POST', '/jobs', { connection: name });
  const deadline = performance.now() + DEADLINE_MS;
  for (;;) {
    await sleep(500);
    const job = await catraca.call<Status>('GET', `/jobs/${id}/status`);
    if (job.finishedAt !== null || performance.now() > deadline) return job;
  }
}

/** Scans go on while an embedded process syncs one page. Arguments: the page's MiB (64), and `gzip`. */
export async function run(): Promise<boolean> {
  printMachine();
  const mebibytes = Number(process.argv.find((it) => /^\d+$/.test(it)) ?? 64);
  const rows = Math.floor((mebibytes * MIB) / ROW_BYTES) - 1;
  const isPacked = process.argv.includes('gzip');
  const page = isPacked ? gzipSync(pageOf(rows)) : pageOf(rows);
  const provider = createServer((_, response) =>
    response.writeHead(200, isPacked ? { 'content-encoding': 'gzip' } : {}).end(page),
  );
  await once(provider.listen(0, '127.0.0.1'), 'listening');
  const catraca = await startCatraca([], {});
  try {
    const scan = await openDoor(catraca);
    const startedAt = performance.now();
    const scans: Promise<number>[] = [];
    const samples: Promise<number>[] = [];
    const timers = [
      setInterval(() => {
        const sentAt = performance.now();
        const took = (): number => performance.now() - sentAt;
        scans.push(scan(scans.length).then(took, () => Infinity));
      }, 1000 / SCANS_PER_SECOND),
      setInterval(() => samples.push(catraca.residentBytes()), 250),
    ];
    const { port } = provider.address() as AddressInfo;
    const job = await syncFrom(catraca, `http://127.0.0.1:${port}`).finally(() =>
      timers.forEach(clearInterval),
    );
    const seconds = Math.round((performance.now() - startedAt) / 1000);
    if (job.status !== 'completed' || job.records.created !== rows) {
      throw new Error(`The job did not store every record: ${JSON.stringify(job)}`);
    }

    const times = await Promise.all(scans);
    const megabytes = Math.max(...(await Promise.all(samples))) / 1e6;
    console.log(
      `${rows} rows in ${mebibytes} MiB: ${seconds} s, during ${times.length} scans, ` +
        `the slowest ${Math.round(Math.max(...times))} ms`,
    );
    return printTargets([
      { name: "the doors' p99, ms", measured: percentile(times, 0.99), atMost: 250 },
      { name: 'the most resident memory, MB', measured: megabytes, atMost: 500 },
    ]);
  } finally {
    await catraca.stop();
    provider.close();
  }
}
