import Sqlite from 'libsql';
import { MOVE_TO_STATE } from './move-to-state.js';

const HOLDS = { call: { tokens: 30, isSent: true, awaitedUntil: 0 } };
/** At least as many as the migrations run on the rows below. */
const STATEMENTS = 28;

function earlierRelease() {
  const sqlite = new Sqlite(':memory:');
  sqlite.exec(`
    CREATE TABLE sync_state (id PRIMARY KEY, connector, collection, scope, ownerId, name, value, dueAt, updatedAt, heldUntil);
    CREATE TABLE sync_jobs AS SELECT 'kept' AS id UNION SELECT 'running' UNION SELECT 'stopped';
    CREATE TABLE sync_ifood_grants (id, credentialId, sealedVerifier, isListed, refusedToken, refusedAt, createdAt, dueAt);
    INSERT INTO sync_ifood_grants VALUES ('g1', 'app', 'v1.a', 1, NULL, 0, 1, 2), ('g2', 'app', 'v1.b', 1, 'x', 3, 1, 4);
    CREATE TABLE sync_ifood_shops AS
      WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 1200)
      SELECT 's' || i AS id, 'app' AS credentialId, 'g1' AS grantId, 'm' || i AS merchant, NULL AS name FROM n;
    CREATE TABLE sync_ifood_readings (id, jobId, account, feed, windowsLeft, windowsWithRows, updatedAt);
    INSERT INTO sync_ifood_readings VALUES ('r1', 'kept', 'm1', 'sales', 0, 1, 5), ('r2', 'gone', 'm1', 'sales', 0, 1, 5);
    CREATE TABLE sync_model_spending (id, input, output, holds, stoppedAtCap, updatedAt);
    INSERT INTO sync_model_spending VALUES ('pruned', 1, 1, '{}', NULL, 1),
      ('running', 5, 6, '${JSON.stringify(HOLDS)}', NULL, 1), ('stopped', 70, 20, '{}', 100, 1);
  `);
  const all = (sql, values = []) => sqlite.prepare(sql).all(values);
  const runnerFor = (statements) => ({
    hasTable: async (name) => all('SELECT 1 FROM sqlite_master WHERE name = ?', [name]).length > 0,
    async query(sql, values = []) {
      if (statements-- === 0) throw new Error('Killed');
      return sql.startsWith('SELECT') ? all(sql, values) : sqlite.prepare(sql).run(values);
    },
  });
  return { all, runnerFor };
}

// Each statement commits by itself here, as it does on MySQL once a table has been renamed.
test.each([...Array(STATEMENTS + 1).keys()])(
  'rows are moved once each after a kill at statement %i',
  async (step) => {
    const { all, runnerFor } = earlierRelease();
    const killed = runnerFor(step);
    for (const Migration of MOVE_TO_STATE) {
      await new Migration().up(killed).catch(() => {});
      // A kill may also come before a migration is recorded, so each one runs again.
      await new Migration().up(runnerFor(Infinity));
    }

    const entries = (name) =>
      all('SELECT * FROM sync_state WHERE collection = ? ORDER BY name, ownerId', [name]);
    expect(entries('shops')).toHaveLength(1200);
    expect(entries('readings')).toMatchObject([{ ownerId: 'kept', name: 'sales m1' }]);
    const [live, refused] = entries('grants');
    expect([live.dueAt, JSON.parse(live.value).shops.length]).toEqual([2, 1200]);
    expect(JSON.parse(refused.value)).toEqual({
      shops: [],
      refusal: { at: 3 },
      createdAt: 1,
      dueAt: 4,
    });
    expect(entries('spending').map(({ ownerId, value }) => [ownerId, JSON.parse(value)])).toEqual([
      ['running', { input: 5, output: 6, holds: HOLDS, stoppedAtCap: null }],
      ['stopped', { input: 70, output: 20, holds: {}, stoppedAtCap: 100 }],
    ]);
    expect(all("SELECT name FROM sqlite_master WHERE name GLOB 'sync_[im]*'")).toEqual([]);
  },
);
