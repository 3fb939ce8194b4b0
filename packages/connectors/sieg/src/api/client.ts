import { unescape } from 'node:querystring';
import {
  bearer,
  isRefusal,
  loginRefused,
  renewalTime,
  withLogin,
  type Context,
  type Grant,
  type Reply,
  type Request,
} from '@catraca/connector-kit';
import type { Secrets, Settings, SiegTask } from '../settings.js';
import { contentOf, dataOf, fieldOf, unusable } from './replies.js';

const TOKEN_LIFE_SECONDS = 24 * 3600;
export const LOGIN_PATH = '/api/v1/create-jwt';
export const NO_UNITS = { pages: 0, counts: 0 };

type SiegContext = Context<Settings, Secrets>;

export interface Call {
  path: string;
  query?: Record<string, string>;
  body: unknown;
  /** The route's own limit, if it has one. */
  unit?: keyof typeof NO_UNITS;
}

/** Offices often keep the key already percent-encoded. It must be encoded exactly once. */
export const plainKey = ({ apiKey }: Secrets): string => unescape(apiKey);

export const urlOf = ({ baseUrl }: Settings, path: string): URL =>
  new URL(baseUrl.replace(/(\/api\/v1)?\/*$/, '') + path);

function requestFor(
  { settings }: SiegContext,
  { path, query, body, unit }: Call,
  headers = {},
): Request {
  const url = urlOf(settings, path);
  url.search = new URLSearchParams(query).toString();
  return {
    url,
    method: 'POST',
    headers: { accept: '*/*', 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
    cost: { ...NO_UNITS, ...(unit && { [unit]: 1 }) },
  };
}

async function createToken(task: SiegContext): Promise<Grant<string>> {
  const { apiKey, clientId, secretKey } = task.secrets;
  const headers = clientId
    ? { 'x-client-id': clientId, 'x-secret-key': secretKey }
    : { 'x-access-mode': 'direct', 'x-api-key': apiKey };
  const reply = await task.http.request(requestFor(task, { path: LOGIN_PATH, body: {} }, headers));
  if (isRefusal(reply)) throw loginRefused(reply);
  const data = dataOf(contentOf(reply));
  const token = fieldOf(data, 'Token') ?? data;
  if (typeof token !== 'string' || !/^[\w.~+/=-]+$/.test(token)) throw unusable(reply, 'token');
  return { value: token, renewAt: renewalTime(TOKEN_LIFE_SECONDS) };
}

/** For v1, which wants both the key and a token. */
export function sendWithToken(context: SiegContext, request: Request): Promise<Reply> {
  const { secrets, http } = context;
  const keyed = { ...request, headers: { ...request.headers, 'x-api-key': secrets.apiKey } };
  const recipe = { name: JSON.stringify(secrets), perform: () => createToken(context) };
  return withLogin(context, recipe, (token) => http.request(bearer(keyed, token)));
}

export function send(task: SiegTask, call: Call): Promise<Reply> {
  const { settings, secrets, http } = task;
  if (settings.api === 'legacy') {
    const query = { api_key: plainKey(secrets), ...call.query };
    return http.request(requestFor(task, { ...call, query }));
  }
  return sendWithToken(task, requestFor(task, call));
}

/** Follows a link from a reply, with no credentials. */
export function download({ http }: SiegTask, url: URL): Promise<Reply> {
  return http.request({ url, headers: { accept: '*/*' }, cost: NO_UNITS });
}
