import {
  badCredentials,
  clock,
  header,
  HOUR_MS,
  message,
  renewalTime,
  wait,
  withLogin,
  type Context,
  type Grant,
  type LoginRecipe,
  type Message,
  type Reply,
} from '@catraca/connector-kit';
import { tlsOf } from './credentials.js';
import {
  describeReply,
  errorsIn,
  expectAnswer,
  notAllowed,
  obeyWaits,
  unusable,
} from './portal-errors.js';
import { ANSWERED_PATH } from './remembered.js';
import type { PortalTask, Secrets, Settings } from './settings.js';

export const LOGIN_BUDGET = 'login';
export const LOGIN_PATH = '/portal/api/autenticar';

const TOO_SOON = 'PLAT-ER2033';
const TOKEN_LIFE_MS = HOUR_MS;
const REFUSALS: Record<string, Message> = {
  'PUCX-ER0101': message('siscomex_no_role', 'the role is missing'),
  'PUCX-ER0102': message('siscomex_bad_role', 'the role is not valid'),
  'PLAT-ER2001': message('siscomex_certificate_refused', 'the certificate was not accepted'),
  'PLAT-ER2008': message('siscomex_needs_e_cpf', 'this role takes a personal certificate (e-CPF)'),
  'PLAT-ER2013': message('siscomex_no_mandate', 'the user has no mandate'),
  'PLAT-ER8007': message('siscomex_key_unknown', 'this environment does not know the key'),
  'PLAT-ER8008': message('siscomex_key_refused', 'the key was not accepted'),
};

/** The headers that later calls send. */
export type Tokens = Record<'authorization' | 'x-csrf-token', string>;

type PortalContext = Context<Settings, Secrets>;

export const portalUrl = ({ settings }: { settings: Settings }, path: string): string =>
  settings.baseUrl.replace(/\/+$/, '') + path;

/** The expiry is in milliseconds, and the portal does not say whether since the epoch or from now. */
function lifeMs(reply: Reply): number {
  const expiry = Number(header(reply, 'x-csrf-expiration'));
  const now = Date.parse(header(reply, 'date') ?? '') || clock.now();
  const life = expiry > now ? expiry - now : expiry;
  return life > 0 ? Math.min(life, TOKEN_LIFE_MS) : TOKEN_LIFE_MS;
}

async function logIn(task: PortalContext): Promise<Grant<Tokens>> {
  const { role, loginIntervalSeconds } = task.settings;
  const { clientId, clientSecret = '' } = task.secrets;
  const reply = await task.http.request({
    url: portalUrl(task, `${LOGIN_PATH}${clientId ? '/chave-acesso' : ''}`),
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
    const answer = describeReply(reply);
    const text = `The login was refused${why ? `: ${why.text}` : ''}. ${answer.text}`;
    throw badCredentials(message('siscomex_login_refused', text, { why, answer }));
  }

  expectAnswer(reply);
  const [authorization, csrf] = [header(reply, 'set-token'), header(reply, 'x-csrf-token')];
  if (!authorization || !csrf) {
    throw unusable(reply, message('siscomex_no_tokens', 'brings no tokens'));
  }
  return {
    value: { authorization, 'x-csrf-token': csrf },
    renewAt: renewalTime(lifeMs(reply) / 1000),
  };
}

export function loginRecipe(task: PortalContext): LoginRecipe<Tokens> {
  const { clientId, clientSecret, certificate } = task.secrets;
  return {
    name: JSON.stringify([task.settings.role, clientId, clientSecret, certificate]),
    minIntervalMs: Math.ceil(task.settings.loginIntervalSeconds * 1000),
    perform: () => logIn(task),
  };
}

async function send(task: PortalTask, path: string, tokens: Tokens): Promise<Reply> {
  const reply = await task.http.request({
    url: portalUrl(task, `/due/api/ext/due${path}`),
    headers: tokens,
    tls: tlsOf(task),
    // A rule on the unit "routine" keeps the rest of the quota for refreshes by number.
    cost: { routine: task.input.dueNumbers ? 0 : 1 },
  });
  obeyWaits(reply, task.settings, 'provider');
  return reply;
}

/**
 * A 401 means a lost login or no mandate for that exporter. Asking again for something that was answered
 * before tells which, at the cost of one call and not of a login, which can hold the job for a minute.
 */
async function isLoginAlive(task: PortalTask, path: string, tokens: Tokens): Promise<boolean> {
  const answered = await task.memory.recall<string>(ANSWERED_PATH);
  if (answered === undefined || answered === path) return false;
  return (await send(task, answered, tokens)).status < 300;
}

/** Paths are always built here: an `href` in a reply is never followed, so tokens cannot stray. */
export function get(task: PortalTask, path: string): Promise<Reply> {
  return withLogin(task, loginRecipe(task), async (tokens) => {
    const reply = await send(task, path, tokens);
    if (reply.status === 401 && (await isLoginAlive(task, path, tokens))) throw notAllowed(reply);
    return reply;
  });
}
