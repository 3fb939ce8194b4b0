// What slows the doors: each of these races a campus that has the burden against one that has not.
import type { Target } from '../report.js';
import { megabytesByTable, storeHistory } from './history.js';
import { playRound, race, shareOf, summarise, type Round } from './rounds.js';
import type { Testbed } from './testbed.js';
import { Traffic } from './traffic.js';

const MOST_STORED_VISITS = 5_000_000;

function targetsOf(burden: string, burdened: Round[], free: Round[], atLeast: number): Target[] {
  const { failed } = summarise([...burdened, ...free]);
  return [
    { name: `${burden}: share of the rate kept`, measured: shareOf(burdened, free), atLeast },
    { name: `${burden}: failed scans`, measured: failed, atMost: 0 },
  ];
}

/** A timetable, and everyone at the same door. */
export async function compareBurdens(testbed: Testbed): Promise<Target[]> {
  const [plain, timetabled, crowded] = await Promise.all([
    testbed.campus(),
    testbed.campus({ hasTimetable: true }),
    testbed.campus({ hasTimetable: true }),
  ]);
  const rounds = await race({
    'no timetable': new Traffic(plain),
    timetable: new Traffic(timetabled),
    'timetable, one room': new Traffic(crowded, 1),
  });
  return [
    ...targetsOf('a timetable', rounds.timetable, rounds['no timetable'], 0.9),
    ...targetsOf('one room', rounds['timetable, one room'], rounds.timetable, 0.9),
  ];
}

export async function compareStoredVisits(testbed: Testbed, given?: string): Promise<Target[]> {
  const visits = Number(given ?? MOST_STORED_VISITS);
  if (!(Number.isInteger(visits) && visits >= 0 && visits <= MOST_STORED_VISITS))
    throw new Error(`The number of stored visits must be from 0 to ${MOST_STORED_VISITS}.`);
  const [fresh, old] = await Promise.all([
    testbed.campus({ hasTimetable: true }),
    testbed.campus({ hasTimetable: true }),
  ]);
  const contenders = { 'no history': new Traffic(fresh), 'a past year': new Traffic(old) };
  // The history's receipts copy a real one.
  for (const traffic of Object.values(contenders)) await playRound(traffic);
  const sql = await testbed.connect(old.env);
  await storeHistory(sql, visits);
  console.table({ MB: await megabytesByTable(sql) });
  const rounds = await race(contenders);
  return targetsOf(`${visits} visits stored`, rounds['a past year'], rounds['no history'], 0.8);
}
