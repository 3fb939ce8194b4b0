import { eventually, tally } from '../support/eventually.js';
import {
  addUser,
  attempt,
  edit,
  expectDeadEverywhere,
  openStream,
  signIn,
  statusOf,
  studentLink,
} from './support.js';

/** What can differ between the two sizes. */
export function sessions({ api }) {
  test('signing out ends that session in every service, with its stream, and no other', async () => {
    const user = await addUser(api, 'admin');
    const [desk, home] = [await signIn(api, user), await signIn(api, user)];
    expect((await desk.get('/jobs')).status).toBe(200);
    const stream = await openStream(desk);
    expect(await home.all(`/sessions?userId=${user.id}`)).toHaveLength(2);

    expect((await desk.post('/sign-out')).status).toBe(204);
    await expectDeadEverywhere(desk);
    await stream.ended;
    const { id } = await home.read('/me');
    expect(await home.all(`/sessions?userId=${user.id}`)).toMatchObject([{ id, way: 'password' }]);
    expect((await api.post('/sign-out')).body.reason).toBe('admin_token_stays');
    await api.ok('DELETE', `/users/${user.id}`);
    await expectDeadEverywhere(home);
  });

  test('a new scope or role ends the sessions that had the old one, but a new name does not', async () => {
    const user = await addUser(api, 'staff', { buildings: ['A', 'B'] });
    const first = await signIn(api, user);
    await edit(api, user, { name: 'Rui P. Prado' });
    expect(await first.read('/me')).toMatchObject({ name: 'Rui P. Prado', userId: user.id });
    await edit(api, user, { buildings: ['A'] });
    await expectDeadEverywhere(first);

    const second = await signIn(api, user);
    expect((await second.read('/me')).buildings).toEqual(['A']);
    expect((await edit(api, user, { role: 'operator' })).body.buildings).toBeNull();
    await expectDeadEverywhere(second);
  });

  test("a clerk's students outlive the clerk's sign-out, but not their disabling", async () => {
    const [user, student] = await Promise.all([addUser(api, 'staff'), api.student()]);
    const clerk = await signIn(api, user);
    const [used, unused] = [await studentLink(clerk, student), await studentLink(clerk, student)];
    await clerk.ok('POST', '/sign-out');
    const phone = api.as((await used.redeem()).body.token);
    const ownPhone = await api.issue('student', { studentId: student.id });
    expect(await statusOf(phone)).toBe(200);

    await edit(api, user, { disabled: true });
    await expectDeadEverywhere(phone);
    expect((await attempt(api, user)).body.reason).toBe('account_disabled');
    await edit(api, user, { disabled: false });
    expect((await unused.redeem()).body.reason).toBe('link_expired');
    expect(await statusOf(ownPhone)).toBe(200);
  });

  test('revoking a staff token ends its sessions, and the students that those let in', async () => {
    const [staff, student] = await Promise.all([api.issue('staff'), api.student()]);
    const exchange = async () => api.as((await staff.ok('POST', '/sessions')).token);
    const [morning, evening] = [await exchange(), await exchange()];
    const phone = api.as((await (await studentLink(morning, student)).redeem()).body.token);
    await morning.ok('POST', '/sign-out');
    expect(await Promise.all([staff, evening, phone].map(statusOf))).toEqual([200, 200, 200]);
    await api.ok('DELETE', `/tokens/${staff.id}`);
    expect(await Promise.all([staff, evening, phone].map(statusOf))).toEqual([401, 401, 401]);
  });

  test('the last two administrators cannot both be removed, even at once', async () => {
    const script = await api.issue('admin');
    const pair = [await addUser(api, 'admin'), await addUser(api, 'admin')];
    const invited = await addUser(api, 'admin', { password: undefined });
    const replies = await Promise.all(pair.map((it) => edit(script, it, { disabled: true })));
    expect(tally(replies)).toEqual({ 200: 1, last_administrator: 1 });

    const last = pair[replies.findIndex(({ status }) => status === 409)];
    const refusals = [
      await edit(script, last, { role: 'viewer' }),
      await script.delete(`/users/${last.id}`),
    ];
    expect(tally(refusals)).toEqual({ last_administrator: 2 });
    expect(await api.read(`/users/${last.id}`)).toEqual(last);
    await Promise.all([invited, ...pair].map(({ id }) => api.ok('DELETE', `/users/${id}`)));
  });

  test('a token that is in use stops at its expiry, and so does its stream', async () => {
    let viewer, stream;
    // A slow machine may need a longer life to get the stream open.
    for (let lifeMs = 1500; !stream && lifeMs < 60_000; lifeMs *= 3) {
      const expiresAt = new Date(Date.now() + lifeMs).toISOString();
      const { body } = await api.post('/tokens', { role: 'viewer', name: 'Brief', expiresAt });
      viewer = api.as(body.token);
      stream = await openStream(viewer);
    }
    await stream.ended;
    await eventually(async () =>
      expect((await viewer.get('/analytics/rooms')).body.code).toBe('token_expired'),
    );
    const past = { role: 'viewer', name: 'Late', expiresAt: '2020-01-01T00:00:00Z' };
    expect((await api.post('/tokens', past)).body.errors).toMatchObject([{ field: 'expiresAt' }]);
  });

  test('a device is listed with when it was last heard, can be renamed, and is dead once unpaired', async () => {
    const kiosk = await api.issue('kiosk', { roomId: (await api.room()).id });
    const listed = async () => (await api.all('/devices')).find(({ id }) => id === kiosk.id);
    expect(await listed()).toMatchObject({ lastSeenAt: null, expiresAt: null });
    await eventually(async () => {
      await kiosk.read('/me');
      await kiosk.read('/me');
      expect((await listed()).lastSeenAt).not.toBeNull();
    });
    await api.patch(`/devices/${kiosk.id}`, 1, { name: 'North door' });
    expect((await kiosk.read('/me')).name).toBe('North door');
    await kiosk.ok('POST', '/sign-out');
    expect([await statusOf(kiosk), await listed()]).toEqual([401, undefined]);
  });
}
