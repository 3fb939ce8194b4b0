import type { Target } from '../report.js';
import { race, shareOf, summarise } from './rounds.js';
import type { ROOMS } from './site.js';
import type { Testbed } from './testbed.js';
import { Traffic } from './traffic.js';

const SIZES = ['one replica', 'two replicas', 'embedded'] as const;

/** The day with its timetable, on each size of Catraca and on both rivals, which have no timetable. */
export async function raceRivals(testbed: Testbed, rooms: typeof ROOMS | 1): Promise<Target[]> {
  const [recipe, counter, one, two, embedded] = await Promise.all([
    testbed.rival('recipe'),
    testbed.rival('counter'),
    testbed.campus({ hasTimetable: true }),
    testbed.campus({ hasTimetable: true, replicas: 2 }),
    testbed.campus({ hasTimetable: true, replicas: 'embedded' }),
  ]);
  const rounds = await race({
    'rival: lock and count': new Traffic(recipe, rooms),
    'rival: counter': new Traffic(counter, rooms),
    'one replica': new Traffic(one, rooms),
    'two replicas': new Traffic(two, rooms),
    embedded: new Traffic(embedded, rooms),
  });
  const rivals = [rounds['rival: lock and count'], rounds['rival: counter']];
  const where = rooms === 1 ? 'one room' : `${rooms} rooms`;
  return SIZES.flatMap((size) => {
    const overBest = Math.min(...rivals.map((rival) => shareOf(rounds[size], rival)));
    const { p99, failed } = summarise(rounds[size]);
    return [
      { name: `${where}, ${size}: rate over the best rival`, measured: overBest, atLeast: 2.5 },
      { name: `${where}, ${size}: p99, in ms`, measured: p99, atMost: 100 },
      { name: `${where}, ${size}: failed scans`, measured: failed, atMost: 0 },
    ];
  });
}
