import { randomUUID } from 'node:crypto';
import { isCluster } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { cloudEvent, deliver, follow, withRedis } from '../support/messages.js';

const TOPIC = 'attendance.events';
const NOON = '2026-03-02T12:00:00.000Z';

function visitEvents(room) {
  const id = randomUUID();
  const open = {
    checkInId: id,
    studentId: 's',
    roomId: room.id,
    checkedInAt: NOON,
    checkedOutAt: null,
    closedBy: null,
    version: 1,
  };
  return {
    entered: cloudEvent('AttendanceCheckedIn', id, open),
    left: cloudEvent('AttendanceCheckedOut', id, {
      ...open,
      checkedOutAt: NOON,
      closedBy: 'checkout',
      version: 2,
    }),
  };
}

export function delivery(catraca) {
  const { api } = catraca;
  const count = (name, labels = {}) =>
    catraca.metric('analytics', name, { consumer: 'analytics', ...labels });

  test('100 events delivered 3 times count 100, also with Redis flushed between', async () => {
    const room = await api.room(500);
    await api.expectAnalytics(room, { visits: 0 });
    const events = Array.from({ length: 100 }, () => visitEvents(room).entered);
    await deliver(catraca, TOPIC, events);
    await api.expectAnalytics(room, { occupancy: 100, visits: 100 });

    for (const guard of [isCluster ? 'redis' : 'sql', 'sql']) {
      if (isCluster) {
        await withRedis(catraca, async (redis) => {
          const { subject, type, time } = JSON.parse(events[0].value);
          const pattern = `${catraca.topic('analytics')}:*:event:${subject}:${type}:${Date.parse(time)}`;
          const mark = await eventually(async () => (await redis.keys(pattern))[0].toString());
          expect(await redis.ttl(mark)).toBeGreaterThan(23 * 3600);
          if (guard === 'sql') await redis.flushall();
        });
      }
      // An embedded server restarts to take the delivery, and its counters with it.
      const before = isCluster ? await count('events_duplicate_total', { guard }) : 0;
      await deliver(catraca, TOPIC, events);
      await eventually(async () =>
        expect(await count('events_duplicate_total', { guard })).toBe(before + 100),
      );
      expect(await api.read(`/analytics/rooms/${room.id}`)).toMatchObject({
        occupancy: 100,
        visits: 100,
      });
    }
  });

  test('two real events of one aggregate and type within a millisecond count 2', async () => {
    const roomId = randomUUID();
    const fields = {
      roomId,
      code: roomId,
      type: 'CLASSROOM',
      building: null,
      timeZone: 'UTC',
      deleted: false,
      changedAt: NOON,
    };
    for (const version of [1, 2]) {
      const event = cloudEvent(
        'RoomChanged',
        roomId,
        { ...fields, capacity: 10 * version, version },
        NOON,
      );
      await deliver(catraca, 'room.events', [event]);
      await api.expectAnalytics({ id: roomId }, { capacity: 10 * version });
    }
  });

  test("a room's own events get increasing times although the clock stands behind them", async () => {
    const room = await api.room(1);
    const ahead = Date.now() + 3_600_000;
    await catraca.sql('checkin', 'UPDATE checkin_rooms SET updatedAt = ? WHERE id = ?', [
      ahead,
      room.id,
    ]);
    for (const version of [1, 2]) {
      const { body } = await api.patch(`/rooms/${room.id}`, version, { capacity: version + 1 });
      expect(Date.parse(body.updatedAt)).toBe(ahead + version);
      await api.expectAnalytics(room, { capacity: version + 1 });
    }
  });

  test('a check-out that arrives before its check-in gives the same figures', async () => {
    const room = await api.room();
    const [{ entered, left }, marker] = [visitEvents(room), visitEvents(room).entered];
    await deliver(catraca, TOPIC, [left]);
    await api.expectAnalytics(room, { occupancy: 0, visits: 1 });
    await deliver(catraca, TOPIC, [entered, { ...marker, key: entered.key }]);
    await api.expectAnalytics(room, { occupancy: 1, visits: 2 });
  });

  test('a malformed message is dead-lettered, and the next one is handled', async () => {
    const room = await api.room();
    const { key, value } = visitEvents(room).entered;
    const bad = [
      'not json',
      '{"specversion":"1.0"}',
      value.replace('"version":1', '"version":"one"'),
    ];
    const unknown = cloudEvent('FromALaterRelease', key, {});
    await deliver(catraca, TOPIC, [
      ...bad.map((it) => ({ key, value: it })),
      unknown,
      { key, value },
    ]);
    await api.expectAnalytics(room, { occupancy: 1, visits: 1 });

    const letters = await eventually(async () => {
      const stored = await api.all('/events/analytics/dead-letters');
      expect(stored.map(({ payload }) => payload).sort()).toEqual(bad.toSorted());
      return stored;
    });
    expect(letters.find(({ payload }) => payload === bad[2]).cause).toContain('version');
    if (isCluster) {
      const topic = await follow(catraca, 'analytics.dead-letters');
      await eventually(() =>
        expect(topic.messages.map((it) => String(it.value))).toEqual(bad),
      ).finally(topic.stop);
      expect(String(topic.messages[0].headers.cause)).toContain('not JSON');
    }
    expect(await api.ok('POST', '/events/analytics/replay')).toMatchObject({
      replayed: 0,
      failed: 3,
    });
    for (const { id } of letters) await api.ok('DELETE', `/events/analytics/dead-letters/${id}`);
    expect(await api.all('/events/analytics/dead-letters')).toEqual([]);
  });

  test('a dead letter is applied by a replay once its cause is gone', async () => {
    const [subject, matricula] = [randomUUID(), randomUUID()];
    const entry = { connection: 'roster', name: 'Mei Li', email: null, active: true };
    const holder = await api.student();
    await deliver(catraca, 'student.events', [
      cloudEvent('StudentSynced', subject, { ...entry, matricula, version: 1 }),
      cloudEvent('StudentSynced', subject, { ...entry, matricula: holder.matricula, version: 2 }),
    ]);
    await eventually(async () =>
      expect(
        (await catraca.cli('checkin', ['events', 'dead-letters', 'checkin'])).stdout,
      ).toContain(holder.id),
    );
    await api.delete(`/students/${holder.id}`);
    expect(await catraca.cli('checkin', ['events', 'replay', 'checkin'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('1 applied'),
    });
    expect(await api.all(`/students?matricula=${holder.matricula}`)).toMatchObject([
      { name: 'Mei Li' },
    ]);
    expect(await api.all(`/students?matricula=${matricula}`)).toEqual([]);
  });

  test('an outbox row that can never be sent is parked, and blocks nothing', async () => {
    const insert =
      'INSERT INTO checkin_outbox (topic, `key`, payloads, createdAt) VALUES (?, ?, ?, 0)';
    await catraca.sql('checkin', insert, [TOPIC, 'huge', 'x'.repeat(2 ** 21)]);
    const room = await api.room();
    await api.checkIn(room, await api.student());
    await api.expectRoom(room, 1, 1);
    const gauge = (name) => catraca.metric('checkin', name, { service: 'checkin' });
    expect(await gauge('outbox_parked')).toBe(catraca.of('checkin').length);
    await eventually(async () => expect(await gauge('outbox_oldest_seconds')).toBe(0));
  });
}
