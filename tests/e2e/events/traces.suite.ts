import { randomBytes } from 'node:crypto';
import { startOneRoster } from '@catraca/simulators';
import { isCluster } from '../support/deployment.js';
import { eventually, tally, times } from '../support/eventually.js';
import { follow } from '../support/messages.js';

function newTrace() {
  const traceId = randomBytes(16).toString('hex');
  return { traceId, headers: { traceparent: `00-${traceId}-00f067aa0ba902b7-01` } };
}

export function traces(catraca) {
  const { api } = catraca;
  const lines = (msg, { traceId }) =>
    catraca.processes
      .flatMap(({ log }) => log)
      .filter((it) => it.msg === msg && it.traceId === traceId);
  const applied = (consumer, trace) =>
    lines('events applied', trace).filter((it) => it.consumer === consumer);
  const expectApplied = (consumer, trace, type) =>
    eventually(() =>
      expect(applied(consumer, trace).flatMap(({ types }) => types)).toContain(type),
    );

  async function expectOnTopic(name, check) {
    if (!isCluster) return;
    const topic = await follow(catraca, name);
    const read = () =>
      topic.messages.map(({ value, headers }) => ({
        ...JSON.parse(value),
        header: headers.traceparent?.toString(),
      }));
    await eventually(() => check(read())).finally(topic.stop);
  }

  test('each scan of a rush carries its own trace to analytics, and one without gets none', async () => {
    const [room, students] = await Promise.all([api.room(20), api.students(30)]);
    const sent = students.map((_, n) => (n % 5 === 4 ? {} : newTrace()));
    const [replica] = catraca.of('checkin');
    // The scans pile up on the sockets meanwhile, so that they are committed together.
    replica.freeze();
    setTimeout(() => replica.thaw(), 300);
    const replies = await times(30, (n) =>
      api
        .at(replica)
        .post('/checkin', { roomId: room.id, studentId: students[n].id }, sent[n].headers),
    );
    expect(tally(replies)).toEqual({ 201: 20, capacity_exceeded: 10 });
    // The visits of one batch share their time.
    const batches = new Set(replies.map(({ body }) => body.checkInId && body.timestamp));
    expect(batches.size).toBeLessThan(20);

    const scans = sent
      .map((trace, n) => ({ trace, ...replies[n] }))
      .filter(({ trace }) => trace.traceId);
    await eventually(() => {
      for (const { trace, status } of scans) {
        const types = [status === 201 ? 'AttendanceCheckedIn' : 'CheckInRefused'];
        expect(lines('request', trace)).toMatchObject([{ route: '/api/v1/checkin', status }]);
        expect(applied('analytics', trace)).toMatchObject([{ types, events: 1 }]);
      }
    });
    await expectOnTopic('attendance.events', (events) => {
      for (const { trace, body } of scans) {
        const { traceparent } = trace.headers;
        expect(events.filter(({ header }) => header === traceparent)).toMatchObject([
          { traceparent, subject: body.checkInId ?? expect.any(String) },
        ]);
      }
    });
  });

  test('an edit, an import, a revocation and an erasure each carry their trace to a consumer', async () => {
    const [student, staff] = await Promise.all([api.student(), api.issue('staff')]);
    const rooms = `code,capacity\n${student.id},5\n`;
    for (const [method, path, body, consumer, type] of [
      ['POST', '/rooms', { code: staff.id, capacity: 1 }, 'analytics', 'RoomChanged'],
      ['POST', '/rooms/import', rooms, 'analytics', 'RoomChanged'],
      ['DELETE', `/tokens/${staff.id}`, undefined, 'sync', 'TokenRevoked'],
      ['POST', `/students/${student.id}/erase`, undefined, 'sync', 'StudentErased'],
    ]) {
      const trace = newTrace();
      const headers = { ...trace.headers, ...(body === rooms && { 'content-type': 'text/csv' }) };
      expect((await api.send(method, path, body, headers)).status).toBeLessThan(300);
      await expectApplied(consumer, trace, type);
    }
  });

  test("a job's trace goes on through check-in, into the events that check-in publishes", async () => {
    const roster = await startOneRoster({ students: 1 });
    Object.assign(roster.users[0], { sourcedId: 'traced', identifier: 'traced', email: undefined });
    const trace = newTrace();
    try {
      const connection = await api.connect(roster.connection);
      await api.jobEnds((await api.post('/jobs', { connection }, trace.headers)).body.id);
    } finally {
      await roster.close();
    }
    await expectApplied('checkin', trace, 'StudentSynced');
    const typesIn = (events) =>
      events.filter(({ header }) => header === trace.headers.traceparent).map(({ type }) => type);
    await expectOnTopic('student.events', (events) =>
      expect(typesIn(events).sort()).toEqual(['StudentChanged', 'StudentSynced']),
    );
    await expectOnTopic('sync.events', (events) =>
      expect(new Set(typesIn(events))).toEqual(new Set(['JobChanged', 'RecordChanged'])),
    );
  });
}
