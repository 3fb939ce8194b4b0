import { PASSWORD, addUser, edit, OTHER_PASSWORD, statusOf } from '../people/support.js';
import { expectAccessible } from '../support/accessibility.js';
import { INSECURE_HOST, PHONE, press, sees } from '../support/browser.js';
import { ADMIN_TOKEN } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { openKiosk, swipe } from './devices.js';
import { field, fill } from './pages.js';

const stored = (page) =>
  page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]));

const sessionCookie = async (page) =>
  (await page.context().cookies()).find(({ name }) => name === 'catraca-session');

export function people(catraca, browser) {
  const { api } = catraca;

  async function signIn(page, { username }, password = PASSWORD) {
    await fill(page, { Username: username, Password: password });
    await press(page, 'Sign in');
  }

  test('over plain HTTP, an invited clerk chooses a password, changes it, and signs out for good', async () => {
    await api.room(8, { building: 'Bloco P' });
    const admin = await browser.open('/people');
    await press(admin, 'Add a person');
    await fill(admin, { Name: 'Rui Prado', Username: 'Rui.Prado' });
    await field(admin, 'Role').selectOption('Staff');
    await admin.getByRole('checkbox', { name: 'Bloco P' }).check();
    await expectAccessible(admin);
    await press(admin, 'Save');
    await admin.getByRole('heading', { name: 'Rui Prado' }).waitFor();
    await sees(admin, 'Staff · Bloco P');
    await sees(admin, 'No session is open');
    await press(admin, 'Invitation link');
    const link = await admin.getByLabel('Link', { exact: true }).inputValue();

    const page = await browser.open(link.split('#')[1], { token: null, host: INSECURE_HOST });
    const choose = async (password, button) => {
      await fill(page, { 'New password': password, 'Repeat it': password });
      await press(page, button);
    };
    await choose('rui.prado 123456789', 'Save and sign in');
    await sees(page, 'too easy to guess');
    await choose(PASSWORD, 'Save and sign in');
    await page.getByRole('link', { name: 'Rui Prado' }).click();
    await sees(page, 'This one');
    await expectAccessible(page);
    await press(page, 'Change the password');
    await fill(page, { 'Present password': PASSWORD });
    await choose(OTHER_PASSWORD, 'Save');
    await sees(page, 'Your password was changed');
    await admin.goto('/#/people');
    await sees(admin, 'Rui Prado · Staff');

    const cookie = await sessionCookie(page);
    expect(cookie).toMatchObject({ httpOnly: true, secure: false, sameSite: 'Strict' });
    expect(await stored(page)).not.toContain(cookie.value.split('.')[2]);
    expect(await statusOf(api.as(cookie.value))).toBe(200);
    await press(page, 'Sign out');
    await signIn(page, { username: 'rui.prado' });
    expect([await statusOf(api.as(cookie.value)), await sessionCookie(page)]).toEqual([
      401,
      undefined,
    ]);
    await sees(page, 'The username or the password is wrong.');
    await signIn(page, { username: 'rui.prado' }, OTHER_PASSWORD);
    await sees(page, 'My account');

    const [user] = await api.all('/users?username=rui.prado');
    await edit(api, user, { disabled: true });
    await page.reload();
    await sees(page, 'Your session was ended');
  });

  test('an expired session keeps what was typed, and never hides the evacuation list', async () => {
    const [user, room] = await Promise.all([addUser(api, 'admin'), api.room()]);
    await api.checkIn(room, await api.student({ name: 'Iara Luz' }));
    const page = await browser.open('/evacuation', { token: null });
    await signIn(page, user);
    await page.getByRole('checkbox', { name: 'Iara Luz' }).check();
    await page.getByRole('link', { name: 'Students' }).click();
    await press(page, 'New student');
    await fill(page, { Name: 'Half Typed', Matrícula: 'HALF-1' });

    // As a browser does once the session has lapsed. A renewal under way could set it again.
    await page.route('**/sessions/renew', (route) => route.abort());
    const expire = () =>
      eventually(async () => {
        await page.context().clearCookies({ name: 'catraca-session' });
        await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
        expect(await page.getByText('Your session has expired').isVisible()).toBe(true);
      });
    await expire();
    await field(page, 'Password').fill(PASSWORD);
    expect(await field(page, 'Matrícula').isVisible()).toBe(false);
    await page.keyboard.press('Escape');
    await press(page, 'Sign in');
    await press(page, 'Save');
    await eventually(async () =>
      expect(await api.all('/students?matricula=HALF-1')).toHaveLength(1),
    );

    await expire();
    await page.reload();
    await page.getByRole('link', { name: 'Open the evacuation list' }).click();
    await sees(page, 'this list is no longer updated');
    expect(await page.getByRole('checkbox', { name: 'Iara Luz' }).isChecked()).toBe(true);
  });

  test("a clerk's open evacuation list renews the session with no click, and another page does not", async () => {
    const page = await browser.open('/rooms', { token: (await api.issue('staff')).token });
    await page.clock.install();
    await page.reload();
    await page.getByRole('heading', { name: 'Rooms' }).waitFor();
    const renewals = [];
    page.on('request', (it) => it.url().endsWith('/renew') && renewals.push(it));
    await Promise.all([page.waitForResponse('**/api/v1/me'), page.clock.fastForward(61_000)]);
    expect(renewals).toEqual([]);
    await page.goto('/#/evacuation');
    await sees(page, 'Updated');
    await page.clock.fastForward(61_000);
    await eventually(() => expect(renewals).not.toEqual([]));
  });

  test('the admin token that an earlier release stored is exchanged for a session', async () => {
    const page = await browser.open('/rooms', { token: null, viewport: PHONE });
    const session = JSON.stringify({ token: ADMIN_TOKEN, me: await api.read('/me') });
    await page.evaluate((text) => localStorage.setItem('catraca.session', text), session);
    await page.reload();
    await eventually(async () => expect(await stored(page)).not.toContain(ADMIN_TOKEN));
    await page.getByRole('heading', { name: 'Rooms' }).waitFor();
    expect(await api.as((await sessionCookie(page)).value).read('/me')).toMatchObject({
      role: 'admin',
      kind: 'session',
    });
  });

  test('a kiosk is unpaired only once its waiting scans are in, and its token is then dead', async () => {
    const { room, credential, page } = await openKiosk(catraca, browser);
    await api.student({ card: 'WAITS' });
    const admin = await browser.open('/devices');
    await sees(admin.getByRole('row', { name: room.code }), /just now|minutes? ago/);

    await page.route('**/checkin{,/offline}', (route) => route.abort());
    await swipe(page, 'WAITS');
    await sees(page, '1 scan to send');
    await press(page, 'Kiosk settings');
    await press(page, 'Unpair');
    const confirmation = page.getByRole('dialog', { name: 'Unpair' });
    await press(confirmation, 'Unpair');
    await sees(confirmation, 'The server cannot be reached');
    expect(await statusOf(credential)).toBe(200);

    await page.unrouteAll();
    await press(confirmation, 'Unpair');
    await sees(page, 'First time here?');
    await eventually(async () => expect(await statusOf(credential)).toBe(401));
    await api.expectRoom(room, 1, 1);
  });

  test('a kiosk that is unpaired while offline keeps its scans, says so, and sends them when paired again', async () => {
    const { room, credential, page } = await openKiosk(catraca, browser);
    await api.student({ card: 'STRANDED' });
    await page.route('**/api/v1/**', (route) => route.abort());
    await swipe(page, 'STRANDED');
    await sees(page, '1 scan to send');

    const admin = await browser.open('/rooms');
    await admin.clock.setFixedTime(Date.now() + 600_000);
    await admin.goto('/#/devices');
    await press(admin.getByRole('row', { name: room.code }), 'Unpair');
    await sees(admin.getByRole('dialog'), 'scans made there since then are still on it');
    await press(admin.getByRole('dialog'), 'Unpair');
    await eventually(async () => expect(await statusOf(credential)).toBe(401));

    await page.unrouteAll();
    await page.reload();
    await sees(page, 'This kiosk holds 1 scan');
    await page.reload();
    await sees(page, 'This kiosk holds 1 scan');
    const { token } = await api.issue('kiosk', { roomId: room.id });
    await fill(page, { 'Token or sign-in link': token });
    await press(page, 'Sign in');
    await eventually(() => api.expectRoom(room, 1, 1));
  });

  test('a sign-out that the server did not hear is finished after the page is reloaded', async () => {
    const page = await browser.open('/rooms', { token: (await api.issue('staff')).token });
    const session = api.as((await sessionCookie(page)).value);
    await page.route('**/api/v1/sign-out', (route) => route.abort());
    await press(page, 'Sign out');
    await sees(page, 'your session is not over yet');
    await page.reload();
    await sees(page, 'your session is not over yet');
    expect(await statusOf(session)).toBe(200);
    await page.unrouteAll();
    await page.getByText('your session is not over yet').waitFor({ state: 'detached' });
    await eventually(async () => expect(await statusOf(session)).toBe(401));
  });

  test("the form issues a gateway's token with its limits and an expiry", async () => {
    const page = await browser.open('/access?new=gateway&connection=erp');
    await page.getByRole('checkbox', { name: 'POST' }).check();
    await fill(page, { 'Share of the quota (%)': '25', Name: 'Billing' });
    await field(page, 'Expires').selectOption('In 30 days');
    await press(page, 'Create');
    await sees(page.getByRole('row', { name: 'Billing' }), 'Gateway · erp · POST · 25%');
    const { expiresAt } = await api.as(await field(page, 'Token').inputValue()).read('/me');
    expect(Math.round((Date.parse(expiresAt) - Date.now()) / 86_400_000)).toBe(30);
  });
}
