import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createConnection } from 'mysql2/promise';
import { request } from './support/api.js';
import { useCatraca } from './support/deployment.js';
import { eventually, tally, times } from './support/eventually.js';
import { administratorOf, connectTo } from './support/servers.js';
import { follow, kafkaOf, withRedis } from './support/messages.js';

const catraca = useCatraca({ checkin: 2, analytics: 1 }, {}, { breaks: ['mariadb', 'kafka'] });
const { api } = catraca;

const readiness = () =>
  Promise.all(
    catraca.processes.map(async ({ url }) => (await request(`${url}/health/ready`, {})).status),
  );

async function raceForSeats() {
  const [room, students] = await Promise.all([api.room(10), api.students(40)]);
  const scanAll = () =>
    Promise.all(students.map((it) => api.checkIn(room, it, { idempotencyKey: it.id })));
  const first = await scanAll();
  expect(tally(first)).toEqual({ 201: 10, capacity_exceeded: 30 });
  expect((await scanAll()).map(({ body }) => body.checkInId)).toEqual(
    first.map(({ body }) => body.checkInId),
  );
  return room;
}

describe.each([
  ['stopped', (redis) => redis.kill(), (redis) => redis.start()],
  ['frozen', (redis) => redis.freeze(), (redis) => redis.thaw()],
])('with Redis %s', (_, breakIt, repairIt) => {
  const timesAway = () =>
    catraca.of('checkin').map(({ log }) => log.filter(({ msg }) => msg === 'Redis is away').length);

  test('check-ins stay correct, do not wait for it, and reach analytics', async () => {
    await eventually(async () =>
      expect(await catraca.metric('checkin', 'redis_connected')).toBe(2),
    );
    const before = timesAway();
    await breakIt(catraca.servers.redis);
    try {
      await api.expectRoom(await raceForSeats(), 10, 10);
      // From here on each replica has given Redis up, and its commands fail without a wait.
      await eventually(() => expect(timesAway()).toEqual(before.map((count) => count + 1)));
      await api.expectRoom(await raceForSeats(), 10, 10);
      expect(await readiness()).toEqual([200, 200, 200]);
    } finally {
      await repairIt(catraca.servers.redis);
    }
    await withRedis(catraca, (redis) => redis.flushall());
    await eventually(async () => {
      await api.checkIn(await api.room(), await api.student(), { idempotencyKey: randomUUID() });
      expect(await withRedis(catraca, (redis) => redis.keys('idempotency:*'))).not.toEqual([]);
    });
  });
});

test('with Kafka stopped check-ins succeed, and analytics catches up afterwards', async () => {
  const staff = await api.issue('staff');
  await catraca.servers.kafka.kill();
  const room = await raceForSeats();
  await api.delete(`/tokens/${staff.id}`);
  expect((await staff.get('/rooms')).status).toBe(401);
  expect((await api.get(`/analytics/rooms/${room.id}`)).status).toBe(404);
  expect(await catraca.metric('checkin', 'outbox_oldest_seconds')).toBeGreaterThan(0);

  await catraca.of('checkin')[0].restart();
  expect(await readiness()).toEqual([200, 200, 200]);
  await catraca.servers.kafka.start();
  await api.expectRoom(room, 10, 10);
  await eventually(async () => expect((await staff.get('/analytics/rooms')).status).toBe(401));

  const topic = await follow(catraca, 'attendance.events');
  const [visit] = await api.all(`/rooms/${room.id}/occupants`);
  const event = { specversion: '1.0', type: 'AttendanceCheckedIn', subject: visit.id };
  await eventually(() =>
    expect(topic.events()).toContainEqual(expect.objectContaining(event)),
  ).finally(topic.stop);
});

test('with the database stopped, scans get 503; afterwards nothing is lost or dead-lettered', async () => {
  const [room, students] = await Promise.all([api.room(), api.students(6)]);
  const [analytics] = catraca.of('analytics');
  await api.expectAnalytics(room, { visits: 0 });
  analytics.freeze();
  await times(5, (n) => api.checkIn(room, students[n]));
  await eventually(async () =>
    expect(await catraca.sql('checkin', 'SELECT id FROM checkin_outbox')).toEqual([]),
  );
  await catraca.servers.mariadb.kill();
  analytics.thaw();

  const refused = await api.checkIn(room, students[5]);
  expect(refused).toMatchObject({ status: 503, body: { reason: 'unavailable' } });
  expect(refused.headers.get('retry-after')).toBe('1');
  expect(await readiness()).toEqual([503, 503, 503]);
  await eventually(() =>
    expect(analytics.log.map(({ msg }) => msg)).toContain('consumer is waiting'),
  );

  await catraca.servers.mariadb.start();
  expect((await api.checkIn(room, students[5])).status).toBe(201);
  await api.expectRoom(room, 6, 6);
  expect(await api.all('/events/analytics/dead-letters')).toEqual([]);
});

