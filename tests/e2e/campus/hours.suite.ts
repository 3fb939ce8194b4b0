import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR_MS } from '@catraca/platform/basics';
import { eventually, tally } from '../support/eventually.js';
import {
  age,
  hoursAgo,
  openBetween,
  refusal,
  scanned,
  spansOf,
  upload,
  visitsOf,
  whileDown,
} from './support.js';

export function hours(catraca) {
  const { api } = catraca;

  test('a room admits only in its opening hours, on its own clock', async () => {
    const hours = openBetween(hoursAgo(1), hoursAgo(-2));
    const [here, elsewhere, student] = await Promise.all([
      api.room(5, hours),
      api.room(5, { ...hours, timeZone: 'Asia/Dubai' }),
      api.student(),
    ]);
    expect(await api.checkIn(elsewhere, student)).toMatchObject(refusal(409, 'room_closed'));
    expect((await api.checkIn(here, student)).status).toBe(201);
    await api.patch(`/rooms/${elsewhere.id}`, 1, { openingHours: null });
    expect((await api.checkIn(elsewhere, student)).status).toBe(201);

    const bad = await api.patch(`/rooms/${here.id}`, 1, {
      openingHours: [{ days: ['mon'], opens: '8h', closes: '18:00' }],
    });
    expect(bad.body.errors).toMatchObject([{ field: 'openingHours.0.opens' }]);
  });

  test.each([
    [{ closed: true }, 'room_closed', { closed: false }],
    [{ capacity: 1 }, 'capacity_exceeded', { capacity: 2 }],
  ])('%j evicts nobody and admits nobody', async (change, reason, undo) => {
    const [room, [first, second, third]] = await Promise.all([api.room(3), api.students(3)]);
    await Promise.all([api.checkIn(room, first), api.checkIn(room, second)]);
    expect((await api.patch(`/rooms/${room.id}`, 1, change)).body.occupancy).toBe(2);
    expect(await api.checkIn(room, third)).toMatchObject(refusal(409, reason));
    expect((await api.checkOut(first)).status).toBe(200);
    expect(await api.checkIn(room, third)).toMatchObject(refusal(409, reason));
    await api.patch(`/rooms/${room.id}`, 2, undo);
    expect((await api.checkIn(room, third)).status).toBe(201);
    await api.expectRoom(room, 2, 3);
  });

  test('after 48 hours down, forgotten visits are closed with the time at which they should have ended', async () => {
    const closing = hoursAgo(-3);
    const [always, library, edited, students] = await Promise.all([
      api.room(),
      api.room(5, openBetween(hoursAgo(1), closing)),
      api.room(),
      api.students(3),
    ]);
    const rooms = [always, library, edited];
    await Promise.all(rooms.map((room, n) => api.checkIn(room, students[n])));
    await api.patch(`/rooms/${edited.id}`, 1, openBetween(hoursAgo(1), closing));
    await whileDown(catraca, ['checkin'], async () => {
      for (const student of students) await age(catraca, student, 48 * HOUR_MS);
    });

    await eventually(() => Promise.all(rooms.map((room) => api.expectRoom(room, 0, 1))));
    const [[long], ...atClosing] = await Promise.all(students.map((it) => visitsOf(api, it)));
    expect(long.closedBy).toBe('max_stay');
    expect(Date.parse(long.checkedOutAt) - Date.parse(long.checkedInAt)).toBe(12 * HOUR_MS);
    expect(atClosing).toMatchObject(
      Array(2).fill([{ closedBy: 'closing_time', checkedOutAt: hoursAgo(45) }]),
    );
  });

  test('a seat is free from the moment that its visit should have closed', async () => {
    const [room, [first, second, ...queue]] = await Promise.all([api.room(2), api.students(8)]);
    const dueAt = Date.now() + 500;
    const enteredAt = new Date(dueAt - 12 * HOUR_MS).toISOString();
    await upload(api, ...[first, second].map((it) => scanned('in', room, it, enteredAt)));
    await sleep(Math.max(0, dueAt + 5 - Date.now()));
    expect(tally(await Promise.all(queue.map((it) => api.checkIn(room, it))))).toEqual({
      201: 2,
      capacity_exceeded: 4,
    });
    expect(await spansOf(api, first)).toEqual([
      [room.id, enteredAt, new Date(dueAt).toISOString(), 'max_stay'],
    ]);
    await api.expectRoom(room, 2, 4);
  });

  test('a scan a day and five minutes after the last is a new visit', async () => {
    const [room, student] = await Promise.all([api.room(), api.student()]);
    await upload(api, scanned('in', room, student, hoursAgo(24 + 5 / 60)));
    expect((await api.checkIn(room, student)).status).toBe(201);
    expect((await visitsOf(api, student)).map(({ closedBy }) => closedBy)).toEqual([
      'max_stay',
      null,
    ]);
  });

  test.each(
    [
      null,
      [
        {
          days: ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'],
          opens: '18:00',
          closes: '03:00',
        },
      ],
    ].map((it) => [it]),
  )('22:00 to 02:00 is one visit (%#)', async (openingHours) => {
    const [room, student] = await Promise.all([api.room(5, { openingHours }), api.student()]);
    const [evening, night] = [72, 48].map((ago) => hoursAgo(ago).slice(0, 10));
    await upload(
      api,
      scanned('in', room, student, `${evening}T22:00:00-03:00`),
      scanned('out', room, student, `${night}T02:00:00-03:00`),
    );
    expect(await spansOf(api, student)).toEqual([
      [room.id, `${night}T01:00:00.000Z`, `${night}T05:00:00.000Z`, 'checkout'],
    ]);
  });
}
