import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { runProgram, startMariaDb } from '@catraca/local-servers';
import { createConnection } from 'mysql2/promise';
import { request } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { oneItem, provider } from '../support/provider.js';
import { administratorOf, connectTo } from '../support/servers.js';
import { command, complaints, expectMetric } from './support.js';

/** Only the server's own administrator may make it read-only. */
async function administer({ address }) {
  const { socketPath, user } = await administratorOf(address);
  const login = ['--no-defaults', `--socket=${socketPath}`, `--user=${user}`];
  return {
    dump: () => runProgram('mariadb-dump', [...login, '--skip-comments', 'catraca']),
    async run(sql) {
      const options = { socketPath, user, database: 'catraca', multipleStatements: true };
      const admin = await createConnection(options);
      await admin.query(sql).finally(() => admin.end());
    },
  };
}

export function databaseFailovers(catraca, rig) {
  const { api } = catraca;
  const rename = (table, from, to) =>
    catraca.sql('sync', `ALTER TABLE ${table} RENAME COLUMN ${from} TO ${to}`);
  const readiness = () =>
    Promise.all(
      catraca.processes.map(async ({ url }) => (await request(`${url}/health/ready`, {})).status),
    );

  test('a mistake in SQL is logged and counted, and its work resumes once the schema is fixed', async () => {
    const source = await provider(oneItem);
    const connection = await api.connect(source.connection());
    await rename('analytics_inbox', 'handledAt', 'gone');
    await rename('sync_records', 'hash', 'gone');
    const [room, job] = [await api.room(), await api.startJob(connection)];
    await api.checkIn(room, await api.student());

    for (const service of ['analytics', 'sync']) {
      await eventually(async () =>
        expect(
          await catraca.metric(service, 'database_bad_sql_total', { service }),
        ).toBeGreaterThan(1),
      );
    }
    expect(complaints(catraca)).toMatch(/refused a statement as wrong: .*'handledAt'/);
    expect(complaints(catraca)).toMatch(/refused a statement as wrong: .*'hash'/);

    await rename('analytics_inbox', 'gone', 'handledAt');
    await rename('sync_records', 'gone', 'hash');
    await api.expectRoom(room, 1, 1);
    await api.jobReaches(job, { status: 'completed' });
    expect(source.calls).toHaveLength(1);
    expect(await api.all('/events/analytics/dead-letters')).toEqual([]);
  });

  test('when the limiter fails because of the database, Redis is not blamed', async () => {
    const connection = await api.connect((await provider(oneItem)).connection());
    await rename('sync_limiter_state', 'expiresAt', 'gone');
    // Calls go on until the replicas' holds on Redis have run out.
    const job = await eventually(async () => {
      const id = await api.startJob(connection);
      await api.jobReaches(id, { waiting: { reason: 'database' } }, 3000);
      return id;
    });
    expect(complaints(catraca)).toContain('outbound calls are held by the database');
    await rename('sync_limiter_state', 'gone', 'expiresAt');
    await api.jobReaches(job, { status: 'completed' });
  });

  test('while revocations are slow to read, a new scan waits for them', async () => {
    const [room, student] = await Promise.all([api.room(), api.student()]);
    const kiosk = await api.issue('kiosk', { roomId: room.id });
    const holder = await connectTo(rig.mariadb.address);
    await holder.query('LOCK TABLES checkin_revocations WRITE');
    await holder.query('INSERT INTO checkin_revocations (id, revokedAt) VALUES (?, 0)', [kiosk.id]);
    const scan = kiosk.checkIn(room, student, { idempotencyKey: randomUUID() });
    // Past the second after which a repeat would be answered.
    await sleep(2000);
    await holder.end();
    expect((await scan).status).toBe(401);
    expect((await api.read(`/rooms/${room.id}`)).occupancy).toBe(0);
  });

  test('a read-only server is not ready, and is left once its address leads elsewhere', async () => {
    const promoted = await startMariaDb();
    rig.disposables.push(promoted);
    const [from, to] = await Promise.all([rig.mariadb, promoted].map(administer));
    const [room, student] = await Promise.all([api.room(), api.student()]);
    let isHeld = true;
    const source = await provider((call) => (isHeld ? 503 : oneItem(call)));
    const retry = { attempts: 100, baseMs: 200, maxMs: 200 };
    const job = await api.startJob(await api.connect(source.connection({ retry })));

    await from.run('SET GLOBAL read_only = ON');
    isHeld = false;
    expect(await readiness()).toEqual([503, 503]);
    expect(await api.checkIn(room, student)).toMatchObject({
      status: 503,
      body: { reason: 'unavailable' },
    });
    await api.jobReaches(job, { waiting: { reason: 'database' } });
    await expectMetric(catraca, 'checkin', 'database_writable', 0);
    expect(complaints(catraca)).toMatch(/The database is away: .*read-only/);
    expect((await api.get('/evacuation')).status).toBe(200);

    const { password } = new URL(rig.mariadb.address);
    await to.run(`${await from.dump()} ALTER USER catraca@'127.0.0.1' IDENTIFIED BY '${password}'`);
    rig.databaseAddress.moveTo((rig.mariadb = promoted));
    await eventually(async () => expect(await readiness()).toEqual([200, 200]));
    await eventually(async () => expect((await api.checkIn(room, student)).status).toBe(201));
    await api.jobReaches(job, { status: 'completed' });
    await api.expectRoom(room, 1, 1);
    await expectMetric(catraca, 'checkin', 'database_writable', 6);
  });

  test("with the database away, an issued token's repeat is answered, and nothing else is", async () => {
    const [room, students] = await Promise.all([api.room(), api.students(3)]);
    const [first, second] = catraca.processes;
    const issue = () => api.issue('kiosk', { roomId: room.id });
    const [kiosk, revoked] = [await issue(), await issue()];
    const keys = students.map(() => randomUUID());
    const scan = (token, replica, n) =>
      token.at(replica).checkIn(room, students[n], { idempotencyKey: keys[n] });
    const { body: receipt } = await scan(kiosk, first, 0);
    await scan(revoked, first, 1);
    await api.ok('DELETE', `/tokens/${revoked.id}`);
    await eventually(async () => {
      expect(await command(rig.redis, 'keys', 'idempotency:*')).toHaveLength(2);
      expect(await command(rig.redis, 'keys', 'revoked:*')).toHaveLength(1);
    });

    rig.mariadb.freeze();
    try {
      // The second replica has never seen either token.
      expect(await scan(kiosk, second, 0)).toMatchObject({ status: 201, body: receipt });
      await rig.mariadb.kill();
      for (const replica of [first, second]) {
        expect(await scan(kiosk, replica, 0)).toMatchObject({ status: 201, body: receipt });
        expect((await scan(kiosk, replica, 2)).status).toBe(503);
        expect((await scan(revoked, replica, 1)).status).toBe(401);
      }
    } finally {
      await rig.mariadb.kill();
      await rig.mariadb.start();
    }
    await eventually(async () => expect((await scan(kiosk, first, 2)).status).toBe(201));
  });
}
