import { setTimeout as sleep } from 'node:timers/promises';
import { createConnection } from 'mysql2/promise';
import type { Outcome } from './artillery.js';
import type { Play, Target } from './target.js';

const SCANS_PER_SECOND = 40;
const MOST_MEGABYTES = 300;

export async function whileDatabaseIsSlow(
  play: Play,
  { api, databaseUrl = '' }: Target,
): Promise<Outcome> {
  const sql = await createConnection(databaseUrl);
  await sql.query(
    `CREATE TRIGGER slow BEFORE INSERT ON checkin_scans FOR EACH ROW DO SLEEP(${1 / SCANS_PER_SECOND})`,
  );
  try {
    const playing = play();
    const megabytes = [];
    do megabytes.push(Math.round((await api.residentBytes()) / 1e6));
    while (!(await Promise.race([playing, sleep(1000)])));
    const [outcome, peak] = [await playing, Math.max(...megabytes)];
    console.log(
      `Memory: ${megabytes[0]} MB at first, ${peak} at most, ${megabytes.at(-1)} at last.`,
    );
    return { ...outcome, isMet: outcome.isMet && peak < MOST_MEGABYTES };
  } finally {
    await sql.query('DROP TRIGGER slow');
    await sql.end();
  }
}
