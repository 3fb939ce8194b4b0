import { startCatraca } from '@catraca/local-servers';
import { median, percentile, printMachine, printTargets } from '../report.js';
import { takeTurns } from '../take-turns.js';
import { Campus, ROOMS, STUDENTS } from './campus.js';
import { CONNECTIONS } from './drive.js';
import { megabytesByTable, storeHistory } from './history.js';
import { startPlainServer } from './plain.js';
import { checkInRound, empty, medianCost, summarise } from './rounds.js';
import { compareTimetable } from './timetable.js';
import { measureVisibility } from './visibility.js';

const STARTS = 3;
const STORED_VISITS = 5_000_000;

async function embeddedStartMs(): Promise<number> {
  const times = [];
  for (let round = 0; round < STARTS; round += 1) {
    const started = performance.now();
    const catraca = await startCatraca([], {});
    await catraca.call('GET', '/rooms');
    times.push(performance.now() - started);
    await catraca.stop();
  }
  return median(times);
}

/** `npm run bench -- checkin 100000` stores fewer visits, which is most of its time. */
export async function run(): Promise<boolean> {
  if (process.argv[3] === 'timetable') return compareTimetable(Number(process.argv[4] ?? 10_000));
  const storedVisits = Number(process.argv[3] ?? STORED_VISITS);
  if (!(Number.isInteger(storedVisits) && storedVisits >= 0 && storedVisits <= STORED_VISITS)) {
    throw new Error(`The number of stored visits must be from 0 to ${STORED_VISITS}.`);
  }
  printMachine();
  const startMs = await embeddedStartMs();
  console.log(`Embedded, from an empty folder to its first reply: ${startMs.toFixed(0)} ms`);

  const campus = await Campus.open();
  const plainServer = await startPlainServer(campus);
  try {
    console.log(`Rounds of ${STUDENTS} check-ins on ${CONNECTIONS} connections; times in ms`);
    const rounds = await takeTurns({
      nothing: () => plainServer.round('/nothing', ROOMS),
      plain: () => plainServer.round('/plain', ROOMS),
      manyRooms: () => checkInRound(campus, ROOMS),
      oneRoom: () => checkInRound(campus, 1),
    });
    const plain = summarise(rounds.plain);
    const manyRooms = summarise(rounds.manyRooms);
    const oneRoom = summarise(rounds.oneRoom);
    console.table({
      'a route that does nothing': summarise(rounds.nothing),
      [`plain recipe, ${ROOMS} rooms`]: plain,
      'plain recipe, one room': summarise([await plainServer.round('/plain', 1)]),
      [`Catraca, ${ROOMS} rooms`]: manyRooms,
      'Catraca, one room': oneRoom,
    });
    console.table({
      'plain recipe, by round': rounds.plain.map((it) => Math.round(it.perSecond)),
      'Catraca, by round': rounds.manyRooms.map((it) => Math.round(it.perSecond)),
    });
    console.table({ 'µs of CPU a check-in': medianCost(rounds.manyRooms) });

    const delays = await measureVisibility(campus, manyRooms.perSecond / 2);
    const [typical, slow] = [percentile(delays, 0.5), percentile(delays, 0.99)];
    console.log(
      `At half that rate, visible in analytics: p50 ${typical.toFixed(0)}, p99 ${slow.toFixed(0)}`,
    );
    await empty(campus, ROOMS);

    await storeHistory(campus.sql, storedVisits);
    console.table({ MB: await megabytesByTable(campus.sql) });
    const full = summarise((await takeTurns({ full: () => checkInRound(campus, ROOMS) })).full);
    console.table({ [`Catraca, ${storedVisits} visits stored`]: full });
    printMachine();
    const failed = manyRooms.failed + oneRoom.failed + full.failed;
    return printTargets([
      {
        name: 'rate over the plain recipe',
        measured: manyRooms.perSecond / plain.perSecond,
        atLeast: 2.5,
      },
      { name: 'failed check-ins', measured: failed, atMost: 0 },
      { name: 'p99, in ms', measured: manyRooms.p99, atMost: 100 },
      {
        name: `one room over ${ROOMS}`,
        measured: oneRoom.perSecond / manyRooms.perSecond,
        atLeast: 0.9,
      },
      { name: 'p99 until visible in analytics, in ms', measured: slow, atMost: 1000 },
      {
        name: 'rate with visits stored over without',
        measured: full.perSecond / manyRooms.perSecond,
        atLeast: 0.8,
      },
      { name: 'embedded start, in ms', measured: startMs, atMost: 3000 },
    ]);
  } finally {
    plainServer.stop();
    await campus.close();
  }
}
