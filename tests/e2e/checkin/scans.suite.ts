import { randomUUID } from 'node:crypto';
import { byMatricula } from '../support/api.js';

const refusal = (status, reason) => ({ status, body: { success: false, reason } });

export function scans(catraca) {
  const { api } = catraca;

  test('a visit is opened, closed and kept', async () => {
    const [room, student] = await Promise.all([api.room(), api.student()]);
    const entered = await api.checkIn(room, student);
    expect(entered).toMatchObject({
      status: 201,
      body: {
        success: true,
        code: 'checked_in',
        room: { id: room.id },
        student: { id: student.id },
      },
    });
    const { checkInId, timestamp } = entered.body;
    expect(Math.abs(Date.parse(timestamp) - Date.now())).toBeLessThan(600_000);
    expect(await api.checkIn(room, student)).toMatchObject({
      status: 200,
      body: { checkInId, timestamp },
    });

    const left = await api.checkOut(student);
    expect(left).toMatchObject({ status: 200, body: { success: true, checkInId } });
    expect(await api.checkOut(student)).toMatchObject(refusal(409, 'not_checked_in'));
    expect(await api.all(`/checkin/history/${student.id}`)).toMatchObject([
      {
        id: checkInId,
        roomId: room.id,
        checkedInAt: timestamp,
        checkedOutAt: left.body.timestamp,
        closedBy: 'checkout',
      },
    ]);
    await api.expectRoom(room, 0, 1);
  });

  test('a change of identifier holds at once, even at a door that has seen the old one', async () => {
    const [card, room] = [randomUUID(), await api.room()];
    const [former, next] = [await api.student({ card }), await api.student()];
    const door = api.at(catraca.of('checkin')[0]);
    const scan = () =>
      door.post('/checkin', {
        roomId: room.id,
        identificationMethod: 'CARD',
        identificationValue: card,
      });
    expect((await scan()).body.student).toEqual({ id: former.id });

    await api.patch(`/students/${former.id}`, 1, { card: null });
    await api.patch(`/students/${next.id}`, 1, { card });
    expect(await scan()).toMatchObject({ status: 201, body: { student: { id: next.id } } });

    await door.checkOut(next);
    await api.ok('DELETE', `/students/${next.id}`);
    expect(await scan()).toMatchObject(refusal(404, 'student_not_found'));
    const namesake = await api.student({ matricula: next.matricula });
    expect((await door.checkIn(room, next)).body.student).toEqual({ id: namesake.id });
    await api.expectRoom(room, 2, 3);
  });

  test('a repeated scan writes to its receipt, so that its reply waits until the first is on disk', async () => {
    const [room, student] = await Promise.all([api.room(), api.student()]);
    const scan = () => api.checkIn(room, student, { idempotencyKey: student.id });
    const { checkInId, timestamp } = (await scan()).body;
    expect((await scan()).body.checkInId).toBe(checkInId);
    const sql = 'SELECT createdAt FROM checkin_receipts WHERE reply LIKE ?';
    const [{ createdAt }] = await catraca.sql('checkin', sql, [`%${checkInId}%`]);
    expect(Number(createdAt)).toBe(Date.parse(timestamp) + 1);
  });

  test('a move is one step, and a full room leaves the student where they were', async () => {
    const [first, second, full] = await Promise.all([api.room(1), api.room(1), api.room(1)]);
    const [student, other] = await api.students(2);
    await api.checkIn(full, other);
    await api.checkIn(first, student);
    expect(await api.checkIn(full, student)).toMatchObject(refusal(409, 'capacity_exceeded'));
    await api.expectRoom(first, 1, 1);

    expect((await api.checkIn(second, student)).status).toBe(201);
    const [latest, earlier] = await api.all(`/checkin/history/${student.id}`, 1);
    expect(latest).toMatchObject({ roomId: second.id, checkedOutAt: null });
    expect(earlier).toMatchObject({
      roomId: first.id,
      checkedOutAt: latest.checkedInAt,
      closedBy: 'move',
    });
    expect((await api.checkIn(first, other)).status).toBe(201);
  });

  test('every way of naming a student finds them', async () => {
    const room = await api.room();
    const student = await api.student({ cpf: '012.345.678-90', card: '00AB12' });
    expect(student.cpf).toBe('01234567890');
    const scan = (fields) => api.post('/checkin', { roomId: room.id, ...fields });
    const by = (identificationMethod, identificationValue) => ({
      identificationMethod,
      identificationValue,
    });
    for (const fields of [
      by('CPF', '01234567890'),
      by('CPF', '012.345.678-90'),
      by('CARD', '00AB12\r\n'),
      by('CARD', '00:ab:12'),
      { studentId: student.id },
      { studentId: student.id, ...byMatricula(student) },
    ]) {
      expect((await scan(fields)).body.student).toEqual({ id: student.id });
    }
    expect(await scan(by('CARD', '0AB12'))).toMatchObject(refusal(404, 'student_not_found'));
    const stranger = { studentId: (await api.student()).id, ...byMatricula(student) };
    expect(await scan(stranger)).toMatchObject(refusal(422, 'identity_mismatch'));
  });

  test('an inactive student may leave but not enter', async () => {
    const [room, student] = await Promise.all([api.room(), api.student()]);
    await api.checkIn(room, student);
    await api.patch(`/students/${student.id}`, 1, { active: false });
    expect((await api.checkOut(student)).status).toBe(200);
    expect(await api.checkIn(room, student)).toMatchObject(refusal(403, 'student_inactive'));
    expect(await api.checkIn({ id: 'nowhere' }, student)).toMatchObject(
      refusal(404, 'room_not_found'),
    );
  });

  test('an idempotency key repeats its first success to the same token, and does not repeat a refusal', async () => {
    const [room, [student, other], staff] = await Promise.all([
      api.room(1),
      api.students(2),
      api.issue('staff'),
    ]);
    const key = { idempotencyKey: randomUUID() };
    await api.checkIn(room, other);
    expect(await api.checkIn(room, student, key)).toMatchObject(refusal(409, 'capacity_exceeded'));
    await api.checkOut(other);
    const first = await api.checkIn(room, student, key);
    expect(first.status).toBe(201);

    expect((await staff.checkOut(student, key)).status).toBe(200);
    await api.patch(`/students/${student.id}`, 1, { active: false });
    const body = { roomId: room.id, ...byMatricula(student) };
    const again = await api.post('/checkin', body, { 'idempotency-key': key.idempotencyKey });
    expect([again.status, again.text]).toEqual([201, first.text]);
    await api.expectRoom(room, 0, 2);
  });

  test('keys that differ in case or in a trailing space are different keys', async () => {
    const [room, students] = await Promise.all([api.room(), api.students(3)]);
    for (const [n, idempotencyKey] of ['key', 'KEY', 'key '].entries()) {
      expect((await api.checkIn(room, students[n], { idempotencyKey })).status).toBe(201);
    }
  });

  test('a room or student with no open visit can be deleted, which frees its identifier and keeps its visits', async () => {
    const [room, student] = await Promise.all([api.room(), api.student()]);
    await api.checkIn(room, student);
    expect(await api.delete(`/rooms/${room.id}`)).toMatchObject(refusal(409, 'room_occupied'));
    expect(await api.delete(`/students/${student.id}`)).toMatchObject(
      refusal(409, 'student_checked_in'),
    );
    await api.checkOut(student);
    expect((await api.delete(`/rooms/${room.id}`, { 'if-match': '"7"' })).status).toBe(412);
    expect((await api.delete(`/rooms/${room.id}`)).status).toBe(204);
    expect((await api.delete(`/students/${student.id}`)).status).toBe(204);

    expect(await api.get(`/rooms/${room.id}`)).toMatchObject(refusal(404, 'room_not_found'));
    expect(await api.all(`/checkin/history/${student.id}`)).toHaveLength(1);
    await api.expectAnalytics(room, { occupancy: 0, visits: 1 });
    expect((await api.room(5, { code: room.code })).id).not.toBe(room.id);
  });

  test('what was acknowledged survives a kill of every process', async () => {
    const [room, students] = await Promise.all([api.room(), api.students(10)]);
    const scanAll = () =>
      Promise.all(students.map((it) => api.checkIn(room, it, { idempotencyKey: it.id })));
    const before = await scanAll();
    await Promise.all(catraca.processes.map((it) => it.restart()));
    expect((await scanAll()).map(({ text }) => text)).toEqual(before.map(({ text }) => text));
    await api.expectRoom(room, 10, 10);
  });
}
