import { tally, times } from '../support/eventually.js';
import {
  addUser,
  attempt,
  CONSOLE,
  cookiesOf,
  edit,
  OTHER_PASSWORD,
  PASSWORD,
  signIn,
  statusOf,
} from './support.js';

export function passwords(catraca) {
  const { api } = catraca;
  const nobody = api.as(undefined);
  const choose = (link, password) => link.post('/sign-in/new-password', { password });
  const command = async (...args) => {
    const { stdout } = await catraca.cli('checkin', ['user', ...args]);
    return api.as(/#\/new-password\/(\S+)\n$/.exec(stdout)[1]);
  };

  test('the command invites the first administrator, and recovers one who was shut out', async () => {
    expect(await nobody.read('/sign-in/ways')).toEqual({ password: false });
    const invitation = await command('add', 'Ana.Li', 'Ana Li', '--role', 'admin');
    const ana = await invitation.read('/sign-in/new-password');
    expect(ana).toEqual({ username: 'ana.li', name: 'Ana Li' });
    expect((await attempt(api, ana)).body.reason).toBe('wrong_password');
    const refusals = await Promise.all(
      ['short', 'ana.li 1234567890'].map((it) => choose(invitation, it)),
    );
    expect(refusals.map(({ body }) => body.errors[0].code)).toEqual([
      'password_too_short',
      'password_too_easy',
    ]);
    const replies = await times(2, () => choose(invitation, PASSWORD));
    expect(tally(replies)).toEqual({ 201: 1, link_expired: 1 });
    const admin = await signIn(api, { username: ' Ana.Li ' });
    const { userId: id } = await admin.read('/me');

    await edit(api, { id }, { role: 'viewer', disabled: true });
    const { body } = await choose(await command('recover', 'ana.li'), OTHER_PASSWORD);
    expect(await api.as(body.token).read('/me')).toMatchObject({ userId: id, role: 'admin' });
    expect((await attempt(api, ana)).status).toBe(401);
  });

  test('a username is taken once, and a limit must suit the role', async () => {
    const fields = { username: 'taken', name: 'Taken', role: 'viewer' };
    await api.ok('POST', '/users', fields);
    for (const [more, status, field] of [
      [{ username: 'TAKEN' }, 409, 'username'],
      [{ username: 'two words' }, 400, 'username'],
      [{ role: 'kiosk' }, 400, 'role'],
      [{ buildings: ['A'] }, 400, 'buildings'],
      [{ role: 'staff', buildings: Array(20).fill('é'.repeat(100)) }, 400, 'buildings'],
      [{ connections: ['a'] }, 400, 'connections'],
    ]) {
      const reply = await api.post('/users', { ...fields, ...more });
      expect(reply).toMatchObject({ status, body: { errors: [{ field }] } });
    }
  });

  test('a new password ends the other sessions and the links, and only the latest link works', async () => {
    const user = await addUser(api, 'viewer');
    const [here, there] = [await signIn(api, user), await signIn(api, user)];
    const newLink = async () =>
      api.as((await api.ok('POST', `/users/${user.id}/password-link`)).code);
    const links = [await newLink(), await newLink()];
    const linkStatuses = () =>
      Promise.all(links.map(async (it) => (await it.get('/sign-in/new-password')).status));
    expect(await linkStatuses()).toEqual([401, 200]);
    expect((await links[1].post('/sign-in')).status).toBe(401);

    const change = (currentPassword) =>
      here.post('/me/password', { currentPassword, password: OTHER_PASSWORD });
    expect((await change('a guess')).body.errors).toMatchObject([{ field: 'currentPassword' }]);
    expect((await change(PASSWORD)).status).toBe(204);
    expect([await statusOf(here), await statusOf(there)]).toEqual([200, 401]);
    expect(await linkStatuses()).toEqual([401, 401]);
  });

  test('people see and end only their own sessions', async () => {
    const [own, other] = await times(2, async () => signIn(api, await addUser(api, 'teacher')));
    const [me, them] = await Promise.all([own.read('/me'), other.read('/me')]);
    expect(await own.all(`/sessions?userId=${them.userId}`)).toMatchObject([{ id: me.id }]);
    expect((await own.delete(`/sessions/${them.id}`)).status).toBe(404);
    expect(await (await api.issue('staff')).all('/sessions')).toEqual([]);
    await api.ok('DELETE', `/sessions/${them.id}`);
    expect([await statusOf(own), await statusOf(other)]).toEqual([200, 401]);
  });

  test("guesses are throttled while the doors work, and the victim's browser still gets in", async () => {
    const [user, room, student] = await Promise.all([
      addUser(api, 'staff'),
      api.room(),
      api.student(),
    ]);
    const from = (address) => ({ 'x-forwarded-for': address });
    const cookie = cookiesOf(await attempt(api, user, PASSWORD, CONSOLE));
    const guess = (who, count) =>
      times(count, () => attempt(api, who, 'a guess', from('192.0.2.1')));

    const guesses = guess(user, 30);
    expect((await api.checkIn(room, student)).status).toBe(201);
    const { wrong_password: tried, too_many_attempts: refused } = tally(await guesses);
    // A slow machine gives the allowance time to grow by a guess or two.
    expect([tried >= 10 && tried <= 12, tried + refused]).toEqual([true, 30]);
    const [late] = (await guesses).filter(({ status }) => status === 429);
    expect(Number(late.headers.get('retry-after'))).toBeLessThanOrEqual(30);

    // From the guesser's own address, in a browser that has signed in before.
    const known = await attempt(api, user, PASSWORD, { ...from('192.0.2.1'), ...CONSOLE, cookie });
    expect(known.status).toBe(201);
  });

  test('an unknown username gets the reply of a wrong password', async () => {
    const refusal = async (username) => {
      const { status, body } = await attempt(api, { username }, 'a guess');
      return { ...body, status, requestId: '' };
    };
    expect(await refusal('nobody-has-this')).toEqual(await refusal('ana.li'));
  });

  test("the console's cookie is Secure only over HTTPS, and counts only with the console's header", async () => {
    const user = await addUser(api, 'admin');
    const over = (origin, cookie = '') =>
      attempt(api, user, PASSWORD, { ...CONSOLE, origin, cookie });
    const plain = await over('http://campus.test');
    expect(plain.body).toEqual({ expiresAt: expect.any(String) });
    const sessionCookie = ({ headers }) =>
      headers.getSetCookie().find((it) => /-session=/.test(it));
    expect(sessionCookie(plain)).toMatch(
      /^catraca-session=[\w.-]+; Max-Age=\d+; Path=\/; HttpOnly; SameSite=Strict$/,
    );

    const cookie = cookiesOf(plain);
    const send = async (method, path, headers) =>
      (await nobody.send(method, path, undefined, { cookie, ...headers })).status;
    expect([await send('GET', '/jobs'), await send('POST', '/sign-out')]).toEqual([401, 401]);
    expect(await send('GET', '/jobs', CONSOLE)).toBe(200);
    const preflight = await nobody.send('OPTIONS', '/sign-out', undefined, {
      origin: 'http://elsewhere.test',
      'access-control-request-headers': 'x-catraca-console',
    });
    expect(preflight.headers.get('access-control-allow-headers')).toBeNull();

    // Over HTTPS, it could have been set by another site of the domain.
    expect(await send('GET', '/me', { 'x-catraca-console': 'https:' })).toBe(401);
    await send('POST', '/sign-out', CONSOLE);

    const first = await over('https://campus.test');
    const secure = await over('https://campus.test', cookiesOf(first));
    expect(sessionCookie(secure)).toMatch(/^__Host-catraca-session=.*; Path=\/; HttpOnly; Secure;/);
    expect(await send('GET', '/me', { ...CONSOLE, cookie: cookiesOf(secure) })).toBe(200);
    // A browser's new session ends its former one.
    expect(await api.all(`/sessions?userId=${user.id}`)).toHaveLength(1);
  });

  test('the trail has sign-ins and changes of access, and neither it nor the log has a password', async () => {
    const entries = await api.all('/audit');
    expect(entries.map(({ action }) => action)).toEqual(
      expect.arrayContaining(['user.created', 'user.edited', 'session.started', 'session.refused']),
    );
    const written = JSON.stringify([entries, await api.all('/users'), catraca.processes[0].log]);
    expect(written).not.toMatch(/dummy violet|dummy amber|a guess|scrypt|nobody-has-this/);
  });
}
