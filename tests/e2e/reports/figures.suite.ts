import { randomUUID } from 'node:crypto';
import { byMatricula } from '../support/api.js';
import { eventually, times } from '../support/eventually.js';
import { imported, lines } from './files.js';

const dateAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
const DATE = dateAgo(5);
const EVERY_DAY = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];

const scan = (direction, room, student, scannedAt) => ({
  idempotencyKey: randomUUID(),
  direction,
  scannedAt,
  roomId: room.id,
  ...byMatricula(student),
});
const stay = (room, student, from, to) => [
  scan('in', room, student, `${DATE}T${from}:00Z`),
  scan('out', room, student, `${DATE}T${to}:00Z`),
];

export function figures({ api }) {
  const report = (route, query) =>
    api.read(`/analytics/${route}?${new URLSearchParams({ from: DATE, to: DATE, ...query })}`);
  const reaches = (route, query, expected) =>
    eventually(async () => expect(await report(route, query)).toMatchObject(expected));
  const upload = (scans) => api.ok('POST', '/checkin/offline', { scans });
  const roomInUtc = (capacity, fields = {}) => api.room(capacity, { timeZone: 'UTC', ...fields });

  test('7 of 16 rooms in use, with 134 of 400 seats filled, is 43.8% × 76.6% = 33.5%', async () => {
    const building = 'Standard';
    const openingHours = [{ days: EVERY_DAY, opens: '09:00', closes: '10:00' }];
    const rooms = await times(16, (n) => roomInUtc(25, { code: `S${n}`, building, openingHours }));
    const students = Array.from({ length: 134 }, (_, n) => ({ matricula: `s${n}` }));
    await imported(
      api,
      'students',
      lines('matricula,name', ...students.map((it) => `${it.matricula},Ana`)),
    );
    // A room counts from its first scan, and these were all there the day before.
    const eve = (n, direction) => scan(direction, rooms[n], students[n], `${dateAgo(6)}T09:30:00Z`);
    await upload(rooms.flatMap((_, n) => [eve(n, 'in'), eve(n, 'out')]));
    await upload(students.flatMap((student, n) => stay(rooms[n % 7], student, '09:00', '10:00')));

    const standard = { frequency: 0.4375, occupancy: 0.7657, utilisation: 0.335, peak: 134 };
    const expected = {
      total: standard,
      items: [{ building, rooms: 16, capacity: 400, ...standard }],
    };
    await reaches('utilisation', { building, by: 'building' }, expected);

    // The capacity of the time counts, and not today's.
    await api.patch(`/rooms/${rooms[0].id}`, 1, { capacity: 100 });
    await reaches(
      'utilisation',
      { building, by: 'building' },
      { items: [{ capacity: 475, ...standard }] },
    );
    const { items } = await report('utilisation', { building, sort: 'underused' });
    expect([items[0].code, items[8].code, items[15].code]).toEqual(['S7', 'S15', 'S0']);
  });

  test('a room that turns people away ranks as over-subscribed', async () => {
    const building = 'Crowded';
    const [roomy, tiny] = await times(2, (n) => roomInUtc(n ? 1 : 9, { code: `C${n}`, building }));
    const [ana, bia] = await api.students(2);
    await api.checkIn(tiny, ana);
    expect((await api.checkIn(tiny, bia)).body.reason).toBe('capacity_exceeded');
    await api.checkIn(roomy, bia);
    const query = { building, sort: 'oversubscribed', to: dateAgo(-1) };
    await reaches('utilisation', query, {
      items: [
        { roomId: tiny.id, refusals: 1, visits: 1, peak: 1 },
        { roomId: roomy.id, refusals: 0, visits: 1 },
      ],
    });
  });

  test('a forgotten check-out counts as an estimate until a correction gives its end', async () => {
    const room = await roomInUtc(10);
    const [ana, bia] = await api.students(2);
    await upload([
      ...stay(room, ana, '09:00', '10:00'),
      scan('in', room, bia, `${DATE}T22:30:00Z`),
    ]);
    const days = `rooms/${room.id}/days`;
    await reaches(
      days,
      { to: dateAgo(4) },
      {
        items: [
          {
            date: DATE,
            visits: 2,
            autoClosedVisits: 1,
            averageDwellMinutes: 60,
            seatHours: 2.5,
            estimatedSeatHours: 1.5,
            peak: 1,
          },
          { date: dateAgo(4), visits: 0, seatHours: 0.5, autoClosedSeatHours: 0.5, peak: 1 },
        ],
      },
    );

    const [visit] = await api.all(`/checkin/history/${bia.id}`);
    const changes = { checkedOutAt: `${DATE}T23:00:00Z`, reason: 'Seen leaving' };
    expect((await api.patch(`/visits/${visit.id}`, visit.version, changes)).status).toBe(200);
    await reaches(
      days,
      { to: dateAgo(4) },
      {
        items: [
          { autoClosedVisits: 0, averageDwellMinutes: 45, seatHours: 1.5, estimatedSeatHours: 0 },
          { seatHours: 0, peak: 0 },
        ],
      },
    );
  });

  test("somebody who came before midnight and is still in counts in today's peak", async () => {
    // A zone in which it is now between 01:00 and 02:00.
    const east = ((37 - new Date().getUTCHours()) % 24) - 12;
    const room = await api.room(10, {
      timeZone: `Etc/GMT${east > 0 ? '-' : '+'}${Math.abs(east)}`,
    });
    const [ana, bia] = await api.students(2);
    await api.checkIn(room, ana);
    const [from, to] = [dateAgo(1 - east / 24), dateAgo(-east / 24)];
    const days = `rooms/${room.id}/days`;
    await reaches(days, { from: to, to }, { items: [{ visits: 1, peak: 1 }] });

    await upload([scan('in', room, bia, new Date(Date.now() - 3 * 3_600_000).toISOString())]);
    const items = [
      { visits: 1, peak: 1 },
      { visits: 1, peak: 2 },
    ];
    await reaches(days, { from, to }, { items });
  });

  test("erasure drops a student's own report, and the room keeps its totals", async () => {
    const [room, ana] = [await roomInUtc(10), await api.student()];
    await upload(stay(room, ana, '09:00', '11:00'));
    const totals = { visits: 1, seatHours: 2, averageDwellMinutes: 120 };
    await reaches(
      `students/${ana.id}`,
      {},
      { total: totals, items: [{ roomId: room.id, ...totals }] },
    );

    await api.ok('POST', `/students/${ana.id}/erase`);
    await reaches(`students/${ana.id}`, {}, { total: { visits: 0 }, items: [] });
    await reaches(
      'utilisation',
      { roomId: room.id },
      { total: { ...totals, students: 0, anonymousVisits: 1 } },
    );
  });

  test('every report is also CSV, with the same figures and no formula', async () => {
    const building = '=Annex';
    const [room, ana] = [await roomInUtc(10, { building }), await api.student()];
    await upload(stay(room, ana, '09:30', '11:00'));
    await reaches('utilisation', { building }, { total: { seatHours: 1.5 } });
    for (const route of ['utilisation', 'timeline', 'hours', 'heatmap', `students/${ana.id}`]) {
      const { items } = await report(route, { building });
      const { text } = await api.get(
        `/analytics/${route}?from=${DATE}&to=${DATE}&building=%3DAnnex&format=csv`,
      );
      const rows = [Object.keys(items[0]), ...items.map(Object.values)].map((row) => row.join());
      expect(text).toBe(lines(...rows).replaceAll(building, `'${building}`));
    }
  });

  test('a viewer sees no person, and a bad query is refused with its reason', async () => {
    const [viewer, staff] = [await api.issue('viewer'), await api.issue('staff')];
    for (const [caller, path, status] of [
      [viewer, 'utilisation', 200],
      [viewer, 'students/x', 403],
      [staff, 'students/x', 200],
      [staff, 'counts', 403],
      [staff, 'heatmap?from=2025-02-30', 400],
      [staff, 'timeline?from=2025-02-02&to=2025-02-01', 400],
      [staff, 'timeline?from=1990-01-01', 400],
      [staff, 'utilisation?building=Nowhere', 404],
      [staff, 'rooms/none/days', 404],
    ]) {
      expect([path, (await caller.get(`/analytics/${path}`)).status]).toEqual([path, status]);
    }
  });
}
