import { randomUUID } from 'node:crypto';
import { startOneRoster } from '@catraca/simulators';
import { DAY_MS } from '@catraca/platform/basics';
import { enrol, enrolledIn } from '../enrolments/support.js';
import { isCluster } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { cloudEvent, deliver } from '../support/messages.js';
import { addClass } from '../timetable/support.js';
import {
  age,
  columnsHolding,
  hoursAgo,
  refusal,
  scanned,
  upload,
  visitsOf,
  whileDown,
} from './support.js';

const SERVICES = ['checkin', 'sync', 'analytics'];
const CPF = '52998224725';

export function privacy(catraca) {
  const { api } = catraca;
  let roster, connection;
  const holding = async (texts) => {
    const found = [];
    for (const service of SERVICES) found.push(...(await columnsHolding(catraca, service, texts)));
    return found.sort();
  };
  const byMatricula = (matricula) => api.all(`/students?matricula=${matricula}`);
  const arrival = (matricula) =>
    eventually(async () => {
      const [student] = await byMatricula(matricula);
      expect(student).toBeDefined();
      return student;
    });
  const recordKeys = async () =>
    (await api.lines(`/connections/${connection}/records`)).map(({ key }) => key);
  const pull = async () => expect((await api.runJob(connection)).status).toBe('completed');
  const deadLetters = () => api.all('/events/checkin/dead-letters');

  beforeAll(async () => {
    roster = await startOneRoster({ students: 4, callsPerSecond: 100 });
    Object.assign(roster.users[0], {
      identifier: 'erased-77',
      givenName: 'Zuleica',
      email: 'zuleica@campus.example',
    });
    connection = await api.connect(roster.connection);
    await pull();
  });
  afterAll(() => roster.close());

  test('erasure removes all but the anonymous totals, and neither a replay nor the next roster undoes it', async () => {
    const [room, full, student, other] = await Promise.all([
      api.room(),
      api.room(5, { closed: true, doorCodeRequired: false }),
      arrival('erased-77'),
      api.student(),
    ]);
    await api.patch(`/students/${student.id}`, student.version, {
      cpf: CPF,
      card: 'card-of-zuleica',
    });
    const { token } = await api.ok('POST', '/tokens', {
      role: 'student',
      name: "Zuleica's phone",
      studentId: student.id,
    });
    const [past] = await upload(api, scanned('in', room, student, hoursAgo(30)));
    await api.patch(`/visits/${past.checkInId}`, 1, {
      checkedOutAt: hoursAgo(29),
      reason: 'Zuleica told us',
    });
    await api.as(token).post('/checkin', { roomId: full.id });
    const { body: live } = await api.checkIn(room, student, { idempotencyKey: 'last' });
    await api.checkIn(room, other);
    const entry = {
      connection,
      matricula: 'erased-77',
      name: 'Zuleica Namesake',
      email: null,
      active: true,
      version: 1,
    };
    await deliver(catraca, 'student.events', [cloudEvent('StudentSynced', randomUUID(), entry)]);
    await eventually(async () => expect(JSON.stringify(await deadLetters())).toContain('Zuleica'));
    await api.expectRoom(room, 2, 3);

    const erasure = await api.ok('POST', `/students/${student.id}/erase`);
    expect(await api.ok('POST', `/students/${student.id}/erase`)).toEqual(erasure);
    await api.expectRoom(room, 1, 3);
    expect((await api.get(`/checkin/history/${student.id}`)).status).toBe(404);
    expect(await api.read(`/visits/${past.checkInId}`)).toMatchObject({
      studentId: null,
      checkedOutAt: hoursAgo(29),
    });
    await eventually(async () => {
      expect((await api.as(token).post('/checkin', {})).status).toBe(401);
      expect(await recordKeys()).not.toContain(roster.users[0].sourcedId);
      expect(await deadLetters()).toEqual([]);
    });

    const opening = {
      checkInId: live.checkInId,
      studentId: student.id,
      roomId: room.id,
      checkedInAt: live.timestamp,
      checkedOutAt: null,
      closedBy: null,
      flags: [],
      version: 1,
    };
    const marker = { ...opening, checkInId: randomUUID(), studentId: 'marker' };
    await deliver(
      catraca,
      'attendance.events',
      [opening, marker].map((data) => cloudEvent('AttendanceCheckedIn', live.checkInId, data)),
    );
    await deliver(
      catraca,
      'student.events',
      [entry, { ...entry, matricula: 'marker', name: 'Marker' }].map((data) => ({
        ...cloudEvent('StudentSynced', randomUUID(), data),
        key: 'in order',
      })),
    );
    await arrival('marker');
    await api.expectAnalytics(room, { occupancy: 2, visits: 4 });
    await pull();
    roster.users[0].identifier = 'renumbered-77';
    await pull();
    expect(await recordKeys()).toHaveLength(3);
    for (const fields of [{ matricula: 'erased-77' }, { matricula: 'another', cpf: CPF }]) {
      expect(await api.post('/students', { name: 'Li', ...fields })).toMatchObject(
        refusal(409, 'student_erased'),
      );
    }

    await eventually(
      async () => {
        if (!isCluster) await catraca.processes[0].stop();
        try {
          expect(
            await holding([
              'Zuleica',
              'zuleica',
              'erased-77',
              'renumbered-77',
              CPF,
              roster.users[0].sourcedId,
            ]),
          ).toEqual([]);
          expect(await holding([student.id])).toEqual([
            'checkin_erasures.id',
            'checkin_tombstones.erasureId',
            'sync_erasures.id',
            'sync_tombstones.erasureId',
          ]);
        } finally {
          await catraca.startAll();
        }
      },
      undefined,
      1000,
    );
  });

  test('once an administrator lifts the erasure, the roster brings the person in as a new student', async () => {
    const [erasure] = await api.all('/erasures?matricula=erased-77');
    expect((await api.ok('POST', `/erasures/${erasure.id}/lift`)).liftedAt).not.toBeNull();
    await eventually(
      async () => {
        await pull();
        expect(await recordKeys()).toHaveLength(4);
      },
      undefined,
      1000,
    );
    const student = await arrival('renumbered-77');
    expect(student.id).not.toBe(erasure.id);
    expect(await visitsOf(api, student)).toEqual([]);
    expect(
      (await api.post('/students', { matricula: 'erased-77', name: 'Li', cpf: CPF })).status,
    ).toBe(201);
  });

  test('a deleted student can still be erased', async () => {
    const [room, student] = await Promise.all([api.room(), api.student()]);
    await upload(api, scanned('in', room, student, hoursAgo(30)));
    await api.delete(`/students/${student.id}`);
    await api.ok('POST', `/students/${student.id}/erase`);
    expect((await api.get(`/checkin/history/${student.id}`)).status).toBe(404);
    expect(await api.post('/students/nobody/erase')).toMatchObject(
      refusal(404, 'student_not_found'),
    );
    await api.expectRoom(room, 0, 1);
  });

  test('past the retention period, visits lose their student and those who left are forgotten', async () => {
    const user = Object.assign(roster.users[1], { status: 'tobedeleted' });
    const [room, shut, staying, leaver] = await Promise.all([
      api.room(),
      api.room(5, { closed: true, doorCodeRequired: false }),
      api.student(),
      arrival(user.identifier),
    ]);
    const [old] = await upload(
      api,
      ...[staying, leaver].map((it) => scanned('in', room, it, hoursAgo(30))),
      scanned('in', room, staying, hoursAgo(1)),
    );
    await api.patch(`/visits/${old.checkInId}`, 1, {
      checkedInAt: hoursAgo(31),
      reason: 'An old remark',
    });
    // A voided move inside the old visit. It must be forgotten too, though its scans will be gone.
    const [mistake] = await upload(api, scanned('in', await api.room(), leaver, hoursAgo(20)));
    await api.ok('POST', `/visits/${mistake.checkInId}/void`, { reason: 'A mistake' });
    await api.checkIn(shut, leaver);
    await pull();
    await eventually(async () =>
      expect(await byMatricula(user.identifier)).toMatchObject([{ active: false }]),
    );
    await api.expectRoom(room, 1, 3);
    // A report makes the rollups, which number their students.
    await api.read(`/analytics/utilisation?roomId=${room.id}`);

    const metDaysAgo = (days) =>
      addClass(api, undefined, [[hoursAgo(days * 24 + 1), hoursAgo(days * 24), []]]);
    const [over, recent] = [await metDaysAgo(731), await metDaysAgo(729)];
    for (const it of [over, recent]) await enrol(api, it, [staying, leaver]);

    // The staying student's two visits end up on either side of the 730 days.
    await whileDown(catraca, ['checkin', 'sync'], async () => {
      for (const student of [staying, leaver]) await age(catraca, student, 729 * DAY_MS);
      const longAgo = Date.now() - 731 * DAY_MS;
      await catraca.sql('checkin', 'UPDATE checkin_students SET updatedAt = ? WHERE id IN (?, ?)', [
        longAgo,
        staying.id,
        leaver.id,
      ]);
      await catraca.sql('checkin', 'UPDATE checkin_refusals SET refusedAt = ?', [longAgo]);
      const ageTrail = 'UPDATE checkin_audit_entries SET at = ? WHERE subjectId = ?';
      await catraca.sql('checkin', ageTrail, [longAgo, shut.id]);
      await catraca.sql('sync', 'UPDATE sync_records SET updatedAt = ?', [longAgo]);
    });
    await eventually(async () => {
      expect(await byMatricula(user.identifier)).toEqual([]);
      expect(await enrolledIn(api, over.code)).toEqual([]);
      expect(await enrolledIn(api, recent.code)).toEqual([staying.matricula]);
      expect((await recordKeys()).sort()).toEqual([0, 2, 3].map((n) => roster.users[n].sourcedId));
      await api.expectRoom(room, 0, 3);
    });
    expect(await visitsOf(api, staying)).toHaveLength(1);
    const roomsInTrail = (await api.all('/audit?action=room.created')).map((it) => it.subject.id);
    expect([room, shut].map(({ id }) => roomsInTrail.includes(id))).toEqual([true, false]);
    expect(JSON.stringify(await api.all('/audit'))).not.toContain(leaver.id);
    for (const { checkInId } of [old, mistake]) {
      expect(await api.all(`/corrections?visitId=${checkInId}`)).toMatchObject([
        { studentId: null, reason: null },
      ]);
    }
    expect(await api.all(`/refusals?roomId=${shut.id}`)).toMatchObject([
      { reason: 'room_closed', studentId: null },
    ]);
    await eventually(async () =>
      expect(await columnsHolding(catraca, 'analytics', [leaver.id])).toEqual([]),
    );
  });
}
