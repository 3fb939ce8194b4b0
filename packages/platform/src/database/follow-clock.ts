import { clock } from '../clock.js';
import type { Logger } from '../log.js';
import { Loop } from '../loop.js';
import type { Database } from './database.js';

const INTERVAL_MS = 2000;
/** The first readings of a starting process are slow, and so inexact. */
const FIRST_READINGS = 5;
const READ_TIME = "SELECT TIMESTAMPDIFF(MICROSECOND, '1970-01-01', UTC_TIMESTAMP(6)) AS micros";

/** Sets `clock` by a database server, and returns the running loop that keeps it so. */
export async function followClock(database: Database, log: Logger): Promise<Loop> {
  const step = (): Promise<void> =>
    database.read(({ manager }) =>
      clock.setBy(async () => {
        const [{ micros }] = await manager.query<[{ micros: number }]>(READ_TIME);
        return micros / 1000;
      }),
    );
  for (let count = 0; count < FIRST_READINGS; count += 1) await step();
  const loop = new Loop({ name: 'clock', log, intervalMs: INTERVAL_MS, step });
  loop.start();
  return loop;
}
