import { randomInt, randomUUID } from 'node:crypto';
import { pause } from '@catraca/platform/basics';
import { startOneRoster } from '@catraca/simulators';
import { RequestError, type Client } from '../client.js';
import { printTable } from '../output.js';
import { watchJob } from '../watch-job.js';

const STUDENTS = 2000;
const STUDENTS_ON_CAMPUS = 300;
const SCANS_PER_SECOND = 25;
const REPORT_INTERVAL_MS = 3000;

const ROOMS = [
  { code: 'A-101', capacity: 40, type: 'CLASSROOM', building: 'Bloco A' },
  { code: 'A-102', capacity: 60, type: 'CLASSROOM', building: 'Bloco A' },
  { code: 'LAB-1', capacity: 20, type: 'LABORATORY', building: 'Bloco B' },
  { code: 'Estudos 3', capacity: 8, type: 'STUDY_ROOM', building: 'Biblioteca' },
  { code: 'Auditório', capacity: 200, type: 'AUDITORIUM', building: 'Bloco B' },
];

type Occupancy = Record<'occupancy' | 'capacity' | 'visits', number> & { code: string };

const oneOf = <T>(items: T[]): T => items[randomInt(items.length)] as T;

async function scanAtRandom(
  client: Client,
  roomIds: string[],
  matriculas: string[],
  stopping: AbortSignal,
): Promise<void> {
  while (!stopping.aborted) {
    const scan = {
      identificationMethod: 'MATRICULA',
      identificationValue: oneOf(matriculas),
      idempotencyKey: randomUUID(),
    };
    const sent =
      randomInt(4) === 0
        ? client.json('POST', '/checkin/checkout', scan)
        : client.json('POST', '/checkin', { ...scan, roomId: oneOf(roomIds) });
    await sent.catch((error: unknown) => {
      // Full rooms, and check-outs by students who are not in, are part of the show.
      if (!(error instanceof RequestError && (error.status ?? 500) < 500)) throw error;
    });
    await pause(1000 / SCANS_PER_SECOND, stopping);
  }
}

async function report(client: Client, stopping: AbortSignal): Promise<void> {
  for (await pause(1000, stopping); !stopping.aborted; await pause(REPORT_INTERVAL_MS, stopping)) {
    const rooms = await client.all<Occupancy>('/analytics/rooms');
    console.log();
    printTable(
      rooms.map(({ code, occupancy, capacity, visits }) => ({
        room: code,
        seats: '█'.repeat(Math.round((20 * occupancy) / capacity)).padEnd(20, '░'),
        occupancy: `${occupancy}/${capacity}`,
        visits,
      })),
    );
  }
}

/** The whole path, through the public API: a roster in, students through the doors, occupancy out. */
export async function runCampus(client: Client, stopping: AbortSignal): Promise<void> {
  const roster = await startOneRoster({ students: STUDENTS, callsPerSecond: 8 });
  console.log(
    `1. Sync pulls ${STUDENTS} students from a simulated OneRoster API that allows 8 calls a second.`,
  );
  await client.json('POST', '/connections', { name: 'roster', ...roster.connection });
  await watchJob(
    client,
    (await client.json<{ id: string }>('POST', '/jobs', { connection: 'roster' })).id,
  );
  console.log(
    `The provider answered ${roster.calls.length} calls and refused ${roster.quota.refused}.`,
  );

  console.log('\n2. Students check in and out, and analytics reports what the events tell it.');
  const roomIds = [];
  for (const room of ROOMS)
    roomIds.push((await client.json<{ id: string }>('POST', '/rooms', room)).id);
  const matriculas = roster.users.slice(0, STUDENTS_ON_CAMPUS).flatMap((it) => it.identifier ?? []);
  await Promise.all([
    scanAtRandom(client, roomIds, matriculas, stopping),
    report(client, stopping),
  ]);
  await roster.close();
}
