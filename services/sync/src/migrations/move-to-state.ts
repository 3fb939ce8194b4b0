import { naturalId } from '@catraca/connector-kit';
import { clock, migration } from '@catraca/platform';
import type { QueryRunner } from 'typeorm';

const TABLES = ['ifood_grants', 'ifood_shops', 'ifood_readings', 'model_spending'];
const ROWS_PER_STEP = 500;
const COLUMNS =
  'id, connector, collection, scope, ownerId, name, value, dueAt, updatedAt, heldUntil';

/** A row of any of the tables. Its numbers may arrive as text. */
type Row = Record<
  'id' | 'credentialId' | 'jobId' | 'grantId' | 'merchant' | 'feed' | 'account' | 'sealedVerifier',
  string
> &
  Record<string, unknown>;
type Entry = [owner: string, key: string, value: string, dueAt?: number];

async function copy(
  runner: QueryRunner,
  [connector, collection, scope]: [string, string, 'credential' | 'job'],
  source: string,
  toEntry: (row: Row) => Entry,
): Promise<void> {
  const page = `SELECT * FROM sync_moving_${source} id > ? ORDER BY id LIMIT ${ROWS_PER_STEP}`;
  for (let last = ''; ;) {
    const rows = (await runner.query(page, [last])) as Row[];
    if (rows.length === 0) return;
    const values = rows.map(toEntry).flatMap(([owner, key, value, dueAt = null]) => {
      const id = naturalId(connector, collection, owner, key);
      return [id, connector, collection, scope, owner, key, value, dueAt, clock.now()];
    });
    const places = rows.map(() => '(?, ?, ?, ?, ?, ?, ?, ?, ?, 0)').join();
    await runner.query(`INSERT INTO sync_state (${COLUMNS}) VALUES ${places}`, values);
    last = (rows.at(-1) as Row).id;
  }
}

/** So that a replica of the last release cannot link a shop or spend tokens that the copy would miss. */
async function renameTables(runner: QueryRunner): Promise<void> {
  for (const table of TABLES) {
    if (!(await runner.hasTable(`sync_${table}`))) continue;
    await runner.query(`ALTER TABLE sync_${table} RENAME TO sync_moving_${table}`);
  }
}

/** The logins, which hold the refresh tokens, stay where they are: a grant keeps its id. */
async function copyIfood(runner: QueryRunner): Promise<void> {
  const shopsByGrant = new Map<string, string[]>();
  await copy(runner, ['ifood', 'shops', 'credential'], 'ifood_shops WHERE', (row) => {
    const { credentialId, merchant, grantId, name } = row;
    if (!shopsByGrant.has(grantId)) shopsByGrant.set(grantId, []);
    shopsByGrant.get(grantId)?.push(merchant);
    return [credentialId, merchant, JSON.stringify({ grantId, name })];
  });
  await copy(runner, ['ifood', 'grants', 'credential'], 'ifood_grants WHERE', (row) => {
    const grant = {
      shops: Number(row.isListed) ? (shopsByGrant.get(row.id) ?? []) : undefined,
      refusal: row.refusedToken === null ? undefined : { at: Number(row.refusedAt) },
      createdAt: Number(row.createdAt),
      dueAt: Number(row.dueAt),
    };
    return [row.credentialId, row.id, JSON.stringify(grant), Math.ceil(grant.dueAt)];
  });
  // A verifier was sealed under its grant's id. That is now its key, so it opens as it is.
  await copy(runner, ['ifood', 'verifiers', 'credential'], 'ifood_grants WHERE', (row) => [
    row.credentialId,
    row.id,
    row.sealedVerifier,
  ]);
  // An entry is deleted with its job, so one whose job is gone would stay for ever.
  const ofKeptJobs = 'ifood_readings WHERE jobId IN (SELECT id FROM sync_jobs) AND';
  await copy(runner, ['ifood', 'readings', 'job'], ofKeptJobs, (row) => {
    const reading = {
      windowsLeft: Number(row.windowsLeft),
      windowsWithRows: Number(row.windowsWithRows),
      updatedAt: Number(row.updatedAt),
    };
    return [row.jobId, `${row.feed} ${row.account}`, JSON.stringify(reading)];
  });
}

/** What each Bedrock job has spent becomes an entry of the job's state. */
function copySpending(runner: QueryRunner): Promise<void> {
  const ofKeptJobs = 'model_spending WHERE id IN (SELECT id FROM sync_jobs) AND';
  return copy(runner, ['bedrock', 'spending', 'job'], ofKeptJobs, (row) => {
    const spending = {
      input: Number(row.input),
      output: Number(row.output),
      holds: JSON.parse(row.holds as string) as unknown,
      stoppedAtCap: row.stoppedAtCap === null ? null : Number(row.stoppedAtCap),
    };
    return [row.id, 'tokens', JSON.stringify(spending)];
  });
}

/** Separate migrations, so that no table is dropped until the copy is committed and recorded. */
export const MOVE_TO_STATE = [
  migration('RenameMovedTables1798748099999', renameTables),
  migration('CopyToState1798748100000', async (runner) => {
    // What a killed run may have left.
    const copied = "connector = 'ifood' OR (connector = 'bedrock' AND collection = 'spending')";
    await runner.query(`DELETE FROM sync_state WHERE ${copied}`);
    await copyIfood(runner);
    await copySpending(runner);
  }),
  migration('DropMovedTables1798748100001', async (runner) => {
    for (const table of TABLES) await runner.query(`DROP TABLE IF EXISTS sync_moving_${table}`);
  }),
];
