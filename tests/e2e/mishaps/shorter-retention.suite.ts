import { DAY_MS } from '@catraca/platform/basics';
import { hoursAgo, scanned, upload, visitsOf, whileDown } from '../campus/support.js';
import { eventually } from '../support/eventually.js';

export function shorterRetention(catraca) {
  const { api } = catraca;
  let room, student;

  const restartWith = (days, work = async () => undefined) =>
    whileDown(catraca, ['checkin', 'sync'], async () => {
      for (const { env } of catraca.processes) env.CATRACA_RETENTION_DAYS = days;
      await work();
    });
  const deadLetters = () => api.all('/events/sync/dead-letters');
  const waiting = () => catraca.metric('checkin', 'retention_waiting');
  /** The warning follows a whole pass of retention. */
  const passEnds = (expected) =>
    eventually(() =>
      expect(catraca.of('checkin')[0].log).toContainEqual(expect.objectContaining(expected)),
    );

  beforeAll(async () => {
    [room, student] = await Promise.all([api.room(), api.student()]);
    await upload(
      api,
      ...[80, 60, 1].map((days) => scanned('in', room, student, hoursAgo(24 * days))),
    );
  });

  test('a typo for the default removes nothing in any service until its count is confirmed', async () => {
    expect(await api.read('/retention')).toEqual({ days: 730, pending: null });
    await restartWith('73', () =>
      catraca.sql(
        'sync',
        "INSERT INTO sync_dead_letters VALUES ('old', 'room.events', '', '{}', '', ?)",
        [Date.now() - 80 * DAY_MS],
      ),
    );
    await passEnds({ days: 730, wantedDays: 73 });
    expect(await waiting()).toBe(1);
    const { days, pending } = await api.read('/retention');
    expect([days, pending.days, pending.removes]).toEqual([
      730,
      73,
      { visits: 1, refusals: 0, students: 0 },
    ]);
    const staff = await api.issue('staff');
    expect((await staff.post('/retention/confirm', { code: pending.code })).status).toBe(403);
    expect((await api.post('/retention/confirm', { code: '73' })).body.reason).toBe(
      'stale_confirmation',
    );
    const { stdout } = await catraca.cli('checkin', ['retention']);
    expect(stdout).toMatch(/visits that lose their student: +1\n/);
    expect(await visitsOf(api, student)).toHaveLength(3);
    expect(await deadLetters()).toHaveLength(1);

    const command = /catraca (retention confirm \w+)/.exec(stdout)[1].split(' ');
    expect((await catraca.cli('checkin', command)).stdout).toBe(
      'Personal data is kept for 73 days.\n',
    );
    await eventually(async () => expect(await visitsOf(api, student)).toHaveLength(2));
    await eventually(async () => expect(await waiting()).toBe(0));
    await eventually(async () =>
      expect(
        await catraca.metric('sync', 'events_processed_total', {
          consumer: 'sync',
          type: 'RetentionChanged',
        }),
      ).toBe(1),
    );
  });

  test('one that would remove nothing yet waits too, and the confirmed one holds meanwhile', async () => {
    await restartWith('70');
    expect(await api.read('/retention')).toMatchObject({
      days: 73,
      pending: { days: 70, removes: { visits: 0 } },
    });
    await eventually(async () => expect(await deadLetters()).toEqual([]));
  });

  test('an upgrade, which knows no earlier period, takes no short one on trust', async () => {
    await restartWith('30', () => catraca.sql('checkin', 'DELETE FROM checkin_retention_period'));
    await passEnds({ wantedDays: 30 });
    expect(await api.read('/retention')).toMatchObject({
      days: null,
      pending: { removes: { visits: 1 } },
    });
    const late = await api.student();
    await upload(api, scanned('in', room, late, hoursAgo(24 * 40)));
    expect(await visitsOf(api, late)).toHaveLength(1);
    expect(await visitsOf(api, student)).toHaveLength(2);
  });

  test('correcting the setting ends the wait', async () => {
    await restartWith('730');
    expect(await api.read('/retention')).toEqual({ days: 730, pending: null });
    expect(await visitsOf(api, student)).toHaveLength(2);
  });
}