test('with the database silent, a scan gets 503 in the end, and the metrics stay readable', async () => {
  const [room, student, viewer] = await Promise.all([
    api.room(),
    api.student(),
    api.issue('viewer'),
  ]);
  const [replica] = catraca.of('checkin');
  const scrape = async () =>
    (await request(`${replica.url}/metrics`, { token: viewer.token })).status;
  const scan = () => api.checkIn(room, student, { idempotencyKey: student.id });
  expect(await scrape()).toBe(200);
  catraca.servers.mariadb.freeze();
  try {
    expect((await scan()).status).toBe(503);
    await catraca.servers.mariadb.kill();
    expect(await scrape()).toBe(200);
  } finally {
    await catraca.servers.mariadb.start();
  }
  await eventually(async () => expect((await scan()).status).toBe(201));
});

test('with the database slow, new scans are refused at once, and repeats and queued scans are served', async () => {
  const [room, [early, first, queued, late]] = await Promise.all([api.room(), api.students(4)]);
  const replica = api.at(catraca.of('checkin')[0]);
  const scanEarly = () => replica.checkIn(room, early, { idempotencyKey: early.id });
  const { body: receipt } = await scanEarly();
  const sql = (text) => catraca.sql('checkin', text);
  const gate = await connectTo(catraca.servers.env.DATABASE_URL);
  await gate.query("DO GET_LOCK('gate', 0)");
  await sql(
    'CREATE TRIGGER slow BEFORE INSERT ON checkin_scans FOR EACH ROW ' +
      "DO GET_LOCK('gate', 14), RELEASE_LOCK('gate')",
  );
  const waiting = [replica.checkIn(room, first), replica.checkIn(room, queued)];
  try {
    await eventually(async () =>
      expect(await sql('SHOW PROCESSLIST')).toContainEqual(
        expect.objectContaining({ State: 'User lock' }),
      ),
    );
    const shed = await new Promise((resolve) => {
      const sending = setInterval(() => waiting.push(replica.checkIn(room, queued).then(end)), 200);
      const end = (reply) => (clearInterval(sending), resolve(reply), reply);
    });
    expect(shed).toMatchObject({ status: 503, body: { reason: 'overloaded' } });
    expect(shed.headers.get('retry-after')).toBe('1');
    expect(await scanEarly()).toMatchObject({ status: 201, body: receipt });
  } finally {
    await gate.end();
    await sql('DROP TRIGGER slow');
  }
  expect(tally(await Promise.all(waiting))).toMatchObject({ 201: 2 });
  expect((await replica.checkIn(room, late)).status).toBe(201);
  await api.expectRoom(room, 4, 4);
});

test('a student whom another replica has just let in is moved out of that room', async () => {
  const [rooms, student] = await Promise.all([times(2, () => api.room()), api.student()]);
  const holder = await connectTo(catraca.servers.env.DATABASE_URL);
  await holder.query('BEGIN');
  await holder.query('SELECT id FROM checkin_students WHERE id = ? FOR UPDATE', [student.id]);
  const scans = catraca.of('checkin').map((it, index) => api.at(it).checkIn(rooms[index], student));
  // Gives both scans time to reach the locked row. Neither replica has seen the student in a room.
  await sleep(300);
  await holder.end();

  const messages = (await Promise.all(scans)).map(({ body }) => body.message);
  const moved = messages.indexOf('Checked in, and out of the previous room.');
  expect(messages[1 - moved]).toBe('Checked in.');
  await api.expectRoom(rooms[moved], 1, 1);
  await api.expectRoom(rooms[1 - moved], 0, 1);
});

test("a locked student row delays no other scan, and another student's token still gets 403", async () => {
  const [room, [held, nosy, ...others]] = await Promise.all([api.room(), api.students(12)]);
  const replica = api.at(catraca.of('checkin')[0]);
  const phone = (await api.issue('student', { studentId: nosy.id })).at(catraca.of('checkin')[0]);
  const scanHeld = () => replica.checkIn(room, held, { idempotencyKey: held.id });
  const { body: receipt } = await scanHeld();
  const holder = await connectTo(catraca.servers.env.DATABASE_URL);
  await holder.query('SET TRANSACTION ISOLATION LEVEL READ COMMITTED');
  await holder.query('BEGIN');
  await holder.query('SELECT id FROM checkin_students WHERE id = ? FOR UPDATE', [held.id]);
  await holder.query('SELECT id FROM checkin_receipts WHERE reply LIKE ? FOR UPDATE', [
    `%${held.id}%`,
  ]);

  const repeat = scanHeld();
  try {
    expect(tally(await Promise.all(others.map((it) => replica.checkIn(room, it))))).toEqual({
      201: 10,
    });
    expect((await phone.checkIn(room, held)).status).toBe(403);
  } finally {
    await holder.end();
  }
  expect(await repeat).toMatchObject({ status: 201, body: receipt });
});

