import { eventually, times } from '../support/eventually.js';

export function access(catraca) {
  const { api } = catraca;

  test('a kiosk reads only its own room, and tokens are listed by role or student', async () => {
    const [room, other, student] = await Promise.all([api.room(), api.room(), api.student()]);
    const kiosk = await api.issue('kiosk', { roomId: room.id });
    const phone = await api.issue('student', { studentId: student.id });
    expect((await kiosk.read(`/rooms/${room.id}`)).code).toBe(room.code);
    expect((await kiosk.get(`/rooms/${other.id}`)).status).toBe(403);
    expect(await api.all(`/tokens?studentId=${student.id}`)).toMatchObject([{ id: phone.id }]);
    const roles = (await api.all('/tokens?role=kiosk')).map(({ role }) => role);
    expect(new Set(roles)).toEqual(new Set(['kiosk']));
  });

  test('a student token acts on and reads only that student', async () => {
    const room = await api.room(30, { doorCodeRequired: false });
    const [self, other] = await api.students(2);
    const phone = await api.issue('student', { studentId: self.id });
    await api.checkIn(room, other);
    expect((await phone.post('/checkin', { roomId: room.id })).body.student).toEqual({
      id: self.id,
    });
    expect(await phone.all(`/checkin/history/${self.id}`)).toHaveLength(1);
    expect((await phone.read(`/students/${self.id}`)).name).toBe(self.name);

    for (const reply of await Promise.all([
      phone.checkIn(room, other),
      phone.checkIn(room, { matricula: 'nobody has this one' }),
      phone.checkIn(room, other, { studentId: self.id }),
      phone.checkOut(other),
      phone.post('/checkin/checkout', { studentId: other.id }),
      phone.get(`/students/${other.id}`),
      phone.get(`/checkin/history/${other.id}`),
    ])) {
      expect(reply).toMatchObject({ status: 403, body: { reason: 'forbidden' } });
    }
    expect((await phone.checkOut(self)).status).toBe(200);
    await api.expectRoom(room, 1, 2);
  });

  test('a kiosk token scans only for its room', async () => {
    const [[own, other], student] = await Promise.all([times(2, () => api.room()), api.student()]);
    const kiosk = await api.issue('kiosk', { roomId: own.id });
    expect((await kiosk.checkIn(other, student)).status).toBe(403);
    await api.checkIn(other, student);
    expect((await kiosk.checkOut(student)).body.reason).toBe('not_checked_in');
    expect((await kiosk.checkIn(own, student)).status).toBe(201);
    expect((await kiosk.checkOut(student)).status).toBe(200);
  });

  test('a revocation holds at once at check-in, and reaches every service', async () => {
    const [staff, operator] = await Promise.all([api.issue('staff'), api.issue('operator')]);
    const callerOf = (path) => (path === '/jobs' ? operator : staff);
    const statuses = (paths) =>
      Promise.all(paths.map(async (path) => (await callerOf(path).get(path)).status));
    const elsewhere = ['/jobs', '/analytics/rooms'];
    expect(await statuses(['/rooms', '/rooms', ...elsewhere])).toEqual([200, 200, 200, 200]);

    await api.ok('DELETE', `/tokens/${operator.id}`);
    expect((await api.delete(`/tokens/${staff.id}`)).status).toBe(204);
    for (const replica of catraca.of('checkin'))
      expect((await staff.at(replica).get('/rooms')).status).toBe(401);
    await eventually(async () => expect(await statuses(elsewhere)).toEqual([401, 401]));

    const listed = await api.all('/tokens');
    expect(listed.find(({ id }) => id === staff.id).revokedAt).not.toBeNull();
    expect(JSON.stringify(listed)).not.toContain(staff.token);
  });

  test("deleting a room revokes its kiosk's token", async () => {
    const room = await api.room();
    const kiosk = await api.issue('kiosk', { roomId: room.id });
    await api.delete(`/rooms/${room.id}`);
    await eventually(async () => expect((await kiosk.post('/checkin', {})).status).toBe(401));
  });

  test('the log has a line and an id for each request, and no token or personal data', async () => {
    const fields = {
      matricula: 'private-0042',
      name: 'Private Person',
      email: 'private@campus.example',
    };
    const staff = await api.issue('staff');
    await api.student(fields);
    await api.post('/students', fields);
    const reply = await staff.send('GET', '/students?matricula=private-0042', undefined, {
      'x-request-id': 'trace-me',
    });
    expect(reply.headers.get('x-request-id')).toBe('trace-me');

    const log = () => catraca.processes.flatMap((it) => it.log);
    const line = {
      requestId: 'trace-me',
      route: '/api/v1/students',
      status: 200,
      credential: staff.id,
    };
    await eventually(() => expect(log()).toContainEqual(expect.objectContaining(line)));
    for (const text of [...Object.values(fields), staff.token, api.token]) {
      expect(JSON.stringify(log()).includes(text)).toBe(false);
    }
  });
}
