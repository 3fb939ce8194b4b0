import { DAY_MS } from '@catraca/platform/basics';
import {
  makeClass,
  makeEnrollment,
  makeFeedEvent,
  makeTeacher,
  startFeed,
  startOneRoster,
} from '@catraca/simulators';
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

  /** How many rows name a teacher, or hold what a feed said. */
  async function timetableRows() {
    const counts = ['class_teachers', 'roster_enrolments', 'feed_meetings'].map(
      (table) => `SELECT COUNT(*) AS n FROM checkin_${table}`,
    );
    return (await catraca.sql('checkin', counts.join(' UNION ALL '))).map(({ n }) => Number(n));
  }

  /** Two classes with a teacher each, which met 80 and 10 days ago. Returns the roster's connection. */
  async function syncTimetable() {
    const [roster, feed] = [
      await startOneRoster({ students: 0, callsPerSecond: 100 }),
      await startFeed({ classes: 0 }),
    ];
    roster.classes = [makeClass(80), makeClass(10)];
    roster.users = [makeTeacher(80), makeTeacher(10)];
    roster.enrollments = roster.classes.map((it, at) => makeEnrollment(it, roster.users[at]));
    feed.events = [80, 10].map((days, at) =>
      makeFeedEvent(`${days}`, roster.classes[at].classCode, '', Date.now() - days * DAY_MS),
    );
    const names = [];
    for (const it of [roster, feed])
      names.push(await api.connect({ ...it.connection, schedule: [] }));
    for (const name of names) await api.runJob(name);
    roster.users.shift();
    roster.enrollments.shift();
    await api.runJob(names[0]);
    await Promise.all([roster.close(), feed.close()]);
    return names[0];
  }

  let roster;
  beforeAll(async () => {
    [room, student] = await Promise.all([api.room(), api.student()]);
    await upload(
      api,
      ...[80, 60, 1].map((days) => scanned('in', room, student, hoursAgo(24 * days))),
    );
    roster = await syncTimetable();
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
    await restartWith('70', () =>
      catraca.sql(
        'sync',
        'UPDATE sync_records SET updatedAt = 1 WHERE connectionId = (SELECT id FROM sync_connections WHERE name = ?)',
        [roster],
      ),
    );
    expect(await api.read('/retention')).toMatchObject({
      days: 73,
      pending: { days: 70, removes: { visits: 0 } },
    });
    await eventually(async () => expect(await deadLetters()).toEqual([]));
    await eventually(async () => {
      const held = JSON.stringify(await api.lines(`/connections/${roster}/records`));
      expect(['t0080', 't0010'].filter((it) => held.includes(it))).toEqual(['t0010']);
    });
  });

  test('teachers, and what a feed said, go once their class is that old', async () => {
    await passEnds({ days: 73, wantedDays: 70 });
    expect(await timetableRows()).toEqual([1, 1, 1]);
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
