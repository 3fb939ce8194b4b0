import { join } from 'node:path';
import { runCatraca } from '../support/catraca-process.js';
import { dump, runSql } from '../support/dumps.js';
import { times } from '../support/eventually.js';

export function dumps(catraca) {
  const { api } = catraca;
  const tls = () => [`--ssl-ca=${catraca.file('ca.pem')}`];
  const sql = (text) => runSql(catraca.env.DATABASE_URL, text, tls());

  test('analytics restored from an older dump catches up by itself', async () => {
    const [room, students] = await Promise.all([api.room(), api.students(8)]);
    const [analytics] = catraca.of('analytics');
    await times(3, (n) => api.checkIn(room, students[n]));
    await api.expectRoom(room, 3, 3);
    const file = join(catraca.folder, 'analytics.sql');
    const tables = (await sql("SHOW TABLES LIKE 'analytics\\_%'")).trim().split('\n');
    await dump(catraca.env.DATABASE_URL, file, [...tls(), ...tables]);

    await times(5, (n) => api.checkIn(room, students[3 + n]));
    await api.checkOut(students[0]);
    await api.expectRoom(room, 7, 8);
    await analytics.stop();
    await sql(`source ${file}`);
    expect(await sql(`SELECT COUNT(*) FROM analytics_visits WHERE roomId = '${room.id}'`)).toBe(
      '3\n',
    );
    await analytics.start();
    await api.expectRoom(room, 7, 8);
  });

  test('tables from a newer release are refused, and so is an embedded backup', async () => {
    await sql(
      "INSERT INTO analytics_migrations (timestamp, name) VALUES (1, 'Later9999999999999')",
    );
    const { code, stderr } = await runCatraca(
      ['start', 'analytics'],
      catraca.of('analytics')[0].env,
    );
    await sql('DELETE FROM analytics_migrations WHERE timestamp = 1');
    expect([code, stderr]).toEqual([1, expect.stringContaining('written by a newer Catraca')]);
    expect((await api.post('/backup/holds')).body.reason).toBe('not_embedded');
  });
}
