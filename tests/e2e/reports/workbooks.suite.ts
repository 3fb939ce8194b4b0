import { join } from 'node:path';
import { readSheet } from 'read-excel-file/node';
import { connectIfood } from '../ifood/support.js';
import { provider } from '../support/provider.js';
import { imported, outcome } from './files.js';

export function workbooks(catraca) {
  const { api } = catraca;

  async function download(path) {
    const url = `${api.urlFor(path)}/api/v1${path}${path.includes('?') ? '&' : '?'}format=xlsx`;
    const response = await fetch(url, { headers: { authorization: `Bearer ${api.token}` } });
    expect(response.headers.get('content-disposition')).toMatch(/\.xlsx"$/);
    return Buffer.from(await response.arrayBuffer());
  }

  /** As a reader that is not ours sees them. */
  async function rowsAt(path) {
    const [header, ...rows] = await readSheet(await download(path));
    return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
  }

  test('students and rooms keep their zeros, and importing them changes nothing', async () => {
    await api.student({ matricula: '000481', name: '=2+2 Wanda', card: '0099481' });
    await api.ok('POST', '/rooms', { code: '1-mar', capacity: 12, building: 'Wanda' });
    expect(await rowsAt('/students/export?q=wanda')).toMatchObject([
      { matricula: '000481', name: '=2+2 Wanda', card: '0099481', active: true },
    ]);
    expect(await rowsAt('/rooms/export?q=wanda')).toMatchObject([{ code: '1-mar', capacity: 12 }]);
    for (const things of ['students', 'rooms']) {
      const file = await download(`/${things}/export?q=wanda`);
      expect(await imported(api, things, file)).toEqual(outcome({ unchanged: 1 }));
    }
    await catraca.cli('checkin', ['export', 'students', '--search', 'wanda', '-o', 'one.xlsx']);
    expect(await readSheet(join(catraca.folder, 'one.xlsx'))).toHaveLength(2);
  });

  test('visits, the evacuation list and reports have real dates and numbers', async () => {
    const [room, student] = [await api.room(5, { building: 'Xisto' }), await api.student()];
    await api.checkIn(room, student);
    const visit = { matricula: student.matricula, checkedInAt: expect.any(Date) };
    expect(await rowsAt('/evacuation?building=Xisto')).toMatchObject([visit]);
    expect(await rowsAt(`/visits?roomId=${room.id}`)).toMatchObject([visit]);
    await api.checkOut(student);
    expect(await rowsAt('/analytics/timeline?from=2020-03-01&to=2020-03-01')).toMatchObject([
      { date: new Date('2020-03-01Z'), visits: 0 },
    ]);
  });

  test("records keep the provider's types, and in CSV only a formula is guarded", async () => {
    const item = { id: '007', fee: '-5.10', sum: -5.1, day: '2026-03-01', note: '-1+A1' };
    const name = await api.connect((await provider(() => [item])).connection());
    await api.runJob(name);
    expect(await rowsAt(`/connections/${name}/records`)).toMatchObject([
      {
        ...{ 'data.id': '007', 'data.fee': '-5.10', 'data.sum': -5.1, 'data.note': '-1+A1' },
        ...{ 'data.day': new Date('2026-03-01Z'), updatedAt: expect.any(Date) },
      },
    ]);
    const { text } = await api.get(`/connections/${name}/records?format=csv`);
    expect(text.trim().split('\r\n')[1].split(',').slice(4)).toEqual(
      expect.arrayContaining(['-5.10', "'-1+A1"]),
    );
  });

  test("iFood's sales have real dates and amounts", async () => {
    const { ifood, name, route } = await connectIfood(api, { shops: 1, days: 7 });
    await api.runJob(name, ifood.range);
    const { sales } = ifood.shops[0];
    const rows = await rowsAt(`${route}/exports/sales`);
    expect(sales.length).toBeGreaterThan(0);
    expect(rows.map((it) => [it.key, it.date, it.saleBalance]).sort()).toEqual(
      sales.map((it) => [it.id, new Date(it.date), it.cents / 100]).sort(),
    );
    expect(rows[0].createdAt).toEqual(expect.any(Date));
  });
}
