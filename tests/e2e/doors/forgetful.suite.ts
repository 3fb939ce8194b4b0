import { randomUUID } from 'node:crypto';
import {
  hoursAgo,
  openBetween,
  refusal,
  scanned,
  spansOf,
  upload,
  visitsOf,
} from '../campus/support.js';
import { eventually, tally, times } from '../support/eventually.js';

const idsOf = (people) => people.map((it) => it.studentId ?? it.id).sort();

export function forgetful({ api }) {
  const enteredAt = (room, students, hours) =>
    upload(api, ...students.map((it) => scanned('in', room, it, hoursAgo(hours))));
  const usageReaches = (query, expected) =>
    eventually(async () =>
      expect(await api.read(`/analytics/utilisation?${new URLSearchParams(query)}`)).toMatchObject(
        expected,
      ),
    );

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

  test('the next class gets the seats of those who forgot, and no more than those', async () => {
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

  test('scans that renew seats may race with those that want them', async () => {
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

  test('scanning in again renews the seat, and a late upload can show that it was never free', async () => {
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

  test("a room's log is the campus's, page by page, however long its visits are", async () => {
    const [room, students] = await Promise.all([api.room(20), api.students(9)]);
    // In hours ago. The longest ends after visits that began later, and three begin together.
    const spans = [
      [900, 899],
      [600, 599],
      [400, 240],
      [300, 299],
      [300, 298],
      [300, 297],
      [2, 1],
      [3],
      [1],
    ];
    for (const [n, span] of spans.entries()) {
      const [checkedInAt, checkedOutAt] = span.map((hours) => hoursAgo(hours));
      const visit = { studentId: students[n].id, roomId: room.id, checkedInAt, checkedOutAt };
      await api.ok('POST', '/visits', { ...visit, reason: 'From the paper list' });
    }
    const moment = encodeURIComponent(hoursAgo(298.5));
    for (const [period, count] of [
      ['', 9],
      [`from=${moment}&to=${moment}`, 3],
      [`to=${moment}`, 6],
    ]) {
      const all = (await api.all(`/visits?${period}`)).filter((it) => it.roomId === room.id);
      expect(all).toHaveLength(count);
      const paged = [];
      for (let cursor = ''; cursor !== null;) {
        const page = await api.read(`/visits?roomId=${room.id}&limit=1&${period}${cursor}`);
        paged.push(...page.items);
        cursor = page.nextCursor && `&cursor=${page.nextCursor}`;
      }
      expect(paged).toEqual(all);
    }
  });

  test('the desk finds whose matrícula or card a text is', async () => {
    const text = randomUUID().slice(0, 8);
    const ana = await api.student({ matricula: text });
    const bia = await api.student({ card: text.toUpperCase() });
    const lookUp = (caller, identificationValue) =>
      caller.post('/students/lookup', { identificationValue });
    expect((await lookUp(await api.issue('staff'), text)).body.items).toMatchObject([
      { id: ana.id, identificationMethod: 'MATRICULA' },
      { id: bia.id, identificationMethod: 'CARD' },
    ]);
    expect((await lookUp(api, `${text}0`)).body.items).toEqual([]);
    expect((await lookUp(await api.issue('viewer'), text)).status).toBe(403);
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

  test('the visits of a room at one moment, or on one of its days, are listed with their students', async () => {
    const [room, other, ana, [bia, caio]] = await Promise.all([
      api.room(5, { timeZone: 'Asia/Tokyo' }),
      api.room(),
      api.student({ name: '=Łucja' }),
      api.students(2),
    ]);
    const date = hoursAgo(72).slice(0, 10);
    const at = (time) => `${date}T${time}:00+09:00`;
    const stay = (where, who, from, to) => [
      scanned('in', where, who, at(from)),
      scanned('out', where, who, at(to)),
    ];
    await upload(
      api,
      ...stay(room, ana, '08:00', '11:00'),
      ...stay(room, bia, '08:00', '10:00'),
      ...stay(other, bia, '10:00', '12:00'),
      ...stay(room, caio, '10:00', '10:30'),
    );
    await api.checkIn(room, caio);
    const path = (query) => `/visits?${new URLSearchParams(query)}`;
    const list = (query) => api.all(path(query), 1);
    const moment = { roomId: room.id, from: at('10:00'), to: at('10:00') };
    expect(await list(moment)).toMatchObject([
      { matricula: caio.matricula },
      { matricula: ana.matricula, name: '=Łucja', room: room.code, closedBy: 'checkout' },
    ]);
    expect(idsOf(await list({ roomId: room.id, from: date, to: date }))).toEqual(
      idsOf([ana, bia, caio]),
    );
    expect(await list({ studentId: bia.id })).toMatchObject([
      { roomId: other.id },
      { roomId: room.id },
    ]);
    const everywhere = await list({ from: at('11:30'), to: at('11:30') });
    expect(everywhere).toContainEqual(expect.objectContaining({ roomId: other.id }));

    const [from, to] = ['08:00', '11:00'].map((time) => new Date(at(time)).toISOString());
    const { text } = await api.get(path({ ...moment, format: 'csv' }));
    expect(text).toContain(
      `${room.code},${ana.matricula},'=Łucja,${from},${from},${to},checkout,offline`,
    );
    for (const [query, status] of [
      [{ roomId: 'nowhere' }, 404],
      [{ studentId: 'nobody' }, 404],
      [{ from: `${date}T10:00:00` }, 400],
      [{ from: at('11:00'), to: at('10:00') }, 400],
    ]) {
      expect([query, (await api.get(path(query))).status]).toEqual([query, status]);
    }
  });

  test('rejected uploads are listed once, with their own time, however malformed', async () => {
    const [room, student] = await Promise.all([api.room(), api.student()]);
    const kiosk = await api.issue('kiosk', { roomId: room.id });
    const good = scanned('in', room, student, hoursAgo(1));
    const scans = [
      good,
      { ...good, direction: 'out', scannedAt: hoursAgo(0.5) },
      scanned('in', room, { matricula: 'nobody' }, hoursAgo(2)),
      { ...scanned('in', room, student, hoursAgo(3)), identificationMethod: 'FACE' },
      scanned('out', room, student, 'yesterday'),
      null,
    ];
    await upload(kiosk, ...scans);
    await upload(kiosk, ...scans);
    await kiosk.checkIn(room, { matricula: 'nobody' });
    const rejected = await api.all(`/refusals?roomId=${room.id}&offline=true`);
    expect(
      rejected
        .map((it) => [it.reason, it.direction, it.scannedAt, it.detail?.split(':')[0]])
        .sort(),
    ).toEqual([
      ['idempotency_key_reused', 'out', hoursAgo(0.5), undefined],
      ['invalid_request', 'in', hoursAgo(3), 'identificationMethod'],
      ['invalid_request', 'out', null, 'scannedAt'],
      ['invalid_request', 'unknown', null, 'body'],
      ['student_not_found', 'in', hoursAgo(2), undefined],
    ]);
    const [live, ...more] = await api.all(`/refusals?roomId=${room.id}&offline=false`);
    expect([live.scannedAt, more]).toEqual([live.refusedAt, []]);
  });

  test('forgetting never takes a room past 100%, and a new typical stay revises the estimate', async () => {
    const date = hoursAgo(72).slice(0, 10);
    const at = (time) => `${date}T${time}:00Z`;
    const [room, [ana, bia, caio]] = await Promise.all([
      api.room(2, { type: 'LABORATORY', ...openBetween(at('08:00'), at('10:00')) }),
      api.students(3),
    ]);
    await upload(
      api,
      ...[ana, bia].map((it) => scanned('in', room, it, at('08:00'))),
      scanned('in', room, caio, at('09:00')),
      scanned('out', room, caio, at('10:00')),
    );
    const query = { roomId: room.id, from: date, to: date };
    await usageReaches(query, {
      total: { seatHours: 5, estimatedSeatHours: 4, utilisation: 1, estimatedUtilisation: 0.75 },
    });
    await api.patch(`/rooms/${room.id}`, 1, { typicalStayMinutes: 30 });
    await usageReaches(query, {
      total: { seatHours: 2, estimatedSeatHours: 1, utilisation: 0.5, estimatedUtilisation: 0.25 },
    });
  });

  test('a building is one however it is spelt, and a room counts from its creation or first scan', async () => {
    const rooms = [];
    for (const building of ['bloco  ação', 'Bloco Ação', 'BLOCO ACAO', 'Bloco Ação'])
      rooms.push(await api.room(5, { building, timeZone: 'UTC' }));
    const [ana, bia] = await api.students(2);
    const date = hoursAgo(72).slice(0, 10);
    for (const [room, student, from] of [
      [rooms[0], ana, '12:00'],
      [rooms[2], bia, '18:00'],
    ])
      await upload(
        api,
        scanned('in', room, student, `${date}T${from}:00Z`),
        scanned('out', room, student, `${date}T19:00:00Z`),
      );

    const query = { building: 'bloco acao', from: date, to: date };
    await usageReaches(
      { ...query, by: 'building' },
      { items: [{ building: 'Bloco Ação', rooms: 4, peak: 2, openHours: 18 }] },
    );
    const ranked = [
      [6, 0.0333],
      [12, 0.1167],
      [0, null],
      [0, null],
    ];
    await usageReaches(
      { ...query, sort: 'underused' },
      {
        items: ranked.map(([openHours, utilisation]) => ({
          building: 'Bloco Ação',
          openHours,
          utilisation,
        })),
      },
    );

    const live = await fetch(`${api.urlFor('/analytics')}/api/v1/analytics/live`, {
      headers: { authorization: `Bearer ${api.token}` },
    });
    let snapshot = '';
    for await (const text of live.body.pipeThrough(new TextDecoderStream())) {
      if (/data: .*\n/.test((snapshot += text))) break;
    }
    const shown = JSON.parse(/data: (.*)/.exec(snapshot)[1]).rooms;
    expect(rooms.map(({ id }) => shown.find(({ roomId }) => roomId === id).building)).toEqual(
      Array(4).fill('Bloco Ação'),
    );
  });
}
