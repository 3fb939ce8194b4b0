import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder, startCatraca, until, type Catraca } from '@catraca/local-servers';
import { median, printMachine, printTargets } from '../report.js';
import { seedVisits, STUDENTS, YEAR } from './seed.js';

const ROOMS = 500;
const VISITS_PER_ROOM = 10_000;
const TYPES = ['CLASSROOM', 'LABORATORY', 'AUDITORIUM', 'STUDY_ROOM'];
const ROUNDS = 9;

const REPORTS = {
  'by room': 'utilisation?by=room',
  'by building': 'utilisation?by=building',
  'timeline by day': 'timeline?interval=day',
  heatmap: 'heatmap?format=json',
};

interface Report {
  items: { visits: number }[];
}

interface Campus {
  visits: number;
  catraca: Catraca;
}

async function createRooms(env: Record<string, string>, rooms: number): Promise<void> {
  const catraca = await startCatraca([], env);
  for (let room = 0; room < rooms; room += 1) {
    await catraca.call('POST', '/rooms', {
      code: `Room ${room}`,
      capacity: 10 + (room % 50),
      building: `Building ${Math.floor(room / 25)}`,
      type: TYPES[room % TYPES.length],
      timeZone: 'America/Sao_Paulo',
      openingHours: [
        {
          days: ['mon', 'tue', 'wed', 'thu', 'fri'],
          opens: '07:00',
          closes: `${18 + (room % 5)}:00`,
        },
        { days: ['sat'], opens: '08:00', closes: `${12 + (room % 4)}:00` },
      ],
    });
  }
  await until(
    'the rooms to reach analytics',
    async () => (await catraca.call<{ rooms: number }>('GET', '/analytics/counts')).rooms === rooms,
  );
  await catraca.stop();
}

/** The server itself makes the rollups, from visits that are written straight into its database. */
async function openCampus(folder: string, rooms: number, visitsPerRoom: number): Promise<Campus> {
  const env = { CATRACA_DATA_DIR: folder };
  await createRooms(env, rooms);
  await seedVisits(join(folder, 'analytics.db'), visitsPerRoom);
  const catraca = await startCatraca([], env);
  const started = performance.now();
  await until('the rollups', () =>
    catraca.call('GET', '/analytics/heatmap').then(
      () => true,
      (error: Error) => (error.message.includes('catching_up') ? false : Promise.reject(error)),
    ),
  );
  const visits = rooms * visitsPerRoom;
  console.log(
    `Rolled up ${visits} visits in ${((performance.now() - started) / 1000).toFixed(0)} s`,
  );
  return { visits, catraca };
}

async function timeReport({ catraca, visits }: Campus, route: string): Promise<number> {
  const started = performance.now();
  const { items } = await catraca.call<Report>(
    'GET',
    `/analytics/${route}&from=${YEAR.from}&to=${YEAR.to}`,
  );
  const ms = performance.now() - started;
  const counted = items.reduce((sum, item) => sum + item.visits, 0);
  if (counted !== visits) throw new Error(`${route} counted ${counted} of ${visits} visits.`);
  return ms;
}

/** The two take turns, so that they meet the same load on the machine. */
async function compare(campuses: Campus[], route: string): Promise<number[]> {
  const times = campuses.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [index, campus] of campuses.entries())
      times[index]?.push(await timeReport(campus, route));
  }
  return times.map(median);
}

/** `npm run bench -- analytics 0.1` has a tenth of the rooms. */
export async function run(): Promise<boolean> {
  const rooms = Math.round(ROOMS * Number(process.argv[3] ?? 1));
  if (!(rooms >= 1 && rooms <= ROOMS)) throw new Error('The scale must be from 0.002 to 1.');
  printMachine();
  console.log(`Embedded, ${rooms} rooms, ${STUDENTS} students, ${YEAR.from} to ${YEAR.to}`);
  const folder = await scratchFolder('bench');
  const sizes = [VISITS_PER_ROOM, VISITS_PER_ROOM / 10];
  const campuses = await Promise.all(
    sizes.map((size) => openCampus(join(folder, String(size)), rooms, size)),
  );
  try {
    const medians: Record<string, { ms: number; 'ms with a tenth': number }> = {};
    for (const [name, route] of Object.entries(REPORTS)) {
      const [all = NaN, tenth = NaN] = (await compare(campuses, route)).map(Math.round);
      medians[name] = { ms: all, 'ms with a tenth': tenth };
    }
    console.table(medians);
    printMachine();
    const { ms = NaN, 'ms with a tenth': tenth = NaN } = medians['by room'] ?? {};
    return printTargets([
      { name: "500 ms over the time of a year's report by room", measured: 500 / ms, atLeast: 1 },
      {
        name: 'its time with a tenth of the visits, over its time',
        measured: tenth / ms,
        atLeast: 0.5,
      },
    ]);
  } finally {
    await Promise.all(campuses.map(({ catraca }) => catraca.stop()));
    await rm(folder, { recursive: true });
  }
}
