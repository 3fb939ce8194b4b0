import { randomUUID } from 'node:crypto';
import { HOUR_MS } from '@catraca/platform/basics';
import { tally, times } from '../support/eventually.js';
import { age, columnsHolding, hoursAgo, openBetween, refusal, scanned, upload } from './support.js';

const byCard = (card) => ({ identificationMethod: 'CARD', identificationValue: card });

export function kiosks(catraca) {
  const { api } = catraca;
  const cardHolders = (count) => times(count, () => api.student({ card: randomUUID() }));
  const tapIn = (kiosk, room, card) => kiosk.post('/checkin', { roomId: room.id, ...byCard(card) });

  test('one unknown card is one guess, however often and however it is written', async () => {
    const [room, [student, uploaded]] = await Promise.all([api.room(), cardHolders(2)]);
    const kiosk = await api.issue('kiosk', { roomId: room.id });
    const spellings = ['7E:57:CA:2D:99', '7e57ca2d99'];
    const taps = await times(45, (n) => tapIn(kiosk, room, spellings[n % 2]));
    expect(tally(taps)).toEqual({ student_not_found: 45 });
    expect((await tapIn(kiosk, room, student.card)).status).toBe(201);
    const others = await times(25, (n) => tapIn(kiosk, room, `other-${n}`));
    expect(tally(others)).toEqual({ student_not_found: 19, too_many_guesses: 6 });

    const stuck = () => ({ ...scanned('in', room, student, hoursAgo(1)), ...byCard(spellings[0]) });
    await upload(kiosk, ...(await times(1000, stuck)));
    expect(await upload(kiosk, scanned('in', room, uploaded, hoursAgo(1)))).toMatchObject([
      { status: 'recorded' },
    ]);
    expect(await columnsHolding(catraca, 'checkin', [...spellings, '7E57CA2D99'])).toEqual([]);
  });

  test('past the guess limit, those in the room can check out, and all others get the same refusal', async () => {
    const [room, other] = await times(2, () => api.room());
    const [inside, displaced, elsewhere, outside] = await cardHolders(4);
    const kiosk = await api.issue('kiosk', { roomId: room.id });
    await api.checkIn(room, displaced);
    await api.ok('POST', `/rooms/${room.id}/empty`);
    await Promise.all([api.checkIn(room, inside), api.checkIn(other, elsewhere)]);
    await times(20, (n) => tapIn(kiosk, room, `unknown-${n}`));
    const tapOut = (card, more = {}) =>
      kiosk.post('/checkin/checkout', { ...byCard(card), ...more });

    const stopped = await Promise.all([
      tapIn(kiosk, room, inside.card),
      tapOut(inside.card, { studentId: outside.id }),
      ...[elsewhere.card, outside.card, 'unknown-0', 'unknown-99'].map((card) => tapOut(card)),
    ]);
    expect(tally(stopped)).toEqual({ too_many_guesses: 6 });
    expect((await tapOut(inside.card)).status).toBe(200);
    expect((await tapOut(displaced.card)).status).toBe(200);
    expect(await tapOut(inside.card)).toMatchObject(refusal(429, 'too_many_guesses'));
    await api.expectRoom(room, 0, 2);
    await api.expectRoom(other, 1, 1);
  });

  const limitedBy = {
    token: (scope) => api.issue('kiosk', scope),
    async link(scope) {
      const { code } = await api.ok('POST', '/sign-in-links', { role: 'kiosk', ...scope });
      return api.as((await api.as(code).ok('POST', '/sign-in')).token);
    },
  };

  test.each(['token', 'link'])(
    'a %s limits a kiosk to its methods, live and offline',
    async (way) => {
      const [room, [student, late]] = await Promise.all([api.room(), cardHolders(2)]);
      const methods = ['CARD', 'QR_CODE'];
      const kiosk = await limitedBy[way]({ roomId: room.id, methods });
      const me = await kiosk.read('/me');
      expect(me.methods).toEqual(methods);
      expect(await api.all('/tokens?role=kiosk')).toContainEqual(expect.objectContaining(me));

      expect((await tapIn(kiosk, room, student.card)).status).toBe(201);
      const refused = await Promise.all([
        kiosk.checkIn(room, late),
        kiosk.checkIn(room, { matricula: 'nobody' }),
        kiosk.post('/checkin', { roomId: room.id, studentId: late.id }),
        kiosk.checkOut(student),
      ]);
      expect(refused).toMatchObject(Array(4).fill(refusal(403, 'method_not_accepted')));

      const typed = scanned('in', room, late, hoursAgo(1));
      const tapped = { ...scanned('in', room, late, hoursAgo(0.5)), ...byCard(late.card) };
      expect(await upload(kiosk, typed, tapped)).toMatchObject([
        { status: 'rejected', reason: 'method_not_accepted' },
        { status: 'recorded' },
      ]);
      expect(await api.all(`/refusals?roomId=${room.id}`)).toMatchObject([
        { reason: 'method_not_accepted', method: 'MATRICULA', offline: true },
      ]);
      await api.expectRoom(room, 2, 2);
    },
  );

  test('only a kiosk token takes a list of methods, which must not be empty or hold an unknown one', async () => {
    const kiosk = { role: 'kiosk', roomId: (await api.room()).id };
    for (const path of ['/tokens', '/sign-in-links']) {
      for (const grant of [
        { role: 'staff', methods: ['CARD'] },
        { ...kiosk, methods: [] },
        { ...kiosk, methods: ['FACE'] },
      ]) {
        expect(await api.post(path, { name: 'Door', ...grant })).toMatchObject({
          status: 400,
          body: { errors: [{ field: expect.stringMatching(/^methods/) }] },
        });
      }
    }
  });

  test("a room's seats are shown as closed, free, reclaimable or full, as a scan would find them", async () => {
    const [room, lab, shut, afterHours] = await Promise.all([
      api.room(2),
      api.room(1, { type: 'LABORATORY' }),
      api.room(5, { closed: true }),
      api.room(5, openBetween(hoursAgo(3), hoursAgo(2))),
    ]);
    const [ana, rui, eva, newcomer] = await api.students(4);
    const kiosk = await api.issue('kiosk', { roomId: room.id });
    const seats = ({ id }) => api.read(`/rooms/${id}/seats`);
    expect(await kiosk.read(`/rooms/${room.id}/seats`)).toEqual({ state: 'free', free: 2 });
    expect((await kiosk.get(`/rooms/${lab.id}/seats`)).status).toBe(403);
    for (const it of [shut, afterHours])
      expect(await seats(it)).toEqual({ state: 'closed', free: 0 });

    await Promise.all([api.checkIn(room, ana), api.checkIn(room, rui), api.checkIn(lab, eva)]);
    expect(await seats(room)).toEqual({ state: 'full', free: 0 });
    for (const student of [ana, eva]) await age(catraca, student, HOUR_MS);
    expect(await seats(lab)).toEqual({ state: 'full', free: 0 });
    expect(await seats(room)).toEqual({ state: 'reclaimable', free: 0 });

    await api.patch(`/rooms/${room.id}`, 1, { capacity: 1 });
    expect((await seats(room)).state).toBe('full');
    expect(await api.checkIn(room, newcomer)).toMatchObject(refusal(409, 'capacity_exceeded'));
    await age(catraca, rui, HOUR_MS);
    expect((await seats(room)).state).toBe('reclaimable');
    expect((await api.checkIn(room, newcomer)).status).toBe(201);
  });
}
