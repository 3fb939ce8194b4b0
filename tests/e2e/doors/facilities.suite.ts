import { randomUUID } from 'node:crypto';
import { WEEKDAYS } from '@catraca/events';
import { hoursAgo, scanned, upload, usageReaches } from '../campus/support.js';
import { eventually } from '../support/eventually.js';
import { addClass, editMeeting } from '../timetable/support.js';

export const [DAY, NEXT_DAY] = [120, 96].map((hours) => hoursAgo(hours).slice(0, 10));
const at = (time, date = DAY) => `${date}T${time}:00.000Z`;

/**
 * Two days of a building whose rooms open from 08:00 to 18:00. In the hall, two people come to
 * Maths and never scan out, nobody comes to Law on either day, and someone studies in the afternoon.
 */
export async function bookBuilding(api, building = randomUUID()) {
  const openingHours = [{ days: WEEKDAYS, opens: '08:00', closes: '18:00' }];
  const add = (name, capacity, more) =>
    api.room(capacity, {
      code: `${name} ${building}`,
      building,
      timeZone: 'UTC',
      openingHours,
      ...more,
    });
  const [hall, busy, small] = [await add('Hall', 40), await add('Busy', 2), await add('Small', 3)];
  await add('Tiny', 1);
  await add('Lab', 2, { type: 'LABORATORY' });
  await addClass(api, hall, [[at('08:00'), at('11:00')]], { name: 'Maths' });
  const lessons = [DAY, NEXT_DAY].map((date) => [at('11:00', date), at('12:00', date)]);
  const law = await addClass(api, hall, lessons, { name: 'Law' });
  await addClass(api, busy, [[at('10:30'), at('11:30')]], { name: 'Art' });
  const [ana, bia] = await api.students(2);
  await upload(
    api,
    ...[ana, bia].map((it) => scanned('in', hall, it, at('08:00'))),
    scanned('in', hall, ana, at('14:00')),
    scanned('out', hall, ana, at('15:30')),
  );
  const query = `building=${building}&from=${DAY}&to=${NEXT_DAY}`;
  await api.expectAnalytics(hall, { visits: 3, occupancy: 0 });
  await eventually(async () => {
    const { items } = await api.read(`/analytics/facilities/empty?${query}`);
    expect(items.map(({ className }) => className)).toEqual(['Law', 'Law', 'Art']);
    const smaller = await api.read(`/analytics/facilities/smaller-rooms?${query}`);
    expect(smaller.items).toMatchObject([{ className: 'Maths', smallerCode: small.code }]);
  });
  return { building, hall, small, law, query };
}

