import { randomUUID } from 'node:crypto';
import {
  hoursAgo,
  idsOf,
  openBetween,
  refusal,
  scanned,
  spansOf,
  upload,
  usageReaches,
  visitsOf,
} from '../campus/support.js';
import { tally, times } from '../support/eventually.js';

export function seats({ api }) {
  const enteredAt = (room, students, hours) =>
    upload(api, ...students.map((it) => scanned('in', room, it, hoursAgo(hours))));

  test('a new room asks for its door code, and only a classroom gives seats away', async () => {
    const [classroom, lab, kept, student] = await Promise.all([
      api.room(),
      api.room(5, { type: 'LABORATORY' }),
      api.room(5, { seatHoldMinutes: null }),
      api.student(),
    ]);
    expect([classroom, lab, kept]).toMatchObject(
      [45, null, null].map((seatHoldMinutes) => ({ seatHoldMinutes, typicalStayMinutes: 120 })),
    );
    const phone = await api.issue('student', { studentId: student.id });
    expect(await phone.post('/checkin', { roomId: lab.id })).toMatchObject(
      refusal(403, 'door_code_required'),
    );
    expect((await api.patch(`/rooms/${lab.id}`, 1, { seatHoldMinutes: 0 })).status).toBe(400);
  });

  test('the next class gets the seats of those who forgot to scan out, up to the capacity', async () => {
    const building = randomUUID();
    const [room, forgot, next] = await Promise.all([
      api.room(40, { building }),
      api.students(30),
      api.students(45),
    ]);
    await enteredAt(room, forgot, 2);
    expect(tally(await Promise.all(next.map((it) => api.checkIn(room, it))))).toEqual({
      201: 40,
      capacity_exceeded: 5,
    });
    await api.expectRoom(room, 40, 70);
    expect(await visitsOf(api, forgot[0])).toMatchObject([{ closedBy: 'displaced' }]);

    const { items, mayBeInside } = await api.read(`/evacuation?building=${building}`);
    expect(items).toHaveLength(40);
    expect(idsOf(mayBeInside)).toEqual(idsOf(forgot));
    expect(mayBeInside[0]).toMatchObject({ room: room.code, lastSeenAt: hoursAgo(2) });
    const { text } = await api.get(`/evacuation?building=${building}&format=csv`);
    expect(text.match(/,may_be_inside/g)).toHaveLength(30);

    // One was there after all, and another turns up elsewhere.
    expect((await api.checkOut(forgot[0])).status).toBe(200);
    await api.checkIn(await api.room(), forgot[1]);
    expect(idsOf((await api.read(`/evacuation?building=${building}`)).mayBeInside)).toEqual(
      idsOf(forgot.slice(2)),
    );
    await api.expectRoom(room, 40, 70);
  });

  test('renewals that race with newcomers leave the room exactly full', async () => {
    const [room, sitting, next] = await Promise.all([
      api.room(12),
      api.students(12),
      api.students(12),
    ]);
    await enteredAt(room, sitting, 2);
    const replies = await Promise.all(
      sitting.flatMap((it, n) => [api.checkIn(room, next[n]), api.checkIn(room, it)]),
    );
    const admitted = replies.filter(({ body }) => body.success).map(({ body }) => body.student);
    expect(idsOf(await api.all(`/rooms/${room.id}/occupants`))).toEqual(idsOf(admitted));
    expect(tally(replies).capacity_exceeded).toBe(12);
    expect((await api.read(`/rooms/${room.id}`)).occupancy).toBe(12);
  });

  test('scanning in again keeps the seat, and a renewal that is uploaded late undoes a displacement', async () => {
    const [room, [ana, bia, caio, davi]] = await Promise.all([api.room(2), api.students(4)]);
    await enteredAt(room, [ana], 3);
    await enteredAt(room, [bia], 2);
    expect((await api.checkIn(room, ana)).status).toBe(200);
    expect((await api.checkIn(room, caio)).status).toBe(201);
    expect(await api.checkIn(room, davi)).toMatchObject(refusal(409, 'capacity_exceeded'));
    const [renewed] = await visitsOf(api, ana);
    expect(renewed).toMatchObject({ checkedInAt: hoursAgo(3), checkedOutAt: null });
    expect(renewed.lastSeenAt >= hoursAgo(0)).toBe(true);
    expect(await visitsOf(api, bia)).toMatchObject([{ closedBy: 'displaced' }]);

    await upload(api, scanned('in', room, bia, new Date(Date.now() - 60_000).toISOString()));
    expect(await visitsOf(api, bia)).toMatchObject([{ checkedOutAt: null }]);
    await api.expectRoom(room, 3, 3);
  });

  test('a correction decides again who was displaced', async () => {
    const [room, [ana, bia]] = await Promise.all([api.room(1), api.students(2)]);
    await enteredAt(room, [ana], 2);
    const { checkInId } = (await api.checkIn(room, bia)).body;
    await api.ok('POST', `/visits/${checkInId}/void`, { reason: 'The wrong card' });
    expect(await spansOf(api, ana)).toEqual([[room.id, hoursAgo(2), null, null]]);

    const added = { studentId: bia.id, roomId: room.id, checkedInAt: hoursAgo(4), reason: 'Seen' };
    expect(await api.ok('POST', '/visits', added)).toMatchObject({
      checkedOutAt: hoursAgo(2),
      closedBy: 'displaced',
    });
    await api.expectRoom(room, 1, 2);
  });

  test('after closing time people may be inside, and a check-out is the real end', async () => {
    const building = randomUUID();
    const [room, [ana, bia, gone]] = await Promise.all([
      api.room(5, { building, ...openBetween(hoursAgo(14), hoursAgo(0.25)) }),
      api.students(3),
    ]);
    await enteredAt(room, [ana, bia], 4);
    await enteredAt(room, [gone], 12.5);
    const lists = async () => {
      const { items, mayBeInside } = await api.read(`/evacuation?building=${building}`);
      return [idsOf(items), idsOf(mayBeInside)];
    };
    expect(await lists()).toEqual([[], idsOf([ana, bia])]);

    const { status, body } = await api.checkOut(ana);
    expect(status).toBe(200);
    expect(await spansOf(api, ana)).toEqual([[room.id, hoursAgo(4), body.timestamp, 'checkout']]);
    for (const student of [ana, gone])
      expect(await api.checkOut(student)).toMatchObject(refusal(409, 'not_checked_in'));
    expect(await lists()).toEqual([[], [bia.id]]);
    await api.expectRoom(room, 0, 3);
    const seen = (Date.parse(body.timestamp) - Date.parse(hoursAgo(4))) / 3_600_000;
    await usageReaches(
      api,
      { building },
      { total: { seatHours: expect.closeTo(seen + 4, 3), estimatedSeatHours: 4 } },
    );
  });

  test('emptying a room ends its visits, also those that are uploaded afterwards', async () => {
    const [room, [ana, bia, caio], staff] = await Promise.all([
      api.room(),
      api.students(3),
      api.issue('staff'),
    ]);
    await api.checkIn(room, ana);
    expect(await staff.ok('POST', `/rooms/${room.id}/empty`)).toEqual({ ended: 1 });
    await enteredAt(room, [bia], 1);
    expect((await api.checkIn(room, caio)).status).toBe(201);
    const [[first], [second]] = await Promise.all([ana, bia].map((it) => visitsOf(api, it)));
    expect([first, second]).toMatchObject(
      Array(2).fill({ closedBy: 'emptied', checkedOutAt: first.checkedOutAt }),
    );
    await api.expectRoom(room, 1, 3);
    expect(await api.post('/rooms/nowhere/empty')).toMatchObject(refusal(404, 'room_not_found'));
  });

  test('a check-out from one room does not end the visit to another', async () => {
    const [[left, entered], ana] = await Promise.all([times(2, () => api.room()), api.student()]);
    await api.checkIn(left, ana);
    await api.checkIn(entered, ana);
    expect(await api.checkOut(ana, { roomId: left.id })).toMatchObject(
      refusal(409, 'not_checked_in'),
    );
    const kiosk = await api.issue('kiosk', { roomId: left.id });
    expect(await kiosk.checkOut(ana, { roomId: entered.id })).toMatchObject(
      refusal(403, 'forbidden'),
    );
    await api.expectRoom(entered, 1, 1);
    expect((await api.checkOut(ana, { roomId: entered.id })).status).toBe(200);
  });
}
