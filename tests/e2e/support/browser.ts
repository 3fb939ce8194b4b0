import { chromiumPath } from '@catraca/local-servers';
import { chromium } from 'playwright-core';
import { ADMIN_TOKEN } from './deployment.js';

export const PHONE = { width: 390, height: 844 };
export const WALL = { width: 1920, height: 1080 };

/** A name that only this browser knows, for the loopback server as a plain-HTTP, insecure origin. */
export const INSECURE_HOST = 'catraca.test';

const FEATURES_OFF = [
  'SpareRendererForSitePerProcess',
  // The flag replaces Playwright's own list, of which these matter here.
  'AimEnabled',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

const FLAGS = [
  `--disable-features=${FEATURES_OFF.join()}`,
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
];

/** Chromium logs each refusal and lost connection of the API, which the pages are there to handle. */
const isApiFailure = (message) =>
  message.text().startsWith('Failed to load resource') && message.location().url.includes('/api/');

/** Notes in `faults` what no page may ever do. */
function watch(context, origins, faults) {
  const secrets = new Set();
  context.on('weberror', (it) => faults.push(`Uncaught: ${it.error().stack}`));
  context.on('dialog', (it) => faults.push(`Dialog: ${it.message()}`) && it.dismiss());
  // Violations of the content security policy are logged as errors too.
  context.on('console', (it) => {
    if (it.type() === 'error' && !isApiFailure(it)) faults.push(`Logged: ${it.text()}`);
  });
  const checkUrl = (url) => {
    if ([...secrets].some((it) => url.includes(it))) faults.push(`Token in a URL: ${url}`);
  };
  context.on('page', (page) => page.on('framenavigated', (frame) => checkUrl(frame.url())));
  context.on('request', (request) => {
    const url = new URL(request.url());
    if (!origins.includes(url.origin)) faults.push(`Request to another origin: ${url}`);
    const token = request.headers().authorization?.split(' ')[1];
    if (token && !url.pathname.endsWith('/sign-in')) secrets.add(token);
    checkUrl(url.href);
  });
}

/** What a browser holds once the token was pasted: a device the token itself, and a person a session. */
async function signedIn(api, origin) {
  const holding = (session, cookies = []) => {
    const localStorage = [{ name: 'catraca.session', value: JSON.stringify(session) }];
    return { cookies, origins: [{ origin, localStorage }] };
  };
  const me = await api.read('/me');
  const keepsToken = ['kiosk', 'viewer', 'gateway'].includes(me.role) && me.kind !== 'session';
  if (keepsToken) return holding({ token: api.token, me });
  const { token: value } = await api.ok('POST', '/sessions');
  const where = { domain: new URL(origin).hostname, path: '/', expires: -1, secure: false };
  const cookie = { name: 'catraca-session', value, httpOnly: true, sameSite: 'Strict', ...where };
  return holding({ me: await api.as(value).read('/me') }, [cookie]);
}

/** One Chromium for the enclosing suite. A test fails if any page that it opened misbehaved. */
export function useBrowser(catraca, moreFlags = () => []) {
  let browser;
  const faults = [];
  beforeAll(async () => {
    const args = [...FLAGS, ...moreFlags()];
    browser = await chromium.launch({ executablePath: chromiumPath(), args });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((it) => it.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  /** A device of its own, at `#path`. With `token: null` nobody is signed in. */
  async function open(
    path,
    { token = ADMIN_TOKEN, host = '127.0.0.1', otherOrigins = [], ...options } = {},
  ) {
    const origin = `http://${host}:${catraca.processes[0].env.PORT}`;
    const context = await browser.newContext({
      baseURL: origin,
      locale: 'en-GB',
      timezoneId: 'America/Sao_Paulo',
      serviceWorkers: 'block',
      reducedMotion: 'reduce',
      viewport: { width: 1280, height: 800 },
      storageState: token ? await signedIn(catraca.api.as(token), origin) : undefined,
      ...options,
    });
    context.setDefaultTimeout(40_000);
    watch(context, [origin, ...otherOrigins], faults);
    const page = await context.newPage();
    await page.goto(`/#${path}`);
    return page;
  }
  return { open, faults };
}

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
export const sees = (scope, text) => scope.getByText(text).first().waitFor();
