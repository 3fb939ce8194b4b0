import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { until, type Catraca } from '@catraca/local-servers';

/** In a process of its own, which is sure to let go of the file. Columns are read from the table. */
const MULTIPLY = `
  const [file, table, times] = process.argv.slice(1);
  const database = new (require('libsql'))(file);
  const values = database.prepare('SELECT name, type FROM pragma_table_info(?)').all([table]).map(
    ({ name, type }) => name !== 'id' ? '"' + name + '"' : type === 'INTEGER' ? 'NULL' : "printf('%036d', n)");
  database.exec(\`PRAGMA synchronous = OFF; PRAGMA cache_size = -300000;
    CREATE TEMP TABLE model AS SELECT * FROM \${table};
    WITH RECURSIVE series(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM series WHERE n < \${times})
    INSERT INTO \${table} SELECT \${values} FROM series CROSS JOIN model;
    PRAGMA wal_checkpoint(TRUNCATE);\`);`;

export async function storeOneVisit(catraca: Catraca): Promise<void> {
  const { id } = await catraca.call<{ id: string }>('POST', '/rooms', { code: 'A1', capacity: 9 });
  await catraca.call('POST', '/students', { matricula: '1', name: 'Ana Li' });
  const student = { identificationMethod: 'MATRICULA', identificationValue: '1' };
  await catraca.call('POST', '/checkin', { roomId: id, ...student });
  await catraca.call('POST', '/checkin/checkout', student);
  await until('the visit to reach analytics', async () => {
    const room = await catraca
      .call<Record<'visits' | 'occupancy', number>>('GET', `/analytics/rooms/${id}`)
      .catch(() => undefined);
    return room?.visits === 1 && room.occupancy === 0;
  });
}

/** Repeats the rows that the server wrote for one visit, under new ids. */
export async function multiplyVisit(folder: string, times: number): Promise<void> {
  for (const table of ['checkin_visits', 'checkin_scans', 'analytics_visits']) {
    const file = join(folder, `${table.split('_')[0]}.db`);
    await promisify(execFile)(process.execPath, ['-e', MULTIPLY, file, table, String(times)], {
      cwd: import.meta.dirname,
    });
  }
}
