import { DAY_MS } from '@catraca/platform/basics';
import { isCluster } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { deliver } from '../support/messages.js';
import {
  attendanceOf,
  facilitiesOf,
  near,
  survey,
  usageOf,
  weekdayOf,
  WEEKDAYS,
} from './brute-force.js';
import { DAYS, makeHistory, randomSource } from './history.js';

/** The busy dates are those on which clocks changed: at midnight, by an hour and by half an hour. */
const SEEDS = [
  { seed: 1, firstDate: '2018-09-20', busyDates: ['2018-10-07', '2018-11-04'] },
  { seed: 2, firstDate: '2019-02-01', busyDates: ['2019-02-17', '2019-03-10', '2019-04-07'] },
];

const addDays = (date, days) =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

function groupsOf(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    (groups.get(key) ?? groups.set(key, []).get(key)).push(item);
  }
  return groups;
}

const PERIODS = {
  day: (date) => date,
  week: (date) => addDays(date, -WEEKDAYS.indexOf(weekdayOf(date))),
  month: (date) => `${date.slice(0, 7)}-01`,
};

export function histories(catraca) {
  const { api } = catraca;
  const parts = SEEDS.map(makeHistory);
  const names = ['rooms', 'visits', 'refusals', 'meetings', 'closures', 'events'];
  const [rooms, visits, refusals, meetings, closures, events] = names.map((name) =>
    parts.flatMap((part) => part[name]),
  );
  const report = (route, query) => api.read(`/analytics/${route}?${new URLSearchParams(query)}`);

  beforeAll(async () => {
    const shuffled = randomSource(3).shuffled(events);
    const half = Math.floor(shuffled.length / 2);
    for (const end of [half, shuffled.length]) {
      // One topic, so that rooms and visits are out of order among themselves too.
      await deliver(catraca, 'attendance.events', shuffled.slice(end === half ? 0 : half, end));
      // An embedded server restarts to take the delivery, and its counters with it.
      const handled = isCluster || end === half ? end : end - half;
      await eventually(async () =>
        expect(
          await catraca.metric('analytics', 'events_processed_total', { consumer: 'analytics' }),
        ).toBe(handled),
      );
      // Makes rollups from half of the events, which the other half then has to correct.
      await eventually(() => report('heatmap', {}));
    }
  });

  async function compareUtilisation(query, looks) {
    for (const [by, field] of Object.entries({
      room: 'roomId',
      building: 'building',
      type: 'type',
    })) {
      const { items, total } = await report('utilisation', { ...query, by });
      expect(total).toEqual(near(usageOf(looks)));
      const groups = groupsOf(looks, (look) => look.room[field]);
      for (const [key, own] of groups) {
        const usage = usageOf(own);
        const row = items.find((item) => item[field] === key);
        const isEmpty = usage.openHours + usage.visits + usage.peak + usage.refusals === 0;
        if (isEmpty && own.every((look) => look.room.deleted)) expect(row).toBeUndefined();
        else expect(row).toMatchObject(near(usage));
      }
    }
  }

  async function compareTimeline(query, looks, interval) {
    const starts = new Map(
      [...new Set(looks.map((look) => look.date))].map((it) => [it, PERIODS[interval](it)]),
    );
    const periods = [...groupsOf(looks, (look) => starts.get(look.date))];
    const { items, total } = await report('timeline', { ...query, interval });
    expect(items).toEqual(periods.map(([date, own]) => near({ date, ...usageOf(own) })));
    expect(total).toEqual(near(usageOf(looks)));
  }

  async function compareHours(query, looks) {
    const dates = [...new Set(looks.map((look) => look.date))];
    const [firstDate] = looks
      .filter((it) => it.time >= it.since)
      .map((it) => it.date)
      .sort();
    for (const [route, field, count] of [
      ['heatmap', 'weekday', 168],
      ['hours', 'date', dates.length * 24],
    ]) {
      const cells = groupsOf(looks, (look) => `${look[field]} ${look.hour}`);
      const items = await api.all(`/analytics/${route}?${new URLSearchParams(query)}`);
      expect(items).toHaveLength(count);
      const expected = items.map((item) => {
        const { visits, seatHours, estimatedSeatHours } = attendanceOf(
          cells.get(`${item[field]} ${item.hour}`) ?? [],
        );
        const alike = dates.filter(
          (date) => weekdayOf(date) === item.weekday && date >= firstDate,
        ).length;
        return near({
          visits,
          seatHours,
          estimatedSeatHours,
          ...(alike && { averagePeople: seatHours / alike }),
        });
      });
      expect(items).toMatchObject(expected);
    }
  }

  test.each(SEEDS)(
    'seed $seed, shuffled, gives what brute force gives',
    async ({ seed, firstDate, busyDates }) => {
      const { below, pick } = randomSource(seed);
      const everything = survey({ rooms, visits, refusals, closures, meetings }, firstDate);
      const whole = { from: firstDate, to: addDays(firstDate, DAYS - 1) };
      const around = (date) => ({ from: addDays(date, -below(12)), to: addDays(date, below(9)) });
      const { roomId, building, type } = parts[seed - 1].rooms.find((room) => room.building);
      const queries = [
        [whole, 'week'],
        [{ ...whole, building }, 'month'],
        [{ ...whole, roomId }, 'day'],
        [{ ...around(pick(busyDates)), type }, 'day'],
        [{ ...around(pick(busyDates)), building, type }, 'week'],
        ...busyDates.map((date) => [{ from: date, to: date }, 'day']),
      ];
      for (const [query, interval] of queries) {
        const { from, to, ...filter } = query;
        const chosen = rooms.filter((room) =>
          Object.keys(filter).every((it) => room[it] === filter[it]),
        );
        const looks = everything.filter(
          ({ date, room }) => date >= from && date <= to && chosen.includes(room),
        );
        expect(usageOf(looks).visits).toBeGreaterThan(0);
        await compareUtilisation(query, looks);
        await compareTimeline(query, looks, interval);
        await compareHours(query, looks);
      }

      const { items } = await report('facilities', whole);
      expect(items.some(({ emptyMeetings }) => emptyMeetings > 0)).toBe(true);
      for (const room of parts[seed - 1].rooms) {
        const own = everything.filter((look) => look.room === room);
        const neighbours = rooms
          .filter((it) => it.building === room.building)
          .map((it) => it.roomId);
        const scans = visits.filter((it) => !it.voided && neighbours.includes(it.roomId));
        const firstScan = Math.min(...scans.map((it) => Date.parse(it.checkedInAt)));
        expect(items.find(({ roomId }) => roomId === room.roomId)).toMatchObject(
          near(facilitiesOf(own, meetings, whole, firstScan)),
        );
      }

      const looks = everything.filter(({ date }) => date >= whole.from && date <= whole.to);
      for (const { studentId } of parts[seed - 1].visits.filter((it) => it.studentId).slice(0, 5)) {
        const { total } = await report(`students/${studentId}`, whole);
        expect(total).toEqual(near(attendanceOf(looks, (visit) => visit.studentId === studentId)));
      }
    },
  );

  test('the live counters match the final state of the generated histories', async () => {
    for (const { roomId } of rooms) {
      const own = visits.filter((visit) => visit.roomId === roomId && !visit.voided);
      expect(await api.read(`/analytics/rooms/${roomId}`)).toMatchObject({
        visits: own.length,
        occupancy: own.filter((visit) => visit.checkedOutAt === null).length,
      });
    }
  });
}
