import { randomUUID } from 'node:crypto';
import { times } from '../support/eventually.js';
import { edit, imported, lines, outcome } from './files.js';

const byCard = (card) => ({ identificationMethod: 'CARD', identificationValue: card });

export function cards({ api }) {
  const found = async (q) =>
    (await api.all(`/students/search?q=${encodeURIComponent(q)}`)).map((it) => it.id);

  test('a card is one card in any case and with any separators', async () => {
    const [room, student] = [await api.room(), await api.student({ card: '0a:1b:2c:3d' })];
    expect(student.card).toBe('0a:1b:2c:3d');
    const entered = await api.ok('POST', '/checkin', { roomId: room.id, ...byCard('0A1B2C3D') });
    expect(entered.student.id).toBe(student.id);
    await api.ok('POST', '/checkin/checkout', byCard('0a 1B-2c.3D'));

    const scannedAt = new Date(Date.now() - 3_600_000).toISOString();
    const scan = { idempotencyKey: randomUUID(), direction: 'in', roomId: room.id, scannedAt };
    const scans = [{ ...scan, ...byCard('0A-1B-2C-3D') }];
    expect(await api.ok('POST', '/checkin/offline', { scans })).toMatchObject({
      results: [{ status: 'recorded' }],
    });
    expect(await found('0A1B2C3D')).toEqual([student.id]);

    await edit(api, 'students', student, { card: null });
    expect((await api.post('/checkin', { roomId: room.id, ...byCard('0A1B2C3D') })).status).toBe(
      404,
    );
  });

  test('two students cannot have one card in two spellings, by the API or by a file', async () => {
    const spellings = ['ab:cd:01', 'ABCD01', 'ab-cd-01', 'Ab Cd 01'];
    const replies = await times(4, (n) =>
      api.post('/students', { matricula: `twin${n}`, name: 'Ana', card: spellings[n] }),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409]);
    const { matricula } = replies.find(({ status }) => status === 201).body;

    const file = lines('matricula,name,card', 'k1,Bia,a.b.c.d.01', 'k2,Caio,ef:02', 'k3,Davi,EF02');
    const rejected = [
      { row: 2, reason: `card: belongs to matricula ${matricula}` },
      { row: 4, reason: 'card: is also in row 3' },
    ];
    expect(await imported(api, 'students', file)).toEqual(outcome({ created: 1, rejected }));
    const respelt = lines('matricula,name,card', 'k2,Caio,EF-02');
    expect(await imported(api, 'students', respelt)).toEqual(outcome({ unchanged: 1 }));
    expect(await api.read('/students/shared-cards')).toMatchObject({ items: [] });
  });

  test('a search ignores strokes and ligatures as it does accents', async () => {
    const { id } = await api.student({ name: 'Łucja Møller Straße' });
    for (const q of ['lucja moller', 'ŁUCJA', 'strasse']) expect(await found(q)).toEqual([id]);
    expect(await found('_')).toEqual([]);
  });
}
