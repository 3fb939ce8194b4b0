import { setTimeout as sleep } from 'node:timers/promises';
import type { Catraca } from '@catraca/local-servers';
import { median, percentile, printMachine, printTargets, type Target } from '../report.js';
import { openDoor } from '../sync/large-page.js';
import { cluster, embedded } from './sizes.js';
import { historyStatements, termFiles } from './term.js';

const ROOMS = 250;
const CLASSES_PER_ROOM = 12;
const SCANS_PER_SECOND = 50;
const BASELINE_MS = 3000;
const REGISTERS = 60;
const DEADLINE_MS = 900_000;

interface RiskList {
  total: number;
  pendingClasses: number;
}

async function msOf(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

async function importTerm(catraca: Catraca, rooms: number): Promise<Target[]> {
  const files = termFiles(rooms);
  async function load(kind: keyof typeof files): Promise<void> {
    const { rejected } = await catraca.call<{ rejected: unknown[] }>(
      'POST',
      `/${kind}/import`,
      files[kind],
    );
    if (rejected.length > 0) throw new Error(`Rejected ${kind}: ${JSON.stringify(rejected[0])}`);
  }
  await load('rooms');
  await load('students');

  const scan = await openDoor(catraca);
  let made = 0;
  async function withScans(
    work: () => Promise<unknown>,
  ): Promise<{ seconds: number; p99: number }> {
    const scans: Promise<number>[] = [];
    const timer = setInterval(
      () => scans.push(msOf(() => scan(made++)).catch(() => Infinity)),
      1000 / SCANS_PER_SECOND,
    );
    const ms = await msOf(work).finally(() => clearInterval(timer));
    return { seconds: ms / 1000, p99: percentile(await Promise.all(scans), 0.99) };
  }
  const before = await withScans(() => sleep(BASELINE_MS));
  const timetable = await withScans(() => load('timetable'));
  const enrolments = await withScans(() => load('enrolments'));
  for (const [name, { seconds, p99 }] of Object.entries({ timetable, enrolments })) {
    console.log(
      `${name}: imported in ${seconds.toFixed(1)} s, with the doors' p99 at ${p99.toFixed(0)} ms, ${(p99 / before.p99).toFixed(1)} times that before`,
    );
  }
  return [
    { name: "the timetable's import, s", measured: timetable.seconds, atMost: 60 },
    { name: "the doors' p99 meanwhile, ms", measured: timetable.p99, atMost: 250 },
  ];
}

/** New rules have every class recounted, which also finds the scans that were loaded behind the server's back. */
async function recountAll(catraca: Catraca): Promise<Target> {
  const { version, ...rules } = await catraca.call<{ version: number }>('GET', '/attendance/rules');
  await catraca.call('PUT', '/attendance/rules', { ...rules, lateAfterMinutes: 10 });
  const startedAt = performance.now();
  let slowest = 0;
  for (let pending = Infinity; pending > 0;) {
    const askedAt = performance.now();
    if (askedAt - startedAt > DEADLINE_MS) throw new Error('The recount did not end.');
    pending = (await catraca.call<RiskList>('GET', '/attendance/at-risk')).pendingClasses;
    slowest = Math.max(slowest, performance.now() - askedAt);
  }
  console.log(`Every class recounted in ${((performance.now() - startedAt) / 1000).toFixed(1)} s`);
  return {
    name: 'the at-risk list during a recount of every class, ms',
    measured: slowest,
    atMost: 2000,
  };
}

async function readAttendance(catraca: Catraca, classes: number): Promise<Target[]> {
  const registers: number[] = [];
  let [visits, students] = [0, 0];
  for (let turn = 0; turn < REGISTERS; turn += 1) {
    const code = `C${Math.floor((turn * classes) / REGISTERS)}`;
    const askedAt = performance.now();
    const { items } = await catraca.call<{ items: { attended: number; atRisk: boolean }[] }>(
      'GET',
      `/classes/${code}/attendance`,
    );
    registers.push(performance.now() - askedAt);
    const { total } = await catraca.call<RiskList>('GET', `/attendance/at-risk?class=${code}`);
    if (total !== items.filter(({ atRisk }) => atRisk).length)
      throw new Error(`The list and ${code}'s register differ.`);
    visits += items.reduce((sum, { attended }) => sum + attended, 0);
    students += items.length;
  }
  const { total } = await catraca.call<RiskList>('GET', '/attendance/at-risk');
  if (total === 0) throw new Error('Nobody is at risk.');
  const page = await msOf(() => catraca.call('GET', '/attendance/at-risk?limit=1000'));
  const whole = await msOf(async () => {
    const headers = { authorization: `Bearer ${catraca.token}` };
    const file = await (
      await fetch(`${catraca.url}/api/v1/attendance/at-risk?format=csv`, { headers })
    ).text();
    if (file.split('\n').length < total)
      throw new Error(`The file is short: ${file.slice(0, 200)}`);
  });
  console.log(
    `About ${Math.round((visits * classes) / REGISTERS)} visits. A register of ${students / REGISTERS} students: ` +
      `median ${median(registers).toFixed(0)} ms. ${total} enrolments at risk.`,
  );
  return [
    { name: "a class's register, p95 in ms", measured: percentile(registers, 0.95), atMost: 200 },
    { name: 'a page of the at-risk list, ms', measured: page, atMost: 2000 },
    { name: 'the whole at-risk list as CSV, ms', measured: whole, atMost: 2000 },
  ];
}

/** 30,000 students in 3,000 classes, over 18 weeks. Arguments: a scale (1), and `cluster`. */
export async function run(): Promise<boolean> {
  printMachine();
  const scale = Number(process.argv.find((it) => /^[\d.]+$/.test(it)) ?? 1);
  const rooms = Math.ceil(ROOMS * scale);
  const size = await (process.argv.includes('cluster') ? cluster() : embedded());
  async function withServer(work: (catraca: Catraca) => Promise<Target[]>): Promise<Target[]> {
    const catraca = await size.start();
    return work(catraca).finally(() => catraca.stop());
  }
  try {
    const imports = await withServer((it) => importTerm(it, rooms));
    const loadMs = await msOf(() => size.load(historyStatements(Date.now())));
    console.log(`The term's scans were loaded in ${(loadMs / 1000).toFixed(0)} s`);
    const reads = await withServer(async (it) => [
      await recountAll(it),
      ...(await readAttendance(it, rooms * CLASSES_PER_ROOM)),
    ]);
    return printTargets([...imports, ...reads]);
  } finally {
    await size.dispose();
  }
}
