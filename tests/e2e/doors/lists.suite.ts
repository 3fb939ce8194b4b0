import { randomUUID } from 'node:crypto';
import { hoursAgo, idsOf, scanned, upload } from '../campus/support.js';

export function lists({ api }) {
  test("a room's visits, read page by page, match the campus-wide list, however long they are", async () => {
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
    expect(rejected.find((it) => it.detail?.startsWith('scannedAt'))).toMatchObject({
      code: 'field_errors',
      params: { errors: [{ params: { complaint: { code: 'time_needs_zone' } } }] },
    });
    const [live, ...more] = await api.all(`/refusals?roomId=${room.id}&offline=false`);
    expect([live.scannedAt, more]).toEqual([live.refusedAt, []]);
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
}
