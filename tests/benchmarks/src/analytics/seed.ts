import { spawn } from 'node:child_process';
import { once } from 'node:events';

export const YEAR = { from: '2025-02-12', to: '2026-02-11' };
export const STUDENTS = 20_000;

const DAY_MS = 86_400_000;
const FIRST_DAY = Date.parse(YEAR.from) / DAY_MS;
/** 07:00 in São Paulo. */
const OPENING_MS = 10 * 3_600_000;

/** In a process of its own, which keeps this one free and is sure to let go of the file. */
async function runSql(file: string, sql: string): Promise<void> {
  const script = "new (require('libsql'))(process.argv[1]).exec(process.argv[2])";
  const child = spawn(process.execPath, ['-e', script, file, sql], {
    cwd: import.meta.dirname,
    stdio: 'inherit',
  });
  const [code] = (await once(child, 'close')) as [number | null];
  if (code !== 0) throw new Error('The visits could not be written.');
}

/**
 * Writes a year of visits into analytics' own table, and marks their days as its consumer would.
 * Every room is used every day and students pick rooms at random, which is the hardest for rollups.
 * Ids are short and in order, to keep the writing quick: no report reads them.
 */
export async function seedVisits(file: string, visitsPerRoom: number): Promise<void> {
  const upTo = (count: number): string =>
    `WITH RECURSIVE series(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM series WHERE n + 1 < ${count})`;
  const scatter = (factor: number, below: number): string =>
    `(serial * serial % 1000003 * ${factor} + serial) % ${below}`;
  await runSql(
    file,
    `
    PRAGMA synchronous = OFF;
    PRAGMA journal_mode = OFF;
    PRAGMA cache_size = -300000;
    ${upTo(visitsPerRoom)},
    slots AS (
      SELECT room.id AS roomId, room.rowid * ${visitsPerRoom} + n AS serial,
        (${FIRST_DAY} + n * 365 / ${visitsPerRoom}) * ${DAY_MS} + ${OPENING_MS} AS opening
      FROM analytics_rooms room CROSS JOIN series),
    entries AS (SELECT *, opening + ${scatter(7919, 43_200_000)} AS enteredAt FROM slots)
    INSERT INTO analytics_visits
      (id, studentId, roomId, checkedInAt, checkedOutAt, closedBy, isLong, voided, version)
    SELECT printf('%09d', serial), 's' || (${scatter(31, STUDENTS)}), roomId, enteredAt,
      enteredAt + 600000 + ${scatter(101, 7_200_000)},
      CASE WHEN serial % 20 = 0 THEN 'closing_time' ELSE 'checkout' END, 0, 0, 2
    FROM entries;
    ${upTo(366)}
    INSERT INTO analytics_stale_days (id, roomId, day, changes)
    SELECT id || ':' || (${FIRST_DAY} + n), id, ${FIRST_DAY} + n, 1 FROM analytics_rooms, series;`,
  );
}
