import { freePort, startKeycloak } from '@catraca/local-servers';
import { field, fill } from './console/pages.js';
import { CLIENT_SECRET, PASSWORD, realmFor } from './single-sign-on/realm.js';
import { expectAccessible } from './support/accessibility.js';
import { INSECURE_HOST, PHONE, press, sees, useBrowser } from './support/browser.js';
import { useCatraca } from './support/deployment.js';
import { eventually } from './support/eventually.js';

// Keycloak loads much of its code at the first use of each page.
jest.setTimeout(300_000);

const BUTTON = 'Sign in with your institution’s account';
const BOTAO = 'Entrar com a conta institucional';

// The console is on plain HTTP, and on another site than Keycloak: the hardest case for cookies.
const env = { CATRACA_OIDC_CLIENT_ID: 'catraca', CATRACA_OIDC_CLIENT_SECRET: CLIENT_SECRET };
let keycloak;
beforeAll(async () => {
  env.PORT = String(await freePort());
  env.CATRACA_PUBLIC_URL = `http://${INSECURE_HOST}:${env.PORT}`;
  keycloak = await startKeycloak(realmFor(env.CATRACA_PUBLIC_URL));
  env.CATRACA_OIDC_ISSUER = `${keycloak.address}/realms/campus`;
}, 600_000);
afterAll(() => keycloak?.dispose());

const catraca = useCatraca(undefined, env);
const { api } = catraca;
const browser = useBrowser(catraca);
const open = (path, options = {}) =>
  browser.open(path, {
    token: null,
    host: INSECURE_HOST,
    otherOrigins: [keycloak.address, env.CATRACA_PUBLIC_URL],
    ...options,
  });
const heading = (page, name) => page.getByRole('heading', { level: 1, name }).waitFor();

async function atKeycloak(page, username) {
  await page.locator('#username').fill(username);
  await page.locator('#password').fill(PASSWORD);
  await page.locator('#kc-login').click();
}

async function sessionOf(page) {
  const cookies = await page.context().cookies(env.CATRACA_PUBLIC_URL);
  return api.as(cookies.find(({ name }) => name === 'catraca-session').value);
}

/** The token is dead, and Keycloak asks for a password again. */
async function expectSignOut(page, signOutLabel, signInLabel) {
  const session = await sessionOf(page);
  await press(page, signOutLabel);
  await page.waitForURL(`${env.CATRACA_PUBLIC_URL}/`);
  expect((await session.get('/me')).status).toBe(401);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('idToken');
  await press(page, signInLabel);
  await page.locator('#username').waitFor();
}

test('an administrator sees the claims that Keycloak sends, and writes the rules', async () => {
  const page = await open('/single-sign-on', { token: api.token });
  await sees(page, `${env.CATRACA_PUBLIC_URL}/api/v1/single-sign-on/callback`);
  await press(page, 'Edit the rules');
  await press(page, 'Add a rule');
  await fill(page, { 'Holds one of': '/staff/library', Buildings: 'Library' });
  await press(page, 'Add a rule');
  const second = page.getByRole('group', { name: 'Rule 2' });
  await fill(second, { Claim: 'realm_access.roles', 'Holds one of': 'professor' });
  await field(second, 'Role').selectOption('teacher');
  await fill(page, { 'Claim that identifies a student': 'preferred_username' });
  await press(page, 'Save');
  await sees(page, 'is one that people can edit');
  await fill(page, { 'Claim that identifies a student': 'matricula' });
  await press(page, 'Save');
  await sees(page, 'Students are found by the claim matricula');

  await press(page, 'Test a sign-in');
  await atKeycloak(page, 'ana');
  await sees(page, 'Would sign in as: Staff');
  await sees(page, '/staff/library');
  expect(await api.all('/users')).toEqual([]);
});