test('a locked room row delays only the scans for that room', async () => {
  const [[stuck, free], [unlucky, ...others]] = await Promise.all([
    times(2, () => api.room()),
    api.students(11),
  ]);
  const holder = await connectTo(catraca.servers.env.DATABASE_URL);
  await holder.query('BEGIN');
  await holder.query('SELECT id FROM checkin_rooms WHERE id = ? FOR UPDATE', [stuck.id]);

  const replica = api.at(catraca.of('checkin')[0]);
  let answer;
  const waiting = replica.checkIn(stuck, unlucky).then((reply) => (answer = reply));
  expect(tally(await Promise.all(others.map((it) => replica.checkIn(free, it))))).toEqual({
    201: 10,
  });
  expect(answer).toBeUndefined();
  expect(await waiting).toMatchObject({ status: 503, body: { reason: 'lock_timeout' } });

  const retried = replica.checkIn(stuck, unlucky);
  await holder.end();
  expect((await retried).status).toBe(201);
});

test.each([
  ['reads, the database ends its transaction', 'checkin_refusals WRITE', 503, 1],
  ['writes, the database keeps the scan', 'checkin_outbox READ', 201, 2],
  ['commit, the database keeps the scan', 'checkin_outbox READ', 201, 2],
])(
  'when a replica freezes during its %s, and the other goes on',
  async (step, table, status, inside) => {
    const [room, students] = await Promise.all([api.room(), api.students(2)]);
    const kiosk = await api.issue('kiosk', { roomId: room.id });
    const [frozen, healthy] = catraca.of('checkin');
    const isRoomLocked = async () =>
      (
        await catraca.sql(
          'checkin',
          'SELECT id FROM checkin_rooms WHERE id = ? FOR UPDATE SKIP LOCKED',
          [room.id],
        )
      ).length === 0;

    // The scan blocks on this table while it holds the room's lock.
    const blocker = await connectTo(catraca.servers.env.DATABASE_URL);
    await blocker.query(`LOCK TABLES ${table}`);
    const interrupted = kiosk.at(frozen).checkIn(room, students[0]);
    const blockedAt = (isWanted) =>
      eventually(async () => {
        const found = (await catraca.sql('checkin', 'SHOW PROCESSLIST')).find(isWanted);
        expect(found).toBeDefined();
        return found;
      });
    const statement = new RegExp(`^(SELECT guesser|INSERT).* ${table.split(' ')[0]} `);
    const scan = await blockedAt(({ Info }) => statement.test(Info));
    const commitBlocker = await createConnection(
      await administratorOf(catraca.servers.env.DATABASE_URL),
    );
    if (step.startsWith('commit')) {
      await commitBlocker.query('BACKUP STAGE START');
      await commitBlocker.query('BACKUP STAGE BLOCK_COMMIT');
      await blocker.query('UNLOCK TABLES');
      await blockedAt(({ Id, Info }) => Id === scan.Id && Info === 'COMMIT');
    } else expect(await isRoomLocked()).toBe(true);
    frozen.freeze();
    await Promise.all([blocker.end(), commitBlocker.end()]);

    await eventually(async () =>
      expect((await api.at(healthy).checkIn(room, students[1])).status).toBe(201),
    );
    frozen.thaw();
    expect((await interrupted).status).toBe(status);
    await api.expectRoom(room, inside, inside);
  },
);

test.each(['kept', 'deleted'])(
  'analytics restored from an older backup, its consumer group %s, reads again what it lost',
  async (group) => {
    const [room, students] = await Promise.all([api.room(), api.students(8)]);
    const [analytics] = catraca.of('analytics');
    const tables = (await catraca.sql('analytics', "SHOW TABLES LIKE 'analytics\\_%'")).flatMap(
      Object.values,
    );
    await times(3, (n) => api.checkIn(room, students[n]));
    await api.expectRoom(room, 3, 3);
    expect(await analytics.stop()).toBe(0);
    for (const it of tables)
      await catraca.sql('analytics', `CREATE TABLE backup_${it} AS SELECT * FROM ${it}`);
    await analytics.start();
    await times(5, (n) => api.checkIn(room, students[3 + n]));
    await api.expectRoom(room, 8, 8);

    await analytics.stop();
    for (const it of tables) {
      await catraca.sql('analytics', `TRUNCATE ${it}`);
      await catraca.sql('analytics', `INSERT INTO ${it} SELECT * FROM backup_${it}`);
      await catraca.sql('analytics', `DROP TABLE backup_${it}`);
    }
    if (group === 'deleted') {
      const admin = kafkaOf(catraca).admin();
      await eventually(() => admin.deleteGroups(['catraca-analytics'])).finally(admin.disconnect);
    }
    expect(
      await catraca.sql('analytics', 'SELECT id FROM analytics_visits WHERE roomId = ?', [room.id]),
    ).toHaveLength(3);
    await analytics.start();
    await api.expectRoom(room, 8, 8);
  },
);

test('near its memory limit, Redis is given no more event ids or cached replies', async () => {
  await withRedis(catraca, async (redis) => {
    await redis.set('ballast', Buffer.alloc(40 * 2 ** 20));
    await redis.config('SET', 'maxmemory', '52mb');
    await eventually(async () => {
      const before =
        (await redis.keys('*:event:*')).length + (await redis.keys('idempotency:*')).length;
      await api.expectRoom(await raceForSeats(), 10, 10);
      expect(
        (await redis.keys('*:event:*')).length + (await redis.keys('idempotency:*')).length,
      ).toBe(before);
    });
    await redis.del('ballast');
  });
});
