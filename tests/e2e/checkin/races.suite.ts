import { randomUUID } from 'node:crypto';
import { tally, times } from '../support/eventually.js';

export function races(catraca) {
  const { api } = catraca;

  test('200 students at once for 30 seats: exactly 30 are admitted', async () => {
    const [room, students] = await Promise.all([api.room(30), api.students(200)]);
    const replies = await Promise.all(students.map((student) => api.checkIn(room, student)));
    expect(tally(replies)).toEqual({ 201: 30, capacity_exceeded: 170 });

    const admitted = replies.flatMap(({ body }) => body.checkInId ?? []);
    const occupants = await api.all(`/rooms/${room.id}/occupants`, 7);
    expect(occupants.map(({ id }) => id).sort()).toEqual(admitted.sort());
    await api.expectRoom(room, 30, 30);
  });

  test('30 students at once for 30 seats: all are admitted', async () => {
    const [room, students] = await Promise.all([api.room(30), api.students(30)]);
    expect(tally(await Promise.all(students.map((it) => api.checkIn(room, it))))).toEqual({
      201: 30,
    });
    await api.expectRoom(room, 30, 30);
  });

  test('one student into two rooms at once, 100 times: one open visit each time', async () => {
    const [rooms, student] = await Promise.all([times(2, () => api.room()), api.student()]);
    for (let round = 0; round < 100; round += 1) {
      expect(tally(await Promise.all(rooms.map((it) => api.checkIn(it, student))))).toEqual({
        201: 2,
      });
      const { items } = await api.read(`/checkin/history/${student.id}?limit=1000`);
      const open = items.filter(({ checkedOutAt }) => checkedOutAt === null);
      expect(open).toHaveLength(1);
      for (const { id } of rooms) {
        expect((await api.read(`/rooms/${id}`)).occupancy).toBe(id === open[0].roomId ? 1 : 0);
      }
      expect((await api.checkOut(student)).body.checkInId).toBe(open[0].id);
    }
    for (const room of rooms) await api.expectRoom(room, 0, 100);
  });

  test('students swapping rooms in both directions meet no error', async () => {
    const [rooms, students] = await Promise.all([times(2, () => api.room(60)), api.students(60)]);
    for (let round = 0; round < 10; round += 1) {
      const moves = students.map((student, n) => api.checkIn(rooms[(n + round) % 2], student));
      expect(tally(await Promise.all(moves))).toEqual({ 201: 60 });
    }
    for (const room of rooms) await api.expectRoom(room, 30, 300);
  });

  test('one key 20 times at once: one visit and 20 equal replies', async () => {
    const [room, other, student] = await Promise.all([api.room(), api.room(), api.student()]);
    const key = { idempotencyKey: randomUUID() };
    const repeats = () =>
      catraca.metric('checkin', 'checkins_failed_total', { reason: 'duplicate' });
    const performed = () => catraca.metric('checkin', 'checkins_performed_total');
    const before = { performed: await performed(), repeats: await repeats() };

    const replies = await times(20, () => api.checkIn(room, student, key));
    expect(tally(replies)).toEqual({ 201: 20 });
    expect(new Set(replies.map(({ text }) => text)).size).toBe(1);
    expect(await performed()).toBe(before.performed + 1);
    expect(await repeats()).toBe(before.repeats + 19);
    await api.expectRoom(room, 1, 1);

    const misuses = [
      api.checkIn(other, student, key),
      api.checkIn(room, await api.student(), key),
      api.checkOut(student, key),
    ];
    for (const reply of await Promise.all(misuses)) {
      expect(reply).toMatchObject({ status: 422, body: { reason: 'idempotency_key_reused' } });
    }
    await api.expectRoom(room, 1, 1);
  });

  test('one key on 20 different requests at once admits one of them', async () => {
    const [rooms, students] = await Promise.all([times(20, () => api.room()), api.students(20)]);
    const key = { idempotencyKey: randomUUID() };
    const replies = await times(20, (n) => api.checkIn(rooms[n], students[n], key));
    expect(tally(replies)).toEqual({ 201: 1, idempotency_key_reused: 19 });
  });

  test.each([
    ['rooms', () => api.room(), (n) => ({ capacity: 40 + n })],
    ['students', () => api.student(), (n) => ({ name: `Name ${n}` })],
  ])('two edits of %s from one version: one wins, one gets 412', async (kind, create, edit) => {
    for (let round = 0; round < 10; round += 1) {
      const path = `/${kind}/${(await create()).id}`;
      const replies = await times(2, (n) => api.patch(path, 1, edit(n)));
      expect(replies.map(({ status }) => status).sort()).toEqual([200, 412]);
      const winner = replies.findIndex(({ status }) => status === 200);
      expect(await api.read(path)).toMatchObject({ ...edit(winner), version: 2 });
    }
  });

  test("a check-in does not make an administrator's edit stale, nor the edit lose the check-in", async () => {
    const [room, students] = await Promise.all([api.room(50), api.students(21)]);
    await api.checkIn(room, students.pop());
    const [edit] = await Promise.all([
      api.patch(`/rooms/${room.id}`, room.version, { capacity: 60 }),
      ...students.map((student) => api.checkIn(room, student)),
    ]);
    expect(edit).toMatchObject({ status: 200, body: { capacity: 60, version: 2 } });
    await api.expectRoom(room, 21, 21);
    await api.expectAnalytics(room, { capacity: 60 });
  });

  test('one matrícula created 10 times at once makes one student', async () => {
    const matricula = randomUUID();
    const replies = await times(10, () => api.post('/students', { matricula, name: 'Li' }));
    expect(tally(replies)).toEqual({ 201: 1, already_exists: 9 });
  });
}
