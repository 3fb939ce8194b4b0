export function input({ api }) {
  const room = { code: 'bad-input', capacity: 10 };
  const student = { matricula: 'bad-input', name: 'Ana' };
  const scan = { roomId: 'room', identificationMethod: 'MATRICULA', identificationValue: 'x' };

  test.each([
    ['/rooms', 'code', { capacity: 10 }],
    ['/rooms', 'code', { ...room, code: 'x'.repeat(65) }],
    ['/rooms', 'capacity', { ...room, capacity: 0 }],
    ['/rooms', 'capacity', { ...room, capacity: 1.5 }],
    ['/rooms', 'capacity', { ...room, capacity: '10' }],
    ['/rooms', 'capacity', { ...room, capacity: 100_001 }],
    ['/rooms', 'type', { ...room, type: 'GYM' }],
    ['/rooms', 'timeZone', { ...room, timeZone: 'Brasil' }],
    ['/rooms', 'occupancy', { ...room, occupancy: 3 }],
    ['/rooms', 'body', []],
    ['/students', 'matricula', { ...student, matricula: 12345 }],
    ['/students', 'matricula', { ...student, matricula: '  ' }],
    ['/students', 'name', { ...student, name: 'a\u0000b' }],
    ['/students', 'name', { ...student, name: '\ud800' }],
    ['/students', 'cpf', { ...student, cpf: '012.345.678-91' }],
    ['/students', 'email', { ...student, email: 'ana' }],
    ['/checkin', 'roomId', { ...scan, roomId: undefined }],
    ['/checkin', 'identificationMethod', { ...scan, identificationMethod: 'VOICE' }],
    ['/checkin', 'identificationMethod', { roomId: 'room' }],
    ['/checkin', 'identificationValue', { ...scan, identificationValue: undefined }],
    ['/checkin', 'identificationValue', { ...scan, identificationMethod: 'CPF' }],
    ['/checkin', 'idempotencyKey', { ...scan, idempotencyKey: 'k'.repeat(256) }],
    ['/tokens', 'roomId', { role: 'kiosk', name: 'Door' }],
    ['/tokens', 'studentId', { role: 'staff', name: 'Desk', studentId: 'x' }],
  ])('POST %s names a bad %s', async (path, field, body) => {
    const reply = await api.post(path, body);
    expect(reply.headers.get('content-type')).toContain('application/problem+json');
    expect(reply).toMatchObject({
      status: 400,
      body: { success: false, reason: 'invalid_request', errors: [{ field }] },
    });
    expect(reply.body.message).toContain(field);
  });

  test('the refused requests stored nothing', async () => {
    expect(await api.all('/rooms?code=bad-input')).toEqual([]);
    expect(await api.all('/students?matricula=bad-input')).toEqual([]);
  });

  test.each([
    [400, '{"code": ', {}],
    [400, '{"__proto__": {"admin": true}}', {}],
    [400, `{"code": ${'['.repeat(100_000)}${']'.repeat(100_000)}}`, {}],
    [400, Buffer.from('{"code": "Auditório", "capacity": 1}', 'latin1'), {}],
    [413, JSON.stringify({ code: 'x'.repeat(2 ** 20) }), {}],
    [415, 'code=A&capacity=1', { 'content-type': 'application/x-www-form-urlencoded' }],
  ])('a body that cannot be read gets %i as a problem (%#)', async (status, body, headers) => {
    expect(await api.post('/rooms', body, headers)).toMatchObject({
      status,
      body: { success: false },
    });
  });

  test('bad queries, paths and versions are refused by name', async () => {
    const { id } = await api.room();
    expect((await api.get('/rooms?limit=1001')).body.errors).toMatchObject([{ field: 'limit' }]);
    expect((await api.get("/rooms?cursor=' OR 1=1")).body.errors).toMatchObject([
      { field: 'cursor' },
    ]);
    expect((await api.get('/rooms/%zz')).body).toMatchObject({ success: false, status: 400 });
    expect((await api.get('/nothing')).body).toMatchObject({ reason: 'not_found' });
    expect((await api.send('PATCH', `/rooms/${id}`, { capacity: 5 })).status).toBe(428);
    expect((await api.patch(`/rooms/${id}`, 'x', {})).body.errors).toMatchObject([
      { field: 'If-Match' },
    ]);
    const read = await api.get(`/rooms/${id}`);
    expect(read.headers.get('etag')).toBe('"1"');
    expect(read.body).toMatchObject({ capacity: 30, timeZone: 'America/Sao_Paulo' });
  });

  test('matrícula 0012345 keeps its zeros, and "Li" is a name', async () => {
    const padded = await api.student({ matricula: '0012345', name: 'Li' });
    const bare = await api.student({ matricula: '12345' });
    expect(await api.all('/students?matricula=0012345')).toMatchObject([
      { matricula: '0012345', name: 'Li' },
    ]);
    const target = await api.room();
    for (const it of [padded, bare])
      expect((await api.checkIn(target, it)).body.student.id).toBe(it.id);
  });

  test.each([`'); DROP TABLE x; -- \\ ? :a`, '🎓'.repeat(64), 'José', 'jose', 'JOSE'])(
    '%s is a matrícula of its own',
    async (matricula) => {
      const { id } = await api.student({ matricula });
      const reply = await api.checkIn(await api.room(), { matricula: matricula.normalize('NFD') });
      expect(reply.body.student).toEqual({ id });
      expect(await api.read(`/students/${id}`)).toMatchObject({ matricula });
    },
  );

  test('a taken identifier is named, and an optional one can be cleared', async () => {
    const [holder, other] = [await api.student({ card: 'taken' }), await api.student()];
    const claim = () => api.patch(`/students/${other.id}`, 1, { card: 'taken' });
    expect(await claim()).toMatchObject({ status: 409, body: { errors: [{ field: 'card' }] } });
    await api.patch(`/students/${holder.id}`, 1, { card: null });
    expect((await claim()).status).toBe(200);
  });
}
