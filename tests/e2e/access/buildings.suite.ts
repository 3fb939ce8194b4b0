import { randomUUID } from 'node:crypto';
import { byMatricula } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { watch } from '../support/live-stream.js';
import { addVisit } from './two-halves.js';

const ELSEWHERE = { status: 403, body: { reason: 'forbidden', code: 'only_own_buildings' } };
const idsOf = (rows, field = 'id') => rows.map((row) => row[field]).sort();

export function buildings(catraca) {
  const { api } = catraca;

  /** A clerk of two buildings, who spells one of them in another way, and a room in a third. */
  async function campus() {
    const tag = randomUUID();
    const [a, b, far] = await Promise.all(
      ['Prédio A', 'Prédio B', 'Prédio C'].map((it) => api.room(9, { building: `${it} ${tag}` })),
    );
    const clerk = await api.issue('staff', { buildings: [`PREDIO  a ${tag}`, b.building] });
    return { a, b, far, clerk };
  }

  test('scans keep to their buildings, and a check-out that names no room ends no visit elsewhere', async () => {
    const [{ a, far, clerk }, student, nowhere] = await Promise.all([
      campus(),
      api.student(),
      api.room(),
    ]);
    expect(await clerk.checkIn(far, student)).toMatchObject(ELSEWHERE);
    expect(await clerk.checkIn(nowhere, student)).toMatchObject(ELSEWHERE);
    expect(await clerk.checkIn(far, { matricula: 'nobody' })).toMatchObject(ELSEWHERE);
    expect(await api.all(`/refusals?roomId=${far.id}`)).toEqual([]);

    await api.checkIn(far, student);
    expect((await clerk.checkOut(student)).body.reason).toBe('not_checked_in');
    // A correction derives the student's visits again, from every scan that was stored.
    expect((await addVisit(clerk, a.id, student.id, 3)).status).toBe(201);
    expect(await api.all(`/rooms/${far.id}/occupants`)).toHaveLength(1);

    expect((await clerk.checkIn(a, student)).status).toBe(201);
    const key = { idempotencyKey: 'leaving' };
    const { body } = await clerk.checkOut(student, key);
    expect(body.room).toEqual({ id: a.id });
    await api.checkIn(far, student);
    expect((await clerk.checkOut(student, key)).body).toEqual(body);
  });

  test('an upload records the scans of their buildings, and rejects the others', async () => {
    const [{ a, far, clerk }, student] = await Promise.all([campus(), api.student()]);
    const scannedAt = new Date(Date.now() - 60_000).toISOString();
    const scans = [
      ['in', a.id],
      ['in', far.id],
      ['out', far.id],
      ['out', undefined],
    ].map(([direction, roomId], n) => ({
      ...byMatricula(student),
      direction,
      roomId,
      scannedAt,
      idempotencyKey: `${n}`,
    }));
    const { results } = await clerk.ok('POST', '/checkin/offline', { scans });
    expect(results.map((it) => it.reason ?? it.status)).toEqual([
      'recorded',
      'forbidden',
      'forbidden',
      'invalid_request',
    ]);
    expect(await api.all(`/checkin/history/${student.id}`)).toMatchObject([
      { roomId: a.id, checkedOutAt: null },
    ]);
  });

  test('lists page through their own rows, and corrections cross no border', async () => {
    const [{ a, b, far, clerk }, student] = await Promise.all([campus(), api.student()]);
    const visits = [];
    for (const [n, room] of [a, far, b].entries()) {
      visits.push((await addVisit(api, room.id, student.id, 9 - 2 * n)).body);
      await api.checkIn(room, { matricula: 'nobody' });
    }
    const [first, hidden, last] = visits;
    expect(await addVisit(clerk, far.id, student.id, 2)).toMatchObject(ELSEWHERE);
    const move = ({ id }, room) =>
      clerk.patch(`/visits/${id}`, 1, { roomId: room.id, reason: 'Wrong room' });
    expect(await move(first, far)).toMatchObject(ELSEWHERE);
    expect(await move(hidden, a)).toMatchObject(ELSEWHERE);

    expect(idsOf(await clerk.all('/rooms', 1))).toEqual(idsOf([a, b]));
    expect(idsOf(await clerk.all('/refusals', 1), 'roomId')).toEqual(idsOf([a, b]));
    expect(await clerk.all(`/corrections?visitId=${hidden.id}`)).toEqual([]);
    expect(await clerk.all(`/corrections?visitId=${first.id}`)).toHaveLength(1);
    await api.ok('DELETE', `/rooms/${b.id}`);
    await api.ok('DELETE', `/rooms/${far.id}`);
    for (const path of ['/visits', `/checkin/history/${student.id}`]) {
      expect(idsOf(await clerk.all(path, 1))).toEqual(idsOf([first, last]));
    }
    expect(idsOf(await clerk.all('/corrections', 1), 'visitId')).toEqual(idsOf([first, last]));
    expect(await clerk.get(`/visits/${hidden.id}`)).toMatchObject(ELSEWHERE);
  });

  test('the evacuation list misses nobody, and says when a building is no longer known', async () => {
    const [{ a, b, far, clerk }, [ana, bia, caio, davi]] = await Promise.all([
      campus(),
      api.students(4),
    ]);
    const hyphenated = await api.room(9, { building: b.building.replace('Prédio ', 'Prédio-') });
    await Promise.all([api.checkIn(a, ana), api.checkIn(a, bia), api.checkIn(hyphenated, caio)]);
    await clerk.ok('POST', `/rooms/${a.id}/empty`);
    await Promise.all([api.checkIn(far, bia), api.checkIn(far, davi)]);
    expect(await clerk.read('/evacuation')).toMatchObject({
      items: [{ studentId: caio.id }],
      mayBeInside: [{ studentId: ana.id }],
      unknownBuildings: [],
    });

    await api.patch(`/rooms/${a.id}`, 1, { building: 'Renamed' });
    expect(await clerk.read('/evacuation')).toMatchObject({
      items: [{ studentId: caio.id }],
      unknownBuildings: [expect.stringContaining('PREDIO')],
    });
    expect((await clerk.get('/evacuation?format=csv')).text).toContain('unknown_building');

    const lost = await api.issue('staff', { buildings: ['Demolished'] });
    for (const path of ['/evacuation', '/analytics/timeline']) {
      expect((await lost.get(path)).body.reason).toBe('building_not_found');
    }
    for (const path of ['/rooms', '/visits', '/corrections', '/refusals', '/analytics/rooms']) {
      expect(await lost.all(path)).toEqual([]);
    }
  });

  test('reports sum their buildings alone, with a true peak and each student once', async () => {
    const [{ a, b, far, clerk }, [ana, bia, caio]] = await Promise.all([campus(), api.students(3)]);
    // Two are in at once, in different buildings. Each building's own peak is 1, and the campus's is 3.
    for (const [room, student, hours] of [
      [a, ana, 6],
      [b, bia, 6],
      [far, caio, 6],
      [b, ana, 3],
    ]) {
      await addVisit(api, room.id, student.id, hours);
    }
    await Promise.all(
      [
        [a, 1],
        [b, 2],
        [far, 1],
      ].map(([room, visits]) => api.expectAnalytics(room, { visits })),
    );
    const total = { visits: 3, students: 2, seatHours: 3, peak: 2 };
    const report = (path, caller = clerk) => caller.read(`/analytics/${path}`);
    await eventually(async () => {
      expect((await report('timeline')).total).toMatchObject(total);
      expect(await report('utilisation?by=type')).toMatchObject({ items: [total], total });
      expect((await report('utilisation?by=building')).items).toMatchObject([
        { building: a.building, visits: 1, peak: 1 },
        { building: b.building, visits: 2, peak: 1 },
      ]);
    });
    const cells = await clerk.all('/analytics/heatmap');
    expect(cells.reduce((sum, { visits }) => sum + visits, 0)).toBe(3);

    const annex = await api.room(9, { building: b.building });
    await api.expectAnalytics(annex, { visits: 0 });
    const ofOne = await api.issue('staff', { buildings: [b.building] });
    expect((await report('timeline', ofOne)).total).toMatchObject({ visits: 2, peak: 1 });
    expect(idsOf(await clerk.all('/analytics/rooms', 1), 'roomId')).toEqual(idsOf([a, b, annex]));
  });

  test('the live stream follows rooms into and out of their buildings', async () => {
    const { a, b, far, clerk } = await campus();
    const { rooms, leave } = await watch(catraca.of('analytics')[0], clerk.token);
    const shows = (...expected) =>
      eventually(() => expect([...rooms.keys()].sort()).toEqual(idsOf(expected)));
    await shows(a, b);
    await api.patch(`/rooms/${a.id}`, 1, { building: far.building });
    await shows(b);
    await api.patch(`/rooms/${far.id}`, 1, { building: b.building });
    await shows(b, far);
    leave();
  });
}
