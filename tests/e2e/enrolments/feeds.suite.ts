import { makeFeedEvent, startFeed } from '@catraca/simulators';
import { eventually } from '../support/eventually.js';
import { provider } from '../support/provider.js';
import { meetingsOf, newCode } from '../timetable/support.js';

const DAY = 86_400_000;
const NOON = Math.floor(Date.now() / DAY) * DAY + DAY / 2;
const on = (days) => new Date(NOON + days * DAY).toISOString();

export function feeds({ api }) {
  const started = [];
  afterAll(() => Promise.all(started.map((it) => it.close())));
  const quick = { schedule: [], retry: { attempts: 2, baseMs: 10 } };

  async function connect(settings = {}) {
    const feed = await startFeed({ classes: 0, callsPerSecond: 1000 });
    started.push(feed);
    const name = await api.connect({ ...feed.connection, settings, ...quick });
    const code = newCode('FEED');
    const room = await api.room(30, { code: newCode('R'), timeZone: 'Asia/Tokyo' });
    const event = (uid, days, where = room.code) =>
      makeFeedEvent(uid, code, where, NOON + days * DAY);
    const meetsOn = (...days) =>
      eventually(async () => {
        const all = await meetingsOf(api, code);
        expect(all.flatMap((it) => (it.cancelled ? [] : it.startsAt))).toEqual(days.map(on));
        return all;
      });
    return { feed, name, code, room, event, meetsOn };
  }

  test.concurrent(
    'a meeting that rolls out of the feed stays, a deleted one goes, and a moved one keeps its id',
    async () => {
      const { feed, name, event, meetsOn } = await connect();
      feed.events = [
        event('past', -3),
        event('moved', 3),
        event('deleted', 5),
        event('off', 6),
        event('last', 9),
      ];
      expect(await api.runJob(name)).toMatchObject({
        status: 'completed',
        counts: { meetings: 5 },
      });
      const before = await meetsOn(-3, 3, 5, 6, 9);
      expect((await api.runJob(name)).records).toMatchObject({ updated: 0, unchanged: 5 });

      feed.events = [
        event('moved', 4),
        [...event('off', 6), 'STATUS:CANCELLED'],
        event('last', 9),
        event('new', 12),
      ];
      expect(await api.runJob(name)).toMatchObject({ status: 'completed', counts: { removed: 1 } });
      const after = await meetsOn(-3, 4, 9, 12);
      expect(after.slice(0, 3)).toMatchObject([
        { id: before[0].id },
        { id: before[1].id },
        { cancelledBy: 'source' },
      ]);

      feed.events.push(event('deleted', 5));
      await api.runJob(name);
      expect((await meetsOn(-3, 4, 5, 9, 12))[2].id).toBe(before[2].id);
    },
  );

  test.concurrent(
    'a room that matches nothing is named, and its meetings come once it exists',
    async () => {
      const { feed, name, code, event, meetsOn } = await connect();
      const gym = newCode('Ginásio ');
      feed.events = [event('a', 2), event('b', 3, gym), event('c', 4, gym)];
      await api.runJob(name);
      await meetsOn(2);
      const unmatched = async () =>
        (await api.read(`/timetable/unmatched-rooms?connection=${name}`)).items;
      expect(await unmatched()).toEqual([
        { connection: name, room: gym, meetings: 2, titles: [code] },
      ]);
      const { id } = await api.room(30, { code: gym });
      expect((await meetsOn(2, 3, 4))[1].roomId).toBe(id);
      expect(await unmatched()).toEqual([]);
    },
  );

  test.concurrent(
    "a rule with no end stops at daysAhead, on the room's clock, and skipped events are named",
    async () => {
      const hall = await api.room(30, { code: newCode('R'), timeZone: 'Asia/Tokyo' });
      const { feed, name, code, meetsOn } = await connect({ daysAhead: 20, room: hall.code });
      const day = on(2).slice(0, 10).replaceAll('-', '');
      const series = ['UID:s', `SUMMARY:${code}`, `DTSTART:${day}T210000`, 'DURATION:PT1H'];
      const holiday = ['UID:h', 'SUMMARY:Feriado', `DTSTART;VALUE=DATE:${day}`];
      feed.events = [[...series, 'RRULE:FREQ=WEEKLY'], holiday];
      const job = await api.runJob(name);
      expect(job).toMatchObject({ status: 'completed', counts: { notMeetings: 1 } });
      expect(await api.all(`/jobs/${job.id}/icalendar/warnings`)).toMatchObject([
        { subject: 'Feriado', messages: [{ code: 'event_all_day' }] },
      ]);
      await meetsOn(2, 9, 16);

      // Neither an event that cannot be read nor an empty feed removes anything.
      feed.events = [[...series, 'RRULE:FREQ=SOMETIMES']];
      expect(await api.runJob(name)).toMatchObject({
        counts: { removed: 0 },
        failures: [
          { task: expect.stringContaining(code), cause: expect.stringContaining('RRULE') },
        ],
      });
      feed.events = [];
      expect((await api.runJob(name)).failures).toMatchObject([
        { cause: expect.stringContaining('3 of the 3') },
      ]);
      await meetsOn(2, 9, 16);
      await api.runJob(name, { allowMassRemoval: true });
      await meetsOn();
    },
  );

  test.concurrent(
    'a feed that comes to show the next term gives it a class of its own',
    async () => {
      const { feed, name, code, event } = await connect();
      const weeks = (first, count) =>
        Array.from({ length: count }, (_, at) => event(`w${first + at}`, 7 * (first + at) + 1));
      const holds = (...counts) =>
        eventually(async () =>
          expect((await api.all(`/classes?q=${code}`)).map((it) => it.meetings)).toEqual(counts),
        );
      feed.events = [...weeks(-10, 18), ...weeks(11, 2)];
      await api.runJob(name);
      await holds(20);
      feed.events = [...weeks(-1, 9), ...weeks(11, 6)];
      await api.runJob(name);
      await holds(18, 6);
      expect((await api.runJob(name)).records).toMatchObject({ updated: 0 });
    },
  );

  test.concurrent(
    'a feed that looks less far ahead has deleted only what it could still show',
    async () => {
      const { feed, name, code, room, event, meetsOn } = await connect();
      const other = (days) => makeFeedEvent(`o${days}`, `${code}B`, room.code, NOON + days * DAY);
      feed.events = [...[3, 17, 31, 45].map((it) => event(`e${it}`, it)), other(20), other(40)];
      await api.runJob(name);
      await meetsOn(3, 17, 31, 45);
      feed.events = [event('e3', 3), other(20)];
      const job = await api.runJob(name);
      expect(await api.all(`/jobs/${job.id}/icalendar/warnings`)).toMatchObject([
        { messages: [{ code: 'feed_ends_sooner', params: { count: 3 } }] },
      ]);
      await meetsOn(3, 31, 45);
    },
  );

  test.concurrent('the address is never shown, whatever goes wrong with it', async () => {
    const other = await provider(() => 200);
    const answers = {
      'HTTP 404': () => 404,
      'HTTP 500': ({ url }, response) => void response.writeHead(500).end(`No ${url}`),
      'not a calendar': (_, response) => void response.end('<html>Sign in</html>'),
      'leads on': (_, response) => void response.writeHead(302, { location: other.url }).end(),
    };
    for (const [cause, answer] of Object.entries(answers)) {
      const secrets = { address: `${(await provider(answer)).url}/private-dummy-key/basic.ics` };
      const name = await api.connect({ connector: 'icalendar', settings: {}, secrets, ...quick });
      const job = await api.runJob(name);
      expect(job.failures).toMatchObject([{ cause: expect.stringContaining(cause) }]);
      const shown = [job, await api.read(`/connections/${name}`)];
      expect(JSON.stringify(shown)).not.toContain('private-dummy-key');
    }
    expect(other.calls).toEqual([]);
  });
}
