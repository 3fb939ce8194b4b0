import { naturalId } from '@catraca/connector-kit';
import { clock, migration } from '@catraca/platform';
import type { QueryRunner } from 'typeorm';

const TABLES = ['grants', 'shops', 'readings'];
const ROWS_PER_STEP = 500;
const COLUMNS =
  'id, connector, collection, scope, ownerId, name, value, dueAt, updatedAt, heldUntil';

/** A row of any of the three tables. Its numbers may arrive as text. */
type Row = Record<
  'id' | 'credentialId' | 'jobId' | 'grantId' | 'merchant' | 'feed' | 'account' | 'sealedVerifier',
  string
> &
  Record<string, unknown>;
type Entry = [owner: string, key: string, value: string, dueAt?: number];

async function copy(
  runner: QueryRunner,
  collection: string,
  source: string,
  toEntry: (row: Row) => Entry,
): Promise<void> {
  const scope = collection === 'readings' ? 'job' : 'credential';
  const page = `SELECT * FROM ${source} id > ? ORDER BY id LIMIT ${ROWS_PER_STEP}`;
  for (let last = ''; ;) {
    const rows = (await runner.query(page, [last])) as Row[];
    if (rows.length === 0) return;
    const values = rows.map(toEntry).flatMap(([owner, key, value, dueAt = null]) => {
      const id = naturalId('ifood', collection, owner, key);
      return [id, collection, scope, owner, key, value, dueAt, clock.now()];
    });
    const places = rows.map(() => "(?, 'ifood', ?, ?, ?, ?, ?, ?, ?, 0)").join();
    await runner.query(`INSERT INTO sync_state (${COLUMNS}) VALUES ${places}`, values);
    last = (rows.at(-1) as Row).id;
  }
}

/** So that a replica of the last release cannot acknowledge a link that the copy would miss. */
async function renameTables(runner: QueryRunner): Promise<void> {
  for (const table of TABLES) {
    if (!(await runner.hasTable(`sync_ifood_${table}`))) continue;
    await runner.query(`ALTER TABLE sync_ifood_${table} RENAME TO sync_moving_${table}`);
  }
}

/** The logins, which hold the refresh tokens, stay where they are: a grant keeps its id. */
async function copyToState(runner: QueryRunner): Promise<void> {
  // What a killed run may have left.
  await runner.query("DELETE FROM sync_state WHERE connector = 'ifood'");

  const shopsByGrant = new Map<string, string[]>();
  await copy(runner, 'shops', 'sync_moving_shops WHERE', (row) => {
    const { credentialId, merchant, grantId, name } = row;
    if (!shopsByGrant.has(grantId)) shopsByGrant.set(grantId, []);
    shopsByGrant.get(grantId)?.push(merchant);
    return [credentialId, merchant, JSON.stringify({ grantId, name })];
  });
  await copy(runner, 'grants', 'sync_moving_grants WHERE', (row) => {
    const grant = {
      shops: Number(row.isListed) ? (shopsByGrant.get(row.id) ?? []) : undefined,
      refusal: row.refusedToken === null ? undefined : { at: Number(row.refusedAt) },
      createdAt: Number(row.createdAt),
      dueAt: Number(row.dueAt),
    };
    return [row.credentialId, row.id, JSON.stringify(grant), Math.ceil(grant.dueAt)];
  });
  // A verifier was sealed under its grant's id. That is now its key, so it opens as it is.
  await copy(runner, 'verifiers', 'sync_moving_grants WHERE', (row) => [
    row.credentialId,
    row.id,
    row.sealedVerifier,
  ]);
  // An entry is deleted with its job, so one whose job is gone would stay for ever.
  const ofKeptJobs = 'sync_moving_readings WHERE jobId IN (SELECT id FROM sync_jobs) AND';
  await copy(runner, 'readings', ofKeptJobs, (row) => {
    const reading = {
      windowsLeft: Number(row.windowsLeft),
      windowsWithRows: Number(row.windowsWithRows),
      updatedAt: Number(row.updatedAt),
    };
    return [row.jobId, `${row.feed} ${row.account}`, JSON.stringify(reading)];
  });
}

/** Separate migrations, so that no table is dropped until the copy is committed and recorded. */
export const MOVE_IFOOD_TO_STATE = [
  migration('RenameIfoodTables1798748099999', renameTables),
  migration('CopyIfoodToState1798748100000', copyToState),
  migration('DropIfoodTables1798748100001', async (runner) => {
    for (const table of TABLES) await runner.query(`DROP TABLE IF EXISTS sync_moving_${table}`);
  }),
];
