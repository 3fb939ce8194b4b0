import { eventually } from '../support/eventually.js';

export function republish(catraca) {
  const { api } = catraca;

  test('everything is published again, at once or in pieces, and counts once', async () => {
    const [room, [inside, outside]] = await Promise.all([api.room(1), api.students(2)]);
    await api.checkIn(room, inside);
    await api.checkIn(room, outside);
    await api.patch(`/rooms/${room.id}`, 1, { building: 'Bloco R' });
    await api.delete(`/tokens/${(await api.issue('viewer')).id}`);
    const [stored] = await catraca.sql(
      'checkin',
      `SELECT (SELECT COUNT(*) FROM checkin_revocations) AS revocations, (SELECT COUNT(*) FROM checkin_room_versions) AS rooms,
        (SELECT COUNT(*) FROM checkin_closures) AS closures, (SELECT COUNT(*) FROM checkin_announced_classes) AS classes,
        (SELECT COUNT(*) FROM checkin_meetings) AS meetings,
        (SELECT COUNT(*) FROM checkin_visits) AS visits,
        (SELECT COUNT(*) FROM checkin_refusals WHERE direction = 'in' AND NOT offline) AS refusals`,
    );
    const expected = Object.fromEntries(
      Object.entries(stored).map(([part, rows]) => [part, Number(rows)]),
    );
    const applied = () =>
      catraca.metric('analytics', 'events_processed_total', {
        consumer: 'analytics',
        type: 'AttendanceCorrected',
      });
    const before = await applied();
    expect(await api.ok('POST', '/republish')).toEqual({ ...expected, nextCursor: null });

    const sums = {
      revocations: 0,
      rooms: 0,
      closures: 0,
      classes: 0,
      meetings: 0,
      visits: 0,
      refusals: 0,
    };
    let cursor;
    do {
      const { nextCursor, ...sent } = await api.ok(
        'POST',
        `/republish?limit=37${cursor ? `&cursor=${cursor}` : ''}`,
      );
      for (const part of Object.keys(sums)) sums[part] += sent[part];
      cursor = nextCursor;
    } while (cursor);
    expect(sums).toEqual(expected);
    await eventually(async () =>
      expect(await applied()).toBeGreaterThanOrEqual(before + 2 * expected.visits),
    );
    await api.expectRoom(room, 1, 1);
    expect(await api.all('/events/analytics/dead-letters')).toEqual([]);
  });
}
