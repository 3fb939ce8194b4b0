import { naturalId } from '@catraca/connector-kit';
import Sqlite from 'libsql';
import { ScheduleIfoodEvents } from './schedule-ifood-events.js';

test('only a connection that kept the default schedules gets the new one, once', async () => {
  const sqlite = new Sqlite(':memory:');
  const query = async (sql, values = []) =>
    sql.startsWith('SELECT') ? sqlite.prepare(sql).all(values) : sqlite.prepare(sql).run(values);
  sqlite.exec(`CREATE TABLE sync_connections (id, name, connector);
    CREATE TABLE sync_schedules (id PRIMARY KEY, connectionId, definition, nextRunAt)`);
  const usual = ['sales', 'anticipations', 'settlements', 'late-changes'];
  for (const [id, names] of Object.entries({ usual, own: ['sales'], none: [] })) {
    await query("INSERT INTO sync_connections VALUES (?, ?, 'ifood')", [id, id]);
    for (const name of names) {
      await query("INSERT INTO sync_schedules VALUES (?, ?, '{}', 0)", [naturalId(id, name), id]);
    }
  }

  // The second run stands for one after a kill.
  await new ScheduleIfoodEvents().up({ query });
  await new ScheduleIfoodEvents().up({ query });
  expect(await query('SELECT * FROM sync_schedules WHERE nextRunAt > 0')).toMatchObject([
    { connectionId: 'usual', definition: expect.stringContaining('"events"') },
  ]);
});