test('a clerk signs in, goes on with a form after the session expired, and signs out', async () => {
  await api.student();
  // By another address than the public one.
  const page = await open('/students', { host: '127.0.0.1' });
  await press(page, BUTTON);
  await atKeycloak(page, 'ana');
  await heading(page, 'Students');
  expect(await (await sessionOf(page)).read('/me')).toMatchObject({
    username: 'ana',
    name: 'Ana Lima',
    role: 'staff',
    buildings: ['Library'],
  });

  await page.getByRole('searchbox').fill('half typed');
  // As a browser does once the session has lapsed. A renewal under way could set it again.
  await page.route('**/sessions/renew', (route) => route.abort());
  const cover = page.getByRole('dialog', { name: 'Your session has expired' });
  await eventually(async () => {
    await page.context().clearCookies({ name: 'catraca-session' });
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    expect(await cover.isVisible()).toBe(true);
  });
  await press(cover, BUTTON);
  await cover.waitFor({ state: 'hidden' });
  await eventually(() => expect(page.context().pages()).toHaveLength(1));
  expect(await page.getByRole('searchbox').inputValue()).toBe('half typed');

  await expectSignOut(page, 'Sign out', BUTTON);
});

test('a student signs in to their own page with no link, and signs out', async () => {
  const student = await api.student({ matricula: '2024001', name: 'Bruno Lima' });
  const page = await open('/', { locale: 'pt-BR', viewport: PHONE });
  await press(page, BOTAO);
  await atKeycloak(page, 'bruno');
  await page.waitForURL('**/#/me');
  await page.locator('main').getByText('Bruno Lima').first().waitFor();
  expect((await (await sessionOf(page)).read('/me')).studentId).toBe(student.id);
  await page.getByRole('button', { name: 'Menu' }).click();
  await expectSignOut(page, 'Sair', BOTAO);
});

test('someone unmapped is told so, and gets in once an administrator links them', async () => {
  const user = await api.ok('POST', '/users', {
    username: 'c.lima',
    name: 'Carla',
    role: 'teacher',
  });
  const page = await open('/', { locale: 'pt-BR', viewport: PHONE });
  await press(page, BOTAO);
  await atKeycloak(page, 'carla');
  await sees(page, 'Sua conta não tem perfil no Catraca');
  await expectAccessible(page);

  const admin = await open('/single-sign-on', { token: api.token });
  const row = admin.getByRole('row', { name: 'carla' });
  await sees(row, 'Your account has no role in Catraca');
  await expectAccessible(admin);
  await press(row, 'Claims');
  // She has the realm's role, but Keycloak keeps that out of the ID token until a mapper adds it.
  await sees(admin, /did not send: .*realm_access\.roles/);
  await admin.keyboard.press('Escape');
  await press(row, 'Link');
  await field(admin, 'User').selectOption(user.id);
  await press(admin.getByRole('dialog'), 'Link');
  await sees(row, 'c.lima');

  await press(page, 'Tentar de novo');
  await page.waitForURL((url) => !url.hash.includes('single-sign-on') && url.hash.length > 2);
  expect(await (await sessionOf(page)).read('/me')).toMatchObject({ username: 'c.lima' });
});

test('a wrong issuer and a provider that is away are explained, and nothing typed is lost', async () => {
  const clerk = await open('/');
  await press(clerk, BUTTON);
  await atKeycloak(clerk, 'ana');
  await sees(clerk, 'Ana Lima');
  // The page's own scripts must have loaded before the server goes away.
  await clerk.getByRole('heading', { level: 1 }).waitFor();

  const [server] = catraca.processes;
  server.env.CATRACA_OIDC_ISSUER = `${keycloak.address}/realms/misspelt`;
  await server.restart('SIGTERM');
  const pages = [await open('/'), await open('/', { locale: 'pt-BR' })];
  const typed = pages.map((page) => page.locator('input[type=password]').last());
  for (const input of typed) await input.fill('half typed');
  const expectSaid = (...texts) =>
    eventually(async () => {
      for (const [at, page] of pages.entries()) {
        await press(page, [BUTTON, BOTAO][at]);
        expect(await page.getByRole('alert').innerText()).toContain(texts[at]);
      }
    });
  await expectSaid('There is no sign-in provider at', 'Não há provedor de login em');
  await keycloak.kill();
  await expectSaid('cannot be reached just now', 'está fora do ar');
  for (const input of typed) expect(await input.inputValue()).toBe('half typed');

  await press(clerk, 'Sign out');
  await sees(clerk, 'may still be open in this browser');
});
