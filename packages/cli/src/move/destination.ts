import type { Database, Session } from '@catraca/platform';
import { SERVICE_NAMES } from '@catraca/platform/basics';

/** Tables that a server fills merely by starting, and that so do not count as data. */
const BOOKKEEPING =
  /^[a-z]+_(migrations|inbox|outbox|consumer_state|limiter_state|retention_period)$/;
const MOVE_TABLE = 'catraca_move';

export interface Move {
  /** No server starts while it is `copying`. The first one that starts makes it `served`. */
  stage: 'copying' | 'verified' | 'served';
  secretFingerprint: string;
}

async function tablesOf(session: Session): Promise<string[]> {
  const sql =
    'SELECT table_name AS name FROM information_schema.tables WHERE table_schema = DATABASE()';
  return (await session.query<{ name: string }>(sql, [])).map(({ name }) => name);
}

/** Whether any of the three services has data in this MySQL database. */
export function holdsData(mysql: Database): Promise<boolean> {
  return mysql.read(async (session) => {
    for (const table of await tablesOf(session)) {
      const isOurs = SERVICE_NAMES.some((service) => table.startsWith(`${service}_`));
      if (!isOurs || BOOKKEEPING.test(table)) continue;
      const rows = await session.query('SELECT 1 FROM ?? LIMIT 1', [table]);
      if (rows.length > 0) return true;
    }
    return false;
  });
}

export function readMove(mysql: Database): Promise<Move | undefined> {
  return mysql.read(async (session) => {
    if (!(await tablesOf(session)).includes(MOVE_TABLE)) return undefined;
    const [move] = await session.query<Move>(`SELECT * FROM ${MOVE_TABLE}`, []);
    return move;
  });
}

export async function beginMove(mysql: Database, secretFingerprint: string): Promise<void> {
  await mysql.read(async (session) => {
    await session.run(
      `CREATE TABLE IF NOT EXISTS ${MOVE_TABLE} (id INT NOT NULL PRIMARY KEY, ` +
        'stage VARCHAR(16) NOT NULL, secretFingerprint VARCHAR(64) NOT NULL)',
    );
    await session.run(`REPLACE INTO ${MOVE_TABLE} VALUES (1, 'copying', ?)`, [secretFingerprint]);
  });
}

export async function advanceMove(mysql: Database, stage: Move['stage']): Promise<void> {
  await mysql.transaction((session) => session.run(`UPDATE ${MOVE_TABLE} SET stage = ?`, [stage]));
}
