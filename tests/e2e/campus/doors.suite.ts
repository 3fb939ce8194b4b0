import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { tally, times } from '../support/eventually.js';
import { hoursAgo, refusal, scanned, upload } from './support.js';

const byBadge = ({ code }) => ({ identificationMethod: 'QR_CODE', identificationValue: code });

export function doors(catraca) {
  const { api } = catraca;

  test('a badge admits its student until it is replaced or revoked', async () => {
    const [room, [student, other]] = await Promise.all([api.room(), api.students(2)]);
    const path = `/students/${student.id}/badge`;
    const phone = await api.issue('student', { studentId: student.id });
    const scan = (badge) => api.post('/checkin', { roomId: room.id, ...byBadge(badge) });
    const first = await api.ok('POST', path);
    expect(first.svg).toMatch(/^<svg/);
    expect(await phone.read(path)).toEqual(first);
    expect((await phone.get(`/students/${other.id}/badge`)).status).toBe(403);
    expect((await scan(first)).body.student).toEqual({ id: student.id });
    expect(await scan({ code: first.code.replace(student.id, other.id) })).toMatchObject(
      refusal(404, 'student_not_found'),
    );

    const second = await api.ok('POST', path);
    expect(await scan(first)).toMatchObject(refusal(403, 'badge_revoked'));
    expect((await api.post('/checkin/checkout', byBadge(second))).status).toBe(200);
    await api.delete(path);
    expect(await scan(second)).toMatchObject(refusal(403, 'badge_revoked'));
    expect(await api.get(path)).toMatchObject(refusal(404, 'badge_not_found'));
    expect(
      await upload(api, { ...scanned('in', room, student, hoursAgo(30)), ...byBadge(second) }),
    ).toMatchObject([{ status: 'recorded', flags: ['offline', 'badge_revoked'] }]);
    expect(await api.read(`/students/${student.id}`)).toEqual(student);
  });

  test('the code on show at a door admits, and a photo of it expires', async () => {
    const [room, other, student] = await Promise.all([api.room(), api.room(), api.student()]);
    const [kiosk, phone] = await Promise.all([
      api.issue('kiosk', { roomId: room.id }),
      api.issue('student', { studentId: student.id }),
    ]);
    expect(await phone.post('/checkin', { roomId: room.id })).toMatchObject(
      refusal(403, 'door_code_required'),
    );
    expect((await phone.get(`/rooms/${room.id}/door-code`)).status).toBe(403);
    expect((await kiosk.get(`/rooms/${other.id}/door-code`)).status).toBe(403);

    let photo, scan, reply;
    do {
      photo = await kiosk.read(`/rooms/${room.id}/door-code`);
      // At the very end of its time on show.
      await sleep(photo.refreshInMs);
      scan = { doorCode: photo.code, idempotencyKey: 'door' };
      reply = await phone.post('/checkin', scan);
    } while (
      reply.body.reason === 'door_code_expired' &&
      Date.now() >= Date.parse(photo.expiresAt)
    );
    expect(reply).toMatchObject({
      status: 201,
      body: { room: { id: room.id }, student: { id: student.id } },
    });
    expect((await kiosk.read(`/rooms/${room.id}/door-code`)).code).not.toBe(photo.code);

    await sleep(Math.max(0, Date.parse(photo.expiresAt) + 5 - Date.now()));
    expect(await phone.post('/checkin', { doorCode: photo.code })).toMatchObject(
      refusal(403, 'door_code_expired'),
    );
    expect((await phone.post('/checkin', scan)).text).toBe(reply.text);
    const moved = { doorCode: photo.code.replace(room.id, other.id) };
    expect(await phone.post('/checkin', moved)).toMatchObject(refusal(403, 'door_code_invalid'));
  });

  test('refused scans are logged, without what was scanned', async () => {
    const [room, [inside, outside]] = await Promise.all([api.room(1), api.students(2)]);
    const kiosk = await api.issue('kiosk', { roomId: room.id });
    await kiosk.checkIn(room, inside);
    await kiosk.checkIn(room, outside);
    await kiosk.checkIn(room, { matricula: 'mistyped-7' });
    await kiosk.checkOut(outside);

    const log = await api.all(`/refusals?roomId=${room.id}`, 2);
    const at = { credentialId: kiosk.id, method: 'MATRICULA' };
    expect(log.toSorted((a, b) => a.reason.localeCompare(b.reason))).toMatchObject([
      { ...at, reason: 'capacity_exceeded', direction: 'in', studentId: outside.id },
      { ...at, reason: 'not_checked_in', direction: 'out', studentId: outside.id },
      { ...at, reason: 'student_not_found', direction: 'in', studentId: null },
    ]);
    expect(log.map(({ refusedAt }) => refusedAt)).toEqual(
      log
        .map(({ refusedAt }) => refusedAt)
        .sort()
        .reverse(),
    );
    expect(JSON.stringify(log)).not.toContain('mistyped');
    expect(
      await api.all(`/refusals?studentId=${outside.id}&reason=capacity_exceeded`),
    ).toHaveLength(1);
  });

  test('a kiosk gets 20 wrong guesses a minute, and its card reader goes on working', async () => {
    const [room, student] = await Promise.all([api.room(), api.student({ card: randomUUID() })]);
    const [kiosk, neighbour] = await times(2, () => api.issue('kiosk', { roomId: room.id }));
    const guesses = await times(60, (n) =>
      n % 2
        ? kiosk.checkIn(room, { matricula: `guess-${n}` })
        : kiosk.checkOut({ matricula: `guess-${n}` }),
    );
    expect(tally(guesses)).toEqual({ student_not_found: 20, too_many_guesses: 40 });
    const right = await kiosk.checkIn(room, student);
    expect([right.status, right.headers.get('retry-after')]).toEqual([429, '60']);

    const card = { identificationMethod: 'CARD', identificationValue: student.card };
    expect((await kiosk.checkIn(room, student, card)).status).toBe(201);
    expect((await neighbour.checkOut(student)).status).toBe(200);
    await catraca.sql(
      'checkin',
      'UPDATE checkin_refusals SET refusedAt = refusedAt - 60000 WHERE credentialId = ?',
      [kiosk.id],
    );
    expect((await kiosk.checkIn(room, student)).status).toBe(201);
  });

  test('offline uploads have a limit on wrong guesses too', async () => {
    const room = await api.room();
    const kiosk = await api.issue('kiosk', { roomId: room.id });
    const guess = (n) => scanned('in', room, { matricula: `guess-${n}` }, hoursAgo(1));
    const results = await upload(kiosk, ...(await times(1000, guess)));
    expect(results.filter(({ reason }) => reason === 'student_not_found')).toHaveLength(1000);
    // Two of a thousand short hashes may be equal, and then count as one.
    await kiosk.post('/checkin/offline', { scans: await times(25, (n) => guess(1000 + n)) });
    expect(await kiosk.post('/checkin/offline', { scans: [guess(0)] })).toMatchObject(
      refusal(429, 'too_many_guesses'),
    );
  });

  test('the evacuation list names everyone who is in the building now', async () => {
    const [hall, lab, annex] = await Promise.all([
      api.room(200, { code: 'E-10', building: 'Prédio E' }),
      api.room(5, { code: 'E-2', building: 'predio e' }),
      api.room(5, { building: 'Anexo' }),
      api.room(5, { building: 'Prédio E' }),
    ]);
    const [[left, moved, ...crowd], formula] = await Promise.all([
      api.students(112),
      api.student({ name: '=1+1' }),
    ]);
    await Promise.all([left, moved, ...crowd].map((it) => api.checkIn(hall, it)));
    await Promise.all([api.checkOut(left), api.checkIn(annex, moved), api.checkIn(lab, formula)]);

    const { items, nextCursor } = await api.read('/evacuation?building=PREDIO E');
    expect(items[0]).toMatchObject({ room: 'E-2', name: '=1+1', matricula: formula.matricula });
    expect(items.map(({ studentId }) => studentId).sort()).toEqual(
      [formula, ...crowd].map(({ id }) => id).sort(),
    );
    expect(nextCursor).toBeNull();
    expect((await api.read('/evacuation')).items).toContainEqual(
      expect.objectContaining({ studentId: moved.id }),
    );
    expect((await api.get('/evacuation?building=Prédio E&format=csv')).text).toContain(
      "Prédio E,E-2,'=1+1,",
    );
    expect(await api.get('/evacuation?building=Prédio Z')).toMatchObject(
      refusal(404, 'building_not_found'),
    );
  });
}
