import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { HOUR_MS, MINUTE_MS } from '@catraca/platform/basics';
import { runCatraca } from '../support/catraca-process.js';
import { eventually } from '../support/eventually.js';
import {
  addUser,
  attempt,
  edit,
  expectDeadEverywhere,
  OTHER_PASSWORD,
  signIn,
  statusOf,
} from './support.js';

const SHIFT_CLOCK = pathToFileURL(join(import.meta.dirname, '../releases/shift-clock.js'));

/** Here a session lasts 30 hours, and 48 if it is renewed, so that a slow machine changes nothing. */
export const LIFETIMES = { CATRACA_SESSION_IDLE_MINUTES: '1800', CATRACA_SESSION_HOURS: '48' };

export function restarts(catraca) {
  const { api } = catraca;
  const server = () => catraca.processes[0];

  test('a restore undoes no disabling, deletion, change of role or new password', async () => {
    const [fired, deleted, demoted, robbed] = await Promise.all(
      ['staff', 'staff', 'admin', 'staff'].map((role) => addUser(api, role)),
    );
    const former = await signIn(api, demoted);
    const { code } = await api.ok('POST', `/users/${robbed.id}/password-link`);
    const run = (...args) => runCatraca(args, server().env, catraca.folder);
    expect((await run('backup', 'copy')).code).toBe(0);

    await Promise.all([
      edit(api, fired, { disabled: true }),
      api.ok('DELETE', `/users/${deleted.id}`),
      edit(api, demoted, { role: 'viewer' }),
      edit(api, robbed, { password: OTHER_PASSWORD }),
    ]);
    const newcomer = await addUser(api, 'viewer', { username: deleted.username });
    const users = await api.all('/users');
    await server().stop();
    expect((await run('restore', 'copy')).stdout).toContain('with their passwords: 5');
    await server().start();

    expect(await api.all('/users')).toEqual(users);
    await expectDeadEverywhere(former);
    expect((await api.as(code).get('/sign-in/new-password')).status).toBe(401);
    expect((await attempt(api, robbed)).status).toBe(401);
    await signIn(api, robbed, OTHER_PASSWORD);
    await signIn(api, newcomer);
  });

  test('a session ends when idle, at its last hour however it is renewed, and with the admin token', async () => {
    const restartAfter = (hours, env = {}) => {
      const shift = {
        NODE_OPTIONS: `--import=${SHIFT_CLOCK}`,
        CLOCK_SHIFT_MS: `${hours * HOUR_MS}`,
      };
      Object.assign(server().env, shift, env);
      return server().restart('SIGTERM');
    };
    const byLink = async (grant) =>
      api.as((await api.ok('POST', '/sign-in-links', grant)).code).ok('POST', '/sign-in');
    const user = await addUser(api, 'operator');
    const [idle, busy] = [await signIn(api, user), await signIn(api, user)];
    const [left, revoked] = [await signIn(api, user), await api.issue('operator')];
    await Promise.all([left, revoked].map((it) => it.ok('POST', '/sign-out')));
    const pasted = api.as((await api.ok('POST', '/sessions')).token);
    const [clerk, sign] = [await byLink({ role: 'staff' }), await byLink({ role: 'viewer' })];
    expect(Date.parse(clerk.expiresAt) - Date.parse(clerk.createdAt)).toBeLessThanOrEqual(
      1800 * MINUTE_MS,
    );
    const [, { createdAt }] = (await api.all(`/sessions?userId=${user.id}`)).reverse();
    expect(await statusOf(pasted)).toBe(200);

    await restartAfter(24, { CATRACA_ADMIN_TOKEN: 'dummy-replacement-for-the-admin-token' });
    expect([await statusOf(idle), await statusOf(pasted)]).toEqual([200, 401]);
    const renewal = await busy.ok('POST', '/sessions/renew');
    const lifeMs = Date.parse(renewal.expiresAt) - Date.parse(createdAt);
    expect(Math.round(lifeMs / HOUR_MS)).toBe(48);
    // Nor does exchanging it start the count again.
    expect((await busy.ok('POST', '/sessions')).expiresAt).toBe(renewal.expiresAt);

    await restartAfter(36);
    await expectDeadEverywhere(idle);
    expect((await idle.post('/sessions/renew')).body.code).toBe('token_expired');
    const others = [renewal, clerk, sign].map(({ token }) => statusOf(api.as(token)));
    expect(await Promise.all(others)).toEqual([200, 401, 200]);

    // Weeks later no service remembers that a session was revoked, but each does that a token was.
    expect((await left.get('/me')).body.code).toBe('token_revoked');
    await restartAfter(20 * 24);
    await eventually(async () => expect((await left.get('/me')).body.code).toBe('token_expired'));
    await expectDeadEverywhere(revoked);
  });
}
