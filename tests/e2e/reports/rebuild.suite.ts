import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { isCluster } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { kafkaOf } from '../support/messages.js';
import { addClass } from '../timetable/support.js';

const dateAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

async function dropOldEvents(catraca) {
  const admin = kafkaOf(catraca).admin();
  await admin.connect();
  const isOurs = (name) => name.startsWith(catraca.topic('')) && name.endsWith('.events');
  for (const topic of (await admin.listTopics()).filter(isOurs)) {
    const offsets = await admin.fetchTopicOffsets(topic);
    const partitions = offsets.map(({ partition, high }) => ({ partition, offset: high }));
    await admin.deleteTopicRecords({ topic, partitions });
  }
  await admin.disconnect();
}

async function loseAnalytics(catraca) {
  await Promise.all(catraca.of('analytics').map((it) => it.stop()));
  if (isCluster) {
    const tables = await catraca.sql('analytics', "SHOW TABLES LIKE 'analytics\\_%'");
    await catraca.sql('analytics', `DROP TABLE ${tables.flatMap(Object.values).join()}`);
    await dropOldEvents(catraca);
  } else {
    for (const ending of ['', '-wal']) {
      await rm(join(catraca.folder, 'data', `analytics.db${ending}`), { force: true });
    }
  }
  await catraca.startAll();
}

export function rebuild(catraca) {
  const { api } = catraca;
  // The command talks to all three services at one address, as it would behind an ingress.
  const ingress = createServer((incoming, outgoing) => {
    const { url, method, headers } = incoming;
    const onward = request(
      api.urlFor(url.replace('/api/v1', '')) + url,
      { method, headers },
      (reply) => reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(onward);
  });
  beforeAll(() => once(ingress.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => void ingress.close());

  async function runRebuild() {
    const env = { CATRACA_URL: `http://127.0.0.1:${ingress.address().port}` };
    const run = await catraca.cli('analytics', ['events', 'rebuild'], env);
    expect(run).toMatchObject({ code: 0, stdout: expect.stringContaining('Rebuilt from') });
  }

  const syncCalls = async () =>
    (await api.all('/analytics/sync')).reduce((sum, { calls }) => sum + calls, 0);

  /** Today's opening hours grow by the second, so of today only the counts are taken. */
  async function snapshot() {
    const past = `building=Standard&from=${dateAgo(9)}&to=${dateAgo(2)}`;
    const routes = [
      `utilisation?${past}`,
      `timeline?${past}`,
      `heatmap?${past}`,
      `facilities/empty?${past.replace('Standard', 'Booked')}`,
      `utilisation?${past.replace('Standard', 'Booked')}`,
    ];
    const { visits, refusals, students, anonymousVisits } = (
      await api.read('/analytics/utilisation')
    ).total;
    return {
      reports: await Promise.all(routes.map((route) => api.read(`/analytics/${route}`))),
      calls: await syncCalls(),
      lately: { visits, refusals, students, anonymousVisits },
      rooms: (await api.all('/analytics/rooms')).filter(({ code }) => !code.startsWith('room-')),
    };
  }

  /** It is open for all of the snapshot's 8 days but one, and has one meeting. */
  async function bookARoom() {
    const room = await api.room(5, { building: 'Booked', timeZone: 'UTC' });
    const [checkedInAt, checkedOutAt] = ['10', '11'].map((it) => `${dateAgo(40)}T${it}:00:00Z`);
    const visit = { studentId: (await api.student()).id, roomId: room.id, reason: 'On paper' };
    await api.ok('POST', '/visits', { ...visit, checkedInAt, checkedOutAt });
    await api.ok('POST', '/closures', {
      from: dateAgo(4),
      to: dateAgo(4),
      reason: 'Works',
      roomId: room.id,
    });
    await addClass(api, room, [[`${dateAgo(6)}T10:00Z`, `${dateAgo(6)}T12:00Z`]]);
    await eventually(async () =>
      expect((await snapshot()).reports.slice(-2)).toMatchObject([
        { items: [{ className: 'Cálculo' }] },
        { total: { openHours: 7 * 24 } },
      ]),
    );
  }

  let before;

  test('a rebuild keeps the figures, and drops what check-in does not know', async () => {
    // Any job gives sync an hour of work. This one reads the product's own list of rooms.
    const settings = { url: `${api.urlFor('/rooms')}/api/v1/rooms`, items: 'items', key: 'id' };
    await api.runJob(
      await api.connect({ connector: 'http', settings, secrets: { token: api.token } }),
    );
    await eventually(async () => expect(await syncCalls()).toBe(1));
    await bookARoom();
    before = await snapshot();
    expect(before.lately).toMatchObject({ refusals: 1, anonymousVisits: 1 });
    expect((await api.get('/analytics/rooms/room-1-0')).status).toBe(200);
    await runRebuild();
    expect(await snapshot()).toEqual(before);
    expect((await api.get('/analytics/rooms/room-1-0')).status).toBe(404);
  });

  test('it restores a lost database, when the old events are gone too', async () => {
    const revoked = await api.issue('viewer');
    await api.ok('DELETE', `/tokens/${revoked.id}`);
    await eventually(async () => expect((await revoked.get('/analytics/rooms')).status).toBe(401));
    await loseAnalytics(catraca);
    expect(await api.read('/analytics/counts')).toEqual({
      rooms: 0,
      visits: 0,
      refusals: 0,
      closures: 0,
      classes: 0,
      meetings: 0,
      hours: 0,
    });

    await runRebuild();
    expect(await snapshot()).toEqual(before);
    await eventually(async () => expect((await revoked.get('/analytics/rooms')).status).toBe(401));
  });
}
