import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Connection, RowDataPacket } from 'mysql2/promise';
import { CAPACITIES, matriculaOf, STUDENTS, type Site, type Totals } from '../site.js';

export type RivalName = 'recipe' | 'counter';

/** As light as the right answers allow: integer ids, and the idempotency keys on the visit's own row. */
const TABLES = [
  'students (id INT AUTO_INCREMENT PRIMARY KEY, matricula VARCHAR(64) NOT NULL UNIQUE)',
  'rooms (id INT PRIMARY KEY, capacity INT NOT NULL, occupancy INT NOT NULL DEFAULT 0)',
  `visits (id BIGINT AUTO_INCREMENT PRIMARY KEY, studentId INT NOT NULL, roomId INT NOT NULL,
    checkedInAt BIGINT NOT NULL, checkedOutAt BIGINT, openStudentId INT UNIQUE,
    inKey VARCHAR(64) NOT NULL UNIQUE, outKey VARCHAR(64) UNIQUE, INDEX (roomId, checkedOutAt))`,
];

/** `sql` is connected to the empty database that `env` names. */
export async function startRival(
  name: RivalName,
  env: Record<string, string>,
  sql: Connection,
): Promise<Site & { stop: () => Promise<void> }> {
  for (const table of TABLES) await sql.query(`CREATE TABLE ${table} CHARACTER SET binary`);
  const students = Array.from({ length: STUDENTS }, (_, student) => [matriculaOf(student)]);
  await sql.query('INSERT INTO students (matricula) VALUES ?', [students]);
  await sql.query('INSERT INTO rooms (id, capacity) VALUES ?', [[...CAPACITIES.entries()]]);

  const child = fork(new URL('./server.js', import.meta.url), [name], { env });
  const [url] = (await once(child, 'message')) as [string];
  return {
    urls: [url],
    doors: CAPACITIES.map((_, room) => ({ roomId: String(room), token: 'unchecked' })),
    processes: { server: child.pid },
    async totals() {
      const [[row]] = await sql.query<(RowDataPacket & Totals)[]>(
        'SELECT COUNT(openStudentId) AS inside, COUNT(*) AS visits FROM visits',
      );
      return { inside: Number(row?.inside), visits: Number(row?.visits) };
    },
    async stop() {
      child.disconnect();
      await once(child, 'exit');
    },
  };
}
