import { imported, outcome } from './files.js';

export function directory(catraca) {
  const { api } = catraca;
  const found = async (things, q) =>
    (await api.all(`/${things}/search?q=${encodeURIComponent(q)}`, 1)).map((it) => it.id);

  test('search ignores case, accents, order and punctuation', async () => {
    const zoe = await api.student({ name: 'Zoë Müller D’Ávila', cpf: '11144477735' });
    const other = await api.student({ name: 'Zoe Muller' });
    const room = await api.room(5, { building: 'Pavilhão 100%' });
    expect(await found('students', 'MULLER zoe')).toEqual([zoe.id, other.id]);
    expect(await found('students', "d'avila")).toEqual([zoe.id]);
    expect(await found('students', '111.444.777-35')).toEqual([zoe.id]);
    expect(await found('students', '%')).toEqual([]);
    expect(await found('rooms', 'pavilhao 100%')).toEqual([room.id]);
  });

  test('an export holds no formula, and importing it changes nothing', async () => {
    await api.student({ matricula: '-007', name: '=1+1; "Ana"' });
    await api.room(5, {
      openingHours: [{ days: ['mon', 'sun'], opens: '22:00', closes: '02:00' }],
    });
    for (const things of ['students', 'rooms']) {
      const { text } = await api.get(`/${things}/export`);
      const { length } = await api.all(`/${things}`);
      expect(await imported(api, things, text)).toEqual(outcome({ unchanged: length }));
    }
    const { stdout } = await catraca.cli('checkin', ['export', 'students', '--search', '=1+1']);
    expect(stdout).toBe(
      `\ufeffmatricula,name,cpf,email,card,active\r\n'-007,"'=1+1; ""Ana""",,,,true\r\n`,
    );
  });

  test('rooms that are created from an export have all the settings of the originals', async () => {
    const building = 'Copied';
    await api.room(5, { code: 'original-1', building, seatHoldMinutes: null });
    await api.room(5, {
      code: 'original-2',
      building,
      seatHoldMinutes: 20,
      typicalStayMinutes: 50,
      classAccess: 'enrolled_first',
    });
    const { text } = await api.get('/rooms/export?q=copied');
    await imported(api, 'rooms', text.replaceAll('original-', 'copy-'));
    const rooms = await api.all('/rooms/search?q=copied');
    const settings = rooms.map(({ id, code, createdAt, updatedAt, ...rest }) => rest);
    expect(settings.slice(2)).toEqual(settings.slice(0, 2));
  });

  test('a viewer gets rooms and no students', async () => {
    const viewer = await api.issue('viewer');
    const paths = ['/rooms/export', '/students/export', '/students/search?q=a'];
    const replies = await Promise.all(paths.map(viewer.get));
    expect(replies.map(({ status }) => status)).toEqual([200, 403, 403]);
  });
}
