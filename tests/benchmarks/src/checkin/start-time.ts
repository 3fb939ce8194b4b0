import { startCatraca } from '@catraca/local-servers';
import { median, type Target } from '../report.js';

const STARTS = 3;

/** Embedded, from an empty folder to its first reply. */
export async function timeStart(): Promise<Target[]> {
  const times = [];
  for (let round = 0; round < STARTS; round += 1) {
    const started = performance.now();
    const catraca = await startCatraca([], {});
    await catraca.call('GET', '/rooms');
    times.push(performance.now() - started);
    await catraca.stop();
  }
  return [{ name: 'embedded start, in ms', measured: median(times), atMost: 3000 }];
}
