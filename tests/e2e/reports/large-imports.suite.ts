import { setTimeout as sleep } from 'node:timers/promises';
import { edit, lines, outcome, studentCalled, upload } from './files.js';

const roster = (prefix, count) =>
  lines(
    'matricula,name,card',
    Array.from({ length: count }, (_, n) => `${prefix}${n},Student ${n},`).join('\n'),
  );

export function largeImports({ api }) {
  test('past 200,000 rows, nothing is stored', async () => {
    const { body } = await upload(api, 'students', roster('x', 200_001));
    expect(body).toMatchObject({ status: 413, message: expect.stringContaining('200000 rows') });
    expect(await studentCalled(api, 'x0')).toBeUndefined();
  });

  test('the doors keep working while 100,000 rows are imported, and a card removed meanwhile is given to nobody', async () => {
    const [room, student] = [await api.room(), await api.student()];
    let loser = await api.student({ card: 'lost-midway' });
    const file = roster('big', 100_000) + lines('big100000,Bia,lost-midway');
    let reply;
    const importing = upload(api, 'students', file).then((it) => (reply = it));
    let scansMidway = 0;
    while (!reply) {
      const hasBegun = await studentCalled(api, 'big0');
      if (hasBegun && loser.card) loser = await edit(api, 'students', loser, { card: null });
      expect((await api.checkIn(room, student)).status).toBe(201);
      expect((await api.checkOut(student)).status).toBe(200);
      if (hasBegun && !(await studentCalled(api, 'big99999'))) scansMidway += 1;
      await Promise.race([importing, sleep(100)]);
    }
    const rejected = [{ row: 100_002, reason: expect.stringContaining('removed by staff') }];
    expect(reply.body).toEqual(outcome({ created: 100_000, rejected }));
    expect(reply.body.changes).toHaveLength(1000);
    expect(scansMidway).toBeGreaterThan(3);
  }, 240_000);
}
