import { printMachine, printTargets, type Target } from '../report.js';
import { raceRivals } from './against-rivals.js';
import { compareBurdens, compareStoredVisits } from './burdens.js';
import { ROOMS } from './site.js';
import { timeStart } from './start-time.js';
import { withTestbed } from './testbed.js';
import { measureVisibility } from './visibility.js';

type Part = (argument?: string) => Promise<Target[]>;

const PARTS = new Map<string, Part>([
  ['day', () => withTestbed((testbed) => raceRivals(testbed, ROOMS))],
  ['one-room', () => withTestbed((testbed) => raceRivals(testbed, 1))],
  ['timetable', () => withTestbed(compareBurdens)],
  ['analytics', () => withTestbed(measureVisibility)],
  ['start', timeStart],
  ['stored', (visits) => withTestbed((testbed) => compareStoredVisits(testbed, visits))],
]);

/** `npm run bench -- checkin [PART]` runs one part, or all. `stored 100000` stores fewer visits. */
export async function run(): Promise<boolean> {
  const [only, argument] = process.argv.slice(3);
  if (only !== undefined && !PARTS.has(only))
    throw new Error(`The parts are ${[...PARTS.keys()].join(', ')}.`);
  const targets = [];
  for (const [name, part] of PARTS) {
    if (name !== (only ?? name)) continue;
    console.log(`\n${name}`);
    printMachine();
    targets.push(...(await part(argument)));
  }
  return printTargets(targets);
}
