import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { eventually } from '../support/eventually.js';

export const CPFS = { own: '52998224725', other: '39053344705' };

const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();

export const addVisit = (api, roomId, studentId, hours) =>
  api.post('/visits', {
    roomId,
    studentId,
    checkedInAt: hoursAgo(hours),
    checkedOutAt: hoursAgo(hours - 1),
    reason: 'Did not scan',
  });

/** Something of every kind that a token can be limited to. */
async function makeHalf(api, url, side) {
  const building = `Building ${randomUUID()}`;
  const code = `room-${randomUUID()}`;
  const room = await api.room(9, { building, code, doorCodeRequired: false });
  const student = await api.student({ name: `Student ${randomUUID()}`, cpf: CPFS[side] });
  const { checkInId: visit } = (await api.checkIn(room, student)).body;
  await api.checkIn(room, { matricula: 'nobody' });
  const connection = await api.connect({ connector: 'http', settings: { url }, limits: [] });
  const { id: job } = await api.runJob(connection);
  const project = randomUUID();
  const document = `/projects/${project}/documents/x?connection=${connection}`;
  await api.ok('PUT', document, 'A contract.');
  const ofStudent = { student: student.id, studentName: student.name, cpf: student.cpf };
  return { building, room: room.id, roomCode: code, visit, ...ofStudent, connection, job, project };
}

/** An installation in two halves, for the enclosing suite. Each student has been in both. */
export function useHalves(api) {
  const halves = { own: undefined, other: undefined };
  const source = createServer((_, response) => response.end('[{"id":1}]'));
  afterAll(() => void source.close().closeAllConnections());
  beforeAll(async () => {
    await once(source.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${source.address().port}/items`;
    const [own, other] = await Promise.all(['own', 'other'].map((it) => makeHalf(api, url, it)));
    Object.assign(halves, { own, other });
    own.pastVisit = (await addVisit(api, own.room, other.student, 5)).body.id;
    other.pastVisit = (await addVisit(api, other.room, own.student, 5)).body.id;
    for (const { room, connection } of [own, other]) {
      await api.expectAnalytics({ id: room }, { occupancy: 1, visits: 2 });
      const hours = () => api.all(`/analytics/sync?connection=${connection}`);
      await eventually(async () => expect(await hours()).not.toEqual([]));
    }
  });
  return halves;
}
