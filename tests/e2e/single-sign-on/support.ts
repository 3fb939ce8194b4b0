import { randomUUID } from 'node:crypto';
import { useCatraca } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { send, useServers } from '../third-party/support.js';

export const TENANT = '11111111-2222-4333-8444-555555555555';
/** Nothing is sent here: the tests take the provider's answer from its redirect. */
export const PUBLIC_URL = 'http://catraca.test';

const CLIENT = {
  client_id: 'catraca',
  client_secret: 'dummy-client-secret',
  redirect_uris: [`${PUBLIC_URL}/api/v1/single-sign-on/callback`],
};

export const RULES = {
  roles: [
    { claim: 'groups', values: ['/it'], role: 'admin' },
    { claim: 'email', values: ['head@example.edu'], role: 'admin' },
    { claim: 'groups', values: ['/library'], role: 'staff', buildings: ['Library'] },
    { claim: 'roles', values: ['Sync'], role: 'operator', connections: ['erp'] },
    { claim: 'groups', values: ['/faculty'], role: 'teacher' },
  ],
  students: { claim: 'matricula', field: 'matricula' },
};

/** The claims of a new account at the provider. */
export function account(claims = {}) {
  const sub = randomUUID();
  return { sub, preferred_username: `user-${sub}`, ...claims };
}

/** Follows the provider's redirects as a browser would, and returns the query that it ends with. */
async function answerTo(start) {
  const cookies = new Map();
  let url = new URL(start);
  while (url.origin !== PUBLIC_URL) {
    const headers = { cookie: [...cookies.values()].join('; ') };
    const reply = await fetch(url, { redirect: 'manual', headers });
    const text = await reply.text();
    if (!reply.headers.has('location')) throw new Error(`The provider said: ${text}`);
    for (const line of reply.headers.getSetCookie()) {
      cookies.set(line.split('=')[0], line.split(';')[0]);
    }
    url = new URL(reply.headers.get('location'), url);
  }
  return url.search;
}

/** Check-in, and oidc-provider as its provider. */
export function useSingleSignOn() {
  const urls = useServers(['sign-on'], {
    SIGN_ON_CLIENT: JSON.stringify(CLIENT),
    SIGN_ON_TENANT: TENANT,
  });
  const issuerAt = (path) => urls['sign-on'] + path;
  const env = {
    CATRACA_PUBLIC_URL: `${PUBLIC_URL}/`,
    CATRACA_OIDC_CLIENT_ID: CLIENT.client_id,
    CATRACA_OIDC_CLIENT_SECRET: CLIENT.client_secret,
    CATRACA_OIDC_GOOGLE_DOMAINS: '',
  };
  beforeAll(() => Object.assign(env, { CATRACA_OIDC_ISSUER: issuerAt('/plain') }));
  const catraca = useCatraca({ checkin: 2 }, env);
  const { api } = catraca;
  const setProvider = (state) => send('POST', issuerAt('/state'), state);
  const setRules = (rules) => api.ok('PUT', '/single-sign-on/rules', rules);
  beforeAll(() => setRules(RULES));

  /** In a cluster, every sign-in begins on one replica and ends on the other. */
  const strangerAt = (replica) => api.as(undefined).at(catraca.processes.at(replica));
  const start = () => strangerAt(0).post('/single-sign-on/start', {});
  const finish = (returned) => strangerAt(-1).post('/single-sign-on/finish', returned);

  async function visit(person) {
    await setProvider({ person });
    const { url, attempt } = (await start()).body;
    return { attempt, answer: await answerTo(url) };
  }

  async function signIn(person) {
    const { status, body } = await finish(await visit(person));
    expect({ status, ...body }).toMatchObject({ status: 201 });
    const own = api.as(body.token);
    return Object.assign(own, body, { me: await own.read('/me') });
  }

  async function restartWith(changes) {
    const [server] = catraca.processes;
    Object.assign(server.env, env, changes);
    await server.restart('SIGTERM');
  }

  return {
    ...{ catraca, api, issuerAt, setProvider, setRules, restartWith },
    ...{ start, visit, finish, signIn },
    refusalOf: async (person) => (await finish(await visit(person))).body.reason,
    identityOf: async ({ preferred_username: label }) =>
      (await api.read(`/single-sign-on/identities?q=${label.toUpperCase()}`)).items[0],
    isSignedOut: (own) => eventually(async () => expect((await own.get('/me')).status).toBe(401)),
  };
}
