import { hoursAgo, openBetween, scanned, upload, usageReaches } from '../campus/support.js';

export function utilisation({ api }) {
  test('missing check-outs never take a room past 100%, and a new typical stay revises the estimate', async () => {
    const date = hoursAgo(72).slice(0, 10);
    const at = (time) => `${date}T${time}:00Z`;
    const [room, [ana, bia, caio]] = await Promise.all([
      api.room(2, { type: 'LABORATORY', ...openBetween(at('08:00'), at('10:00')) }),
      api.students(3),
    ]);
    await upload(
      api,
      ...[ana, bia].map((it) => scanned('in', room, it, at('08:00'))),
      scanned('in', room, caio, at('09:00')),
      scanned('out', room, caio, at('10:00')),
    );
    const query = { roomId: room.id, from: date, to: date };
    await usageReaches(api, query, {
      total: { seatHours: 5, estimatedSeatHours: 4, utilisation: 1, estimatedUtilisation: 0.75 },
    });
    await api.patch(`/rooms/${room.id}`, 1, { typicalStayMinutes: 30 });
    await usageReaches(api, query, {
      total: { seatHours: 2, estimatedSeatHours: 1, utilisation: 0.5, estimatedUtilisation: 0.25 },
    });
  });

  test('a building is one however it is spelt, and a room counts from its creation or first scan', async () => {
    const rooms = [];
    for (const building of ['bloco  ação', 'Bloco Ação', 'BLOCO ACAO', 'Bloco Ação'])
      rooms.push(await api.room(5, { building, timeZone: 'UTC' }));
    const [ana, bia] = await api.students(2);
    const date = hoursAgo(72).slice(0, 10);
    for (const [room, student, from] of [
      [rooms[0], ana, '12:00'],
      [rooms[2], bia, '18:00'],
    ])
      await upload(
        api,
        scanned('in', room, student, `${date}T${from}:00Z`),
        scanned('out', room, student, `${date}T19:00:00Z`),
      );

    const query = { building: 'bloco acao', from: date, to: date };
    await usageReaches(
      api,
      { ...query, by: 'building' },
      { items: [{ building: 'Bloco Ação', rooms: 4, peak: 2, openHours: 18 }] },
    );
    const ranked = [
      [6, 0.0333],
      [12, 0.1167],
      [0, null],
      [0, null],
    ];
    await usageReaches(
      api,
      { ...query, sort: 'underused' },
      {
        items: ranked.map(([openHours, utilisation]) => ({
          building: 'Bloco Ação',
          openHours,
          utilisation,
        })),
      },
    );

    const live = await fetch(`${api.urlFor('/analytics')}/api/v1/analytics/live`, {
      headers: { authorization: `Bearer ${api.token}` },
    });
    let snapshot = '';
    for await (const text of live.body.pipeThrough(new TextDecoderStream())) {
      if (/data: .*\n/.test((snapshot += text))) break;
    }
    const shown = JSON.parse(/data: (.*)/.exec(snapshot)[1]).rooms;
    expect(rooms.map(({ id }) => shown.find(({ roomId }) => roomId === id).building)).toEqual(
      Array(4).fill('Bloco Ação'),
    );
  });
}
