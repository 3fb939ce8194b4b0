import Sqlite from 'libsql';
import { MoveSpending } from './move-spending.js';

const HOLDS = { call: { tokens: 30, isSent: true, awaitedUntil: 0 } };

// Each statement commits by itself here, as it does on MySQL once a table has been renamed.
test.each([0, 1, 2, 3, 4, 5, 6])(
  'spending is moved whole after a kill at step %i',
  async (step) => {
    const sqlite = new Sqlite(':memory:');
    sqlite.exec(`
    CREATE TABLE sync_jobs (id);
    INSERT INTO sync_jobs VALUES ('running'), ('stopped');
    CREATE TABLE sync_state
      (id PRIMARY KEY, connector, collection, scope, ownerId, name, value, updatedAt, heldUntil);
    CREATE TABLE sync_model_spending (id, input, output, holds, stoppedAtCap, updatedAt);
    INSERT INTO sync_model_spending VALUES ('pruned', 1, 1, '{}', NULL, 1),
      ('running', 5, 6, '${JSON.stringify(HOLDS)}', NULL, 1), ('stopped', 70, 20, '{}', 100, 1)`);
    const all = (sql, values = []) => sqlite.prepare(sql).all(values);
    const runnerFor = (statements) => ({
      hasTable: async (name) =>
        all('SELECT 1 FROM sqlite_master WHERE name = ?', [name]).length > 0,
      async query(sql, values = []) {
        if (statements-- === 0) throw new Error('Killed');
        return sql.startsWith('SELECT') ? all(sql, values) : sqlite.prepare(sql).run(values);
      },
    });

    await new MoveSpending().up(runnerFor(step)).catch(() => {});
    await new MoveSpending().up(runnerFor(Infinity));
    const entries = all('SELECT ownerId, value FROM sync_state ORDER BY ownerId');
    expect(entries.map(({ ownerId, value }) => [ownerId, JSON.parse(value)])).toEqual([
      ['running', { input: 5, output: 6, holds: HOLDS, stoppedAtCap: null }],
      ['stopped', { input: 70, output: 20, holds: {}, stoppedAtCap: 100 }],
    ]);
    expect(all("SELECT name FROM sqlite_master WHERE name LIKE '%spending'")).toEqual([]);
  },
);
