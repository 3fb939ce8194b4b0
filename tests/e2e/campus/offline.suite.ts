import { times } from '../support/eventually.js';
import { hoursAgo, openBetween, refusal, scanned, spansOf, upload, visitsOf } from './support.js';

export function offline({ api }) {
  test('scans give the same visits in any order, and count once', async () => {
    const [a, b] = await times(2, () => api.room());
    const day = [
      ['in', a, 40],
      ['in', a, 39],
      ['in', b, 38],
      ['out', b, 37],
      ['in', a, 30],
      ['in', a, 17],
      ['out', a, 16],
      ['in', b, 2],
    ];
    const orders = [
      [0, 1, 2, 3, 4, 5, 6, 7],
      [7, 6, 5, 4, 3, 2, 1, 0],
      [6, 1, 3, 7, 4, 0, 5, 2],
    ];
    const students = await api.students(orders.length + 1);
    const scansOf = (student) =>
      day.map(([direction, room, ago]) => scanned(direction, room, student, hoursAgo(ago)));
    await times(orders.length, async (n) => {
      const scans = scansOf(students[n]);
      for (const index of orders[n]) await upload(api, scans[index]);
    });
    const scans = scansOf(students.at(-1)).reverse();
    const results = (await times(4, () => upload(api, ...scans, scans[0]))).flat();
    expect(results.filter(({ status }) => status === 'recorded')).toHaveLength(8);
    expect(results.filter(({ status }) => status === 'duplicate')).toHaveLength(28);

    for (const student of students) {
      expect(await spansOf(api, student)).toEqual([
        [a.id, hoursAgo(40), hoursAgo(38), 'move'],
        [b.id, hoursAgo(38), hoursAgo(37), 'checkout'],
        [a.id, hoursAgo(30), hoursAgo(18), 'max_stay'],
        [a.id, hoursAgo(17), hoursAgo(16), 'checkout'],
        [b.id, hoursAgo(2), null, null],
      ]);
    }
    await api.expectRoom(a, 0, 12);
    await api.expectRoom(b, 4, 8);
  });

  test('uploaded and live scans make one history, and share idempotency keys', async () => {
    const [[a, b], [student, leaver]] = await Promise.all([
      times(2, () => api.room()),
      api.students(2),
    ]);
    const unanswered = scanned('in', a, student, hoursAgo(0));
    const { body: live } = await api.checkIn(a, student, {
      idempotencyKey: unanswered.idempotencyKey,
    });
    const earlier = scanned('in', b, student, hoursAgo(1));
    const [repeated, recorded, misused] = await upload(api, unanswered, earlier, {
      ...unanswered,
      roomId: b.id,
    });
    expect(repeated).toMatchObject({ status: 'duplicate', checkInId: live.checkInId });
    expect(misused).toMatchObject({ status: 'rejected', reason: 'idempotency_key_reused' });
    expect(
      (await api.checkIn(b, student, { idempotencyKey: earlier.idempotencyKey })).body.checkInId,
    ).toBe(recorded.checkInId);
    expect(await spansOf(api, student)).toEqual([
      [b.id, hoursAgo(1), live.timestamp, 'move'],
      [a.id, live.timestamp, null, null],
    ]);

    expect(await api.checkOut(leaver)).toMatchObject(refusal(409, 'not_checked_in'));
    await upload(api, scanned('in', a, leaver, hoursAgo(1)));
    expect(await visitsOf(api, leaver)).toMatchObject([{ closedBy: 'checkout' }]);
    await api.expectRoom(a, 1, 2);
  });

  test('what the live door would have refused is recorded and flagged', async () => {
    const [small, shut, [first, second, third, late, gone, early]] = await Promise.all([
      api.room(1, { seatHoldMinutes: null }),
      api.room(5, openBetween(hoursAgo(3), hoursAgo(-3))),
      api.students(6),
    ]);
    await api.patch(`/students/${gone.id}`, 1, { active: false });
    const results = await upload(
      api,
      scanned('in', small, third, hoursAgo(3)),
      scanned('in', small, second, hoursAgo(5)),
      scanned('in', small, first, hoursAgo(6)),
      ...[first, second].map((it) => scanned('out', small, it, hoursAgo(4))),
      scanned('in', shut, gone, hoursAgo(2)),
      scanned('in', shut, early, hoursAgo(4)),
    );
    results.push(...(await upload(api, scanned('in', small, late, hoursAgo(1)))));
    expect(results.map(({ flags }) => flags.slice(1).join())).toEqual([
      '',
      'capacity_exceeded',
      '',
      '',
      '',
      'student_inactive',
      'room_closed',
      'capacity_exceeded',
    ]);
    expect(await visitsOf(api, late)).toMatchObject([{ flags: ['offline', 'capacity_exceeded'] }]);
    await api.expectRoom(small, 2, 4);
    await api.checkOut(third);
    expect(await api.checkIn(small, first)).toMatchObject(refusal(409, 'capacity_exceeded'));
  });

  test('a bad scan is rejected, and the rest of its upload is recorded', async () => {
    const [room, other, student] = await Promise.all([api.room(), api.room(), api.student()]);
    const kiosk = await api.issue('kiosk', { roomId: room.id });
    const at = (time) => scanned('in', room, student, time);
    const good = { ...at(hoursAgo(89 * 24)), roomId: undefined };
    const results = await upload(
      kiosk,
      at(hoursAgo(-2)),
      at(hoursAgo(91 * 24)),
      at('1970-01-01T00:00:00Z'),
      at('2026-02-30T10:00:00Z'),
      at(hoursAgo(1).slice(0, -1)),
      null,
      scanned('in', other, student, hoursAgo(1)),
      scanned('in', room, { matricula: 'nobody' }, hoursAgo(1)),
      good,
    );
    expect(results.map(({ reason, status }) => reason ?? status)).toEqual([
      'scan_in_future',
      'scan_too_old',
      'scan_too_old',
      'invalid_request',
      'invalid_request',
      'invalid_request',
      'forbidden',
      'student_not_found',
      'recorded',
    ]);
    expect(results[4].message).toContain('scannedAt: must be a time with its zone');
    expect(results[0]).toMatchObject({ code: 'scan_in_future', params: {} });
    expect(results.at(-1).idempotencyKey).toBe(good.idempotencyKey);
    expect(await upload(api, scanned('in', { id: 'nowhere' }, student, hoursAgo(1)))).toMatchObject(
      [{ reason: 'room_not_found' }],
    );
    expect((await api.post('/checkin/offline', { scans: Array(1001).fill(good) })).status).toBe(
      400,
    );
    await api.expectRoom(room, 0, 1);
  });

  test('uploads that race with live scans leave the counters exact', async () => {
    const [rooms, students] = await Promise.all([times(3, () => api.room(100)), api.students(40)]);
    const backlog = (n) =>
      students.flatMap((it) => [
        scanned('in', rooms[n], it, hoursAgo(9 - 2 * n)),
        scanned('out', rooms[n], it, hoursAgo(8 - 2 * n)),
      ]);
    const [replies] = await Promise.all([
      Promise.all(students.map((it) => api.checkIn(rooms[2], it))),
      times(2, (n) => upload(api, ...backlog(n))),
    ]);
    expect(replies.filter(({ status }) => status !== 201)).toEqual([]);
    for (const [n, room] of rooms.entries()) await api.expectRoom(room, n === 2 ? 40 : 0, 40);
  });
}
