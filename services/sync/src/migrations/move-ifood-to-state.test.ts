import Sqlite from 'libsql';
import { MOVE_IFOOD_TO_STATE } from './move-ifood-to-state.js';

test("iFood's rows are moved once each, even if a kill makes any migration run again", async () => {
  const sqlite = new Sqlite(':memory:');
  const query = async (sql, values = []) =>
    sql.startsWith('SELECT') ? sqlite.prepare(sql).all(values) : sqlite.prepare(sql).run(values);
  sqlite.exec(`
    CREATE TABLE sync_state (id PRIMARY KEY, connector, collection, scope, ownerId, name, value, dueAt, updatedAt, heldUntil);
    CREATE TABLE sync_jobs AS SELECT 'kept' AS id;
    CREATE TABLE sync_ifood_grants (id, credentialId, sealedVerifier, isListed, refusedToken, refusedAt, createdAt, dueAt);
    INSERT INTO sync_ifood_grants VALUES ('g1', 'app', 'v1.a', 1, NULL, 0, 1, 2), ('g2', 'app', 'v1.b', 1, 'x', 3, 1, 4);
    CREATE TABLE sync_ifood_shops AS
      WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 1200)
      SELECT 's' || i AS id, 'app' AS credentialId, 'g1' AS grantId, 'm' || i AS merchant, NULL AS name FROM n;
    CREATE TABLE sync_ifood_readings (id, jobId, account, feed, windowsLeft, windowsWithRows, updatedAt);
    INSERT INTO sync_ifood_readings VALUES ('r1', 'kept', 'm1', 'sales', 0, 1, 5), ('r2', 'gone', 'm1', 'sales', 0, 1, 5);
  `);

  const hasTable = async (name) =>
    (await query('SELECT 1 FROM sqlite_master WHERE name = ?', [name])).length > 0;
  for (const Migration of MOVE_IFOOD_TO_STATE.flatMap((it) => [it, it])) {
    await new Migration().up({ query, hasTable });
  }

  const entries = (name) =>
    query('SELECT * FROM sync_state WHERE collection = ? ORDER BY name', [name]);
  expect(await entries('shops')).toHaveLength(1200);
  expect(await entries('readings')).toMatchObject([{ ownerId: 'kept', name: 'sales m1' }]);
  const [live, refused] = await entries('grants');
  expect([live.dueAt, JSON.parse(live.value).shops.length]).toEqual([2, 1200]);
  expect(JSON.parse(refused.value)).toEqual({
    shops: [],
    refusal: { at: 3 },
    createdAt: 1,
    dueAt: 4,
  });
  expect(await query("SELECT name FROM sqlite_master WHERE name GLOB 'sync_[im]*'")).toEqual([]);
});
