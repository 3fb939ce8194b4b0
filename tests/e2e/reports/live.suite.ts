import { once } from 'node:events';
import { connect } from 'node:net';
import { eventually, times } from '../support/eventually.js';
import { watch } from '../support/live-stream.js';

export function live(catraca) {
  const { api } = catraca;
  const watchAll = (token) => Promise.all(catraca.of('analytics').map((it) => watch(it, token)));
  const allSee = (watchers, room, expected) =>
    eventually(() => watchers.forEach(({ rooms }) => expect(rooms.get(room.id)).toEqual(expected)));

  test('every replica sends a snapshot and then each change, with no personal data', async () => {
    const [room, student] = await Promise.all([api.room(2, { building: 'B' }), api.student()]);
    const watchers = (await times(10, () => watchAll(api.token))).flat();
    const { id: roomId, code } = room;
    const empty = {
      roomId,
      code,
      building: 'B',
      type: 'CLASSROOM',
      capacity: 2,
      occupancy: 0,
      closed: false,
    };
    await allSee(watchers, room, empty);
    await api.checkIn(room, student);
    await allSee(watchers, room, { ...empty, occupancy: 1 });
    await api.checkOut(student);
    await api.patch(`/rooms/${room.id}`, 1, { closed: true, capacity: 3 });
    await allSee(watchers, room, { ...empty, closed: true, capacity: 3 });
    await api.ok('DELETE', `/rooms/${room.id}`);
    await allSee(watchers, room, undefined);
    for (const { names, leave } of watchers) {
      expect(names.join()).toMatch(/^snapshot(,change)+$/);
      leave();
    }
  });

  test('a room is closed outside its hours', async () => {
    const inThreeDays = new Date(Date.now() + 3 * 86_400_000).toUTCString().slice(0, 3);
    const openingHours = [{ days: [inThreeDays.toLowerCase()], opens: '08:00', closes: '09:00' }];
    const room = await api.room(2, { openingHours });
    const watchers = await watchAll(api.token);
    await allSee(watchers, room, expect.objectContaining({ closed: true }));
    for (const { leave } of watchers) leave();
  });

  test("revoking a token ends its streams and nobody else's", async () => {
    const viewer = await api.issue('viewer');
    const [revoked, others] = await Promise.all([watchAll(viewer.token), watchAll(api.token)]);
    await api.ok('DELETE', `/tokens/${viewer.id}`);
    for (const { ended } of revoked) expect(await ended).toBe('cleanly');
    await allSee(others, await api.room(7), expect.objectContaining({ capacity: 7 }));
    for (const { leave } of others) leave();
  });

  test('a token in the URL is refused', async () => {
    const path = `/analytics/live?access_token=${api.token}&token=${api.token}`;
    expect((await api.as(undefined).get(path)).status).toBe(401);
  });

  test('neither a stream nor a browser’s spare connection holds up a graceful stop', async () => {
    const [replica] = catraca.of('analytics');
    const { ended } = await watch(replica, api.token);
    const spare = connect(Number(replica.env.PORT), '127.0.0.1').resume();
    // It is reset if the server stops before it has accepted it.
    await once(
      spare.on('error', () => undefined),
      'connect',
    );
    expect([await replica.stop(), await ended]).toEqual([0, 'cleanly']);
    await replica.start();
  });
}