export function facilities({ api }) {
  let building, hall, small, law, query;
  beforeAll(async () => ({ building, hall, small, law, query } = await bookBuilding(api)));
  const rowsOf = async (route, reader = api, filter = query) =>
    (await reader.read(`/analytics/facilities${route}?${filter}`)).items;

  test('a viewer sees the timetable beside the use, as it is worked out by hand', async () => {
    const viewer = await api.issue('viewer');
    expect((await rowsOf('', viewer))[0]).toEqual({
      ...{ roomId: hall.id, code: hall.code, building, type: 'CLASSROOM', capacity: 40 },
      ...{ openHours: 20, bookedHours: 5, usedHours: 4.5, unbookedHours: 1.5 },
      ...{ meetings: 3, emptyMeetings: 2, unconfirmedMeetings: 1, emptyHours: 2 },
      ...{ unobservedMeetings: 0, averageEnrolled: null, averagePresent: 2 },
    });
    expect(await rowsOf('/empty', viewer)).toMatchObject([
      { class: law.code, startsAt: at('11:00', NEXT_DAY), confirmed: false },
      { class: law.code, startsAt: at('11:00'), confirmed: true },
      { className: 'Art', confirmed: false },
    ]);
    expect(await rowsOf('/unbooked', viewer)).toMatchObject([
      { roomId: hall.id, startsAt: at('14:00'), endsAt: at('15:30'), hours: 1.5, peak: 1 },
    ]);
    // One room is too small, one is a laboratory, and one is booked.
    expect(await rowsOf('/smaller-rooms', viewer)).toMatchObject([
      { className: 'Maths', peak: 2, capacity: 40, smallerRoomId: small.id, smallerCapacity: 3 },
    ]);
    const { text } = await viewer.get(`/analytics/facilities/empty?${query}&format=csv`);
    expect(text).toContain(`,${law.code},Law,0,true\r\n`);
    const workbook = await viewer.get(`/analytics/facilities?${query}&format=xlsx`);
    expect([workbook.status, workbook.text.slice(0, 2)]).toEqual([200, 'PK']);
    expect((await viewer.get('/analytics/facilities?from=2020-01-01')).status).toBe(400);
  });

  test('a timetable imported late revises the estimates, and finds nothing empty before the first scan', async () => {
    const room = await api.room(5, { building: randomUUID(), timeZone: 'UTC' });
    const ana = await api.student();
    await upload(api, scanned('in', room, ana, at('08:00', NEXT_DAY)));
    const days = { roomId: room.id, from: DAY, to: NEXT_DAY };
    await usageReaches(api, days, { total: { seatHours: 2 } });

    const onBothDays = (starts, ends) =>
      [DAY, NEXT_DAY].map((it) => [at(starts, it), at(ends, it)]);
    const maths = await addClass(api, room, onBothDays('08:00', '09:00'));
    await addClass(api, room, onBothDays('09:00', '10:00'), { name: 'Law' });
    const filter = new URLSearchParams(days);
    await eventually(async () =>
      expect(await rowsOf('', api, filter)).toMatchObject([
        { meetings: 2, unobservedMeetings: 2, emptyMeetings: 1, usedHours: 1 },
      ]),
    );
    expect(await rowsOf('/empty', api, filter)).toMatchObject([
      { className: 'Law', startsAt: at('09:00', NEXT_DAY) },
    ]);
    expect((await api.read(`/analytics/students/${ana.id}?${filter}`)).total.seatHours).toBe(1);

    await editMeeting(api, maths.meetings[1], { cancelled: true });
    await usageReaches(api, days, { total: { seatHours: 2 } });
  });

  test('staff see, and are offered, only the rooms of their buildings', async () => {
    const other = await api.room(2, { building: randomUUID() });
    await api.expectAnalytics(other, { visits: 0 });
    const clerk = await api.issue('staff', { buildings: [other.building] });
    const days = `from=${DAY}&to=${NEXT_DAY}`;
    expect(await rowsOf('', clerk, days)).toMatchObject([{ roomId: other.id }]);
    for (const route of ['/empty', '/unbooked', '/smaller-rooms'])
      expect(await rowsOf(route, clerk, days)).toEqual([]);
    expect((await clerk.read('/rooms/classes')).items).toEqual([]);
  });

  test('a class counts to its end as an estimate, and closed days are not available', async () => {
    const days = { roomId: hall.id, from: DAY, to: NEXT_DAY };
    const open = { openHours: 20, usedHours: 4.5, seatHours: 7.5, estimatedSeatHours: 6 };
    await usageReaches(api, days, { total: open });
    const { id } = await api.ok('POST', '/closures', {
      from: DAY,
      to: DAY,
      reason: 'Strike',
      building,
    });
    await usageReaches(api, days, { total: { ...open, openHours: 10, usedHours: 0 } });
    await api.ok('DELETE', `/closures/${id}`);
    await usageReaches(api, days, { total: open });

    await editMeeting(api, law.meetings[1], { cancelled: true });
    await eventually(async () =>
      expect(await rowsOf('', api, new URLSearchParams(days))).toMatchObject([
        { meetings: 2, emptyMeetings: 1 },
      ]),
    );
  });
}
