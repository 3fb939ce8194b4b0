import {
  badCredentials,
  clock,
  header,
  HOUR_MS,
  renewalTime,
  retry,
  wait,
  type Grant,
  type LoginRecipe,
  type Reply,
} from '@catraca/connector-kit';
import { describeRefusal, errorsIn, expectAnswer, obeyWaits } from './portal-errors.js';
import { tlsOf, type PortalTask } from './settings.js';

export const LOGIN_BUDGET = 'login';

const TOO_SOON = 'PLAT-ER2033';
const TOKEN_LIFE_MS = HOUR_MS;
const REFUSALS: Record<string, string> = {
  'PUCX-ER0101': 'the role is missing',
  'PUCX-ER0102': 'the role is not valid',
  'PLAT-ER2001': 'the certificate was not accepted',
  'PLAT-ER2008': 'this role takes a personal certificate (e-CPF)',
  'PLAT-ER2013': 'the user has no mandate',
  'PLAT-ER8007': 'this environment does not know the key',
  'PLAT-ER8008': 'the key was not accepted',
};

/** The headers that later calls send. */
export type Tokens = Record<'authorization' | 'x-csrf-token', string>;

export const portalUrl = ({ settings }: PortalTask, path: string): string =>
  settings.baseUrl.replace(/\/+$/, '') + path;

/** The expiry is in milliseconds, and the portal does not say whether since the epoch or from now. */
function lifeMs(reply: Reply): number {
  const expiry = Number(header(reply, 'x-csrf-expiration'));
  const now = Date.parse(header(reply, 'date') ?? '') || clock.now();
  const life = expiry > now ? expiry - now : expiry;
  return life > 0 ? Math.min(life, TOKEN_LIFE_MS) : TOKEN_LIFE_MS;
}

async function logIn(task: PortalTask): Promise<Grant<Tokens>> {
  const { role, loginIntervalSeconds } = task.settings;
  const { clientId, clientSecret = '' } = task.secrets;
  const reply = await task.http.request({
    url: portalUrl(task, `/portal/api/autenticar${clientId ? '/chave-acesso' : ''}`),
    method: 'POST',
    headers: {
      'role-type': role,
      ...(clientId && { 'client-id': clientId, 'client-secret': clientSecret }),
    },
    tls: tlsOf(task),
    budget: LOGIN_BUDGET,
  });
  obeyWaits(reply, task.settings, 'job');

  const codes = errorsIn(reply).map(({ code }) => code);
  // Another of the user's systems has just logged in.
  if (codes.includes(TOO_SOON))
    throw wait(clock.now() + loginIntervalSeconds * 1000, 'login', 'job');
  const why = codes.map((code) => REFUSALS[code]).find(Boolean);
  if (why || [400, 401, 403, 404, 422].includes(reply.status)) {
    throw badCredentials(
      `The login was refused${why ? `: ${why}` : ''}. ${describeRefusal(reply)}`,
    );
  }

  expectAnswer(reply);
  const [authorization, csrf] = [header(reply, 'set-token'), header(reply, 'x-csrf-token')];
  if (!authorization || !csrf) throw retry(`${describeRefusal(reply)} brings no tokens`);
  return {
    value: { authorization, 'x-csrf-token': csrf },
    renewAt: renewalTime(lifeMs(reply) / 1000),
  };
}

export function loginRecipe(task: PortalTask): LoginRecipe<Tokens> {
  const { clientId, clientSecret, certificate } = task.secrets;
  return {
    name: JSON.stringify([task.settings.role, clientId, clientSecret, certificate]),
    minIntervalMs: Math.ceil(task.settings.loginIntervalSeconds * 1000),
    perform: () => logIn(task),
  };
}
