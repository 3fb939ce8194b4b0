import { whileDown } from '../campus/support.js';
import { eventually } from '../support/eventually.js';

const MANAUS = { timeZone: 'America/Manaus' };

export function lateZone(catraca) {
  const { api } = catraca;
  const restartWith = (zone) =>
    whileDown(catraca, ['checkin', 'sync'], async () => {
      for (const { env } of catraca.processes) env.CATRACA_TIME_ZONE = zone;
    });

  test('CATRACA_TIME_ZONE cannot be overruled through the API', async () => {
    expect(await api.read('/campus')).toEqual({
      timeZone: 'America/Sao_Paulo',
      source: 'environment',
    });
    expect((await api.send('PUT', '/campus', MANAUS)).body.reason).toBe('time_zone_fixed');
  });

  test('without it, the answer reaches earlier rooms and every service', async () => {
    await restartWith('');
    expect(await api.read('/campus')).toEqual({ timeZone: 'Asia/Tokyo', source: 'machine' });
    const [early, abroad] = await Promise.all([
      api.room(),
      api.room(5, { timeZone: 'Europe/Lisbon' }),
    ]);
    expect((await api.send('PUT', '/campus', { timeZone: 'Brasil' })).status).toBe(400);
    await api.ok('PUT', '/campus', MANAUS);

    expect(await api.read('/campus')).toEqual({ ...MANAUS, source: 'chosen' });
    expect(await api.read(`/rooms/${early.id}`)).toMatchObject(MANAUS);
    expect(await api.read(`/rooms/${abroad.id}`)).toEqual(abroad);
    expect(await api.room()).toMatchObject(MANAUS);
    await api.post('/rooms/import', 'code,capacity\nZONE-1,5', { 'content-type': 'text/csv' });
    expect(await api.all('/rooms?code=ZONE-1')).toMatchObject([MANAUS]);
    await eventually(async () => {
      const name = await api.connect({
        connector: 'http',
        settings: { url: catraca.processes[0].url },
        limits: [],
        schedule: { cron: '0 6 1 1 *' },
      });
      expect((await api.read(`/connections/${name}`)).schedule).toMatchObject([MANAUS]);
    });
    await eventually(async () =>
      expect(
        await catraca.sql('analytics', 'SELECT timeZone FROM analytics_rooms WHERE id = ?', [
          early.id,
        ]),
      ).toEqual([MANAUS]),
    );
  });
}
