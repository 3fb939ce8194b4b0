import { setTimeout as sleep } from 'node:timers/promises';
import { lines, outcome, studentCalled, upload } from './files.js';

const roster = (prefix, count) =>
  lines(
    'matricula,name',
    Array.from({ length: count }, (_, n) => `${prefix}${n},Student ${n}`).join('\n'),
  );

export function largeImports({ api }) {
  test('past 200,000 rows, nothing is stored', async () => {
    const { body } = await upload(api, 'students', roster('x', 200_001));
    expect(body).toMatchObject({ status: 413, message: expect.stringContaining('200000 rows') });
    expect(await studentCalled(api, 'x0')).toBeUndefined();
  });

  test('the doors keep working while 100,000 rows are imported', async () => {
    const [room, student] = [await api.room(), await api.student()];
    let reply;
    const importing = upload(api, 'students', roster('big', 100_000)).then((it) => (reply = it));
    let scansMidway = 0;
    while (!reply) {
      const hasBegun = await studentCalled(api, 'big0');
      expect((await api.checkIn(room, student)).status).toBe(201);
      expect((await api.checkOut(student)).status).toBe(200);
      if (hasBegun && !(await studentCalled(api, 'big99999'))) scansMidway += 1;
      await Promise.race([importing, sleep(100)]);
    }
    expect(reply.body).toEqual(outcome({ created: 100_000 }));
    expect(reply.body.changes).toHaveLength(1000);
    expect(scansMidway).toBeGreaterThan(3);
  }, 240_000);
}
