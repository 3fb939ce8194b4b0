import { eventually, tally, times } from '../support/eventually.js';

export function signIn(catraca) {
  const { api } = catraca;
  const linkFor = async (fields, issuer = api) =>
    (await issuer.ok('POST', '/sign-in-links', fields)).code;
  const redeem = (code) => api.as(code).post('/sign-in');

  test('a code gives one token, however many ask at once, which is listed and can be revoked', async () => {
    const student = await api.student({ name: 'Mei Li' });
    const code = await linkFor({ role: 'student', studentId: student.id });
    const replies = await times(20, () => redeem(code));
    expect(tally(replies)).toEqual({ 201: 1, link_expired: 19 });

    const { id, token } = replies.find(({ status }) => status === 201).body;
    const me = { id, role: 'student', name: 'Mei Li', roomId: null, studentId: student.id };
    const unlimited = { userId: null, methods: null, buildings: null, connections: null };
    const session = { kind: 'session', expiresAt: expect.any(String) };
    expect(await api.as(token).read('/me')).toEqual({ ...me, ...unlimited, ...session });
    const listed = (await api.all('/tokens')).filter((it) => it.studentId === student.id);
    expect(listed).toMatchObject([me]);
    await api.delete(`/tokens/${id}`);
    expect((await api.as(token).get('/me')).status).toBe(401);
  });

  test('a sign-in code works on no other route, and an altered one does not work at all', async () => {
    const code = await linkFor({ role: 'admin' });
    for (const path of ['/me', '/rooms', '/jobs', '/analytics/rooms', '/analytics/live']) {
      expect([path, (await api.as(code).get(path)).status]).toEqual([path, 401]);
    }
    for (const wrong of [code.slice(0, 24), `${code}A`, code.slice(0, 24).repeat(2)]) {
      expect((await redeem(wrong)).body.reason).toBe('unauthorized');
    }
    expect((await api.post('/sign-in')).status).toBe(403);
    expect((await redeem(code)).status).toBe(201);
  });

  test('staff make links only for students, and a link needs its room or student', async () => {
    const [staff, room] = await Promise.all([api.issue('staff'), api.room()]);
    const statusOf = async (issuer, fields) => (await issuer.post('/sign-in-links', fields)).status;
    for (const fields of [
      { role: 'admin' },
      { role: 'staff' },
      { role: 'kiosk', roomId: room.id },
    ]) {
      expect(await statusOf(staff, fields)).toBe(403);
    }
    expect(await statusOf(staff, { role: 'student', studentId: 'nobody' })).toBe(404);
    expect(await statusOf(api, { role: 'kiosk' })).toBe(400);
  });

  test('a link stops working when it expires, its issuer is revoked, or its room or student is deleted', async () => {
    const [staff, room, [kept, deleted, erased]] = await Promise.all([
      api.issue('staff'),
      api.room(),
      api.students(3),
    ]);
    const brief = await api.ok('POST', '/sign-in-links', { role: 'viewer', validForSeconds: 1 });
    const forStudent = ({ id }, issuer?) => linkFor({ role: 'student', studentId: id }, issuer);
    const codes = await Promise.all([
      forStudent(kept, staff),
      forStudent(deleted),
      forStudent(erased),
      linkFor({ role: 'kiosk', roomId: room.id }),
    ]);
    const survivor = await forStudent(kept);
    await api.ok('DELETE', `/tokens/${staff.id}`);
    await api.ok('DELETE', `/students/${deleted.id}`);
    await api.ok('POST', `/students/${erased.id}/erase`);
    await api.ok('DELETE', `/rooms/${room.id}`);
    await eventually(() => expect(Date.now()).toBeGreaterThan(Date.parse(brief.expiresAt)));

    expect(tally(await Promise.all([brief.code, ...codes].map(redeem)))).toEqual({
      link_expired: 5,
    });
    expect((await redeem(survivor)).status).toBe(201);
  });

  test('the command prints a link to the console', async () => {
    const { stdout } = await catraca.cli('checkin', ['token', 'link']);
    const [, code] = /^http:\/\/127\.0\.0\.1:\d+\/#\/sign-in\/(\S+)\n$/.exec(stdout);
    expect((await redeem(code)).body).toMatchObject({ role: 'admin', name: 'admin' });
    expect(await api.read('/me')).toMatchObject({ id: 'root', role: 'admin' });
  });

  test('the command limits a kiosk to the methods that it is given', async () => {
    const options = ['--room', (await api.room()).id, '--methods', 'card, qr_code'];
    const { stdout } = await catraca.cli('checkin', ['token', 'link', 'kiosk', ...options]);
    const { body } = await redeem(stdout.trim().split('/').at(-1));
    expect(body.methods).toEqual(['CARD', 'QR_CODE']);
  });

  test("the command gives a gateway's token its limits and an expiry", async () => {
    const limits = ['--connections', 'erp, crm', '--http-methods', 'get,post', '--share', '25'];
    const create = ['token', 'create', 'gateway', 'Billing', ...limits, '--expires', '2999-01-31'];
    const { stdout } = await catraca.cli('checkin', create);
    const { id } = await api.as(stdout.trim()).read('/me');
    expect((await api.all('/tokens?role=gateway')).find((it) => it.id === id)).toMatchObject({
      connections: ['erp', 'crm'],
      httpMethods: ['GET', 'POST'],
      sharePercent: 25,
      expiresAt: '2999-01-31T00:00:00.000Z',
    });
  });
}
