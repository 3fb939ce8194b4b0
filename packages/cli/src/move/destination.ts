import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Database, Session } from '@catraca/platform';
import {
  secretFingerprint,
  SERVICE_NAMES,
  StartupError,
  type Settings,
} from '@catraca/platform/basics';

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

/** Keeps a server on MySQL from serving an empty campus, half a copy, or one whose tokens are void. */
export async function refuseUnmoved({ dataDir, secret }: Settings, mysql: Database): Promise<void> {
  const move = await readMove(mysql);
  if (move?.stage === 'copying') {
    throw new StartupError(
      'A move into DATABASE_URL has not finished. If it was interrupted, run "catraca move" again.',
    );
  }
  if (move?.stage === 'verified') {
    if (move.secretFingerprint !== secretFingerprint(secret)) {
      throw new StartupError(
        'CATRACA_SECRET is not the secret of the data that was moved here, so its tokens, badges and ' +
          'connections\' secrets would be void. Set it to what the old server had: the file "secret" of its data folder.',
      );
    }
    await advanceMove(mysql, 'served');
  }
  const hasEmbeddedData = SERVICE_NAMES.some((name) => existsSync(join(dataDir, `${name}.db`)));
  if (move || !hasEmbeddedData || (await holdsData(mysql))) return;
  throw new StartupError(
    `${dataDir} holds embedded data and DATABASE_URL holds none, so this would start an empty campus.\n` +
      '  To bring the data along: stop the embedded server, and run "catraca move".\n' +
      '  To start afresh: move that folder away, or set CATRACA_DATA_DIR to another.',
  );
}
