import { ApiError, createApi, type Api, type NewSignInLink } from '@catraca/api-client';
import { pause, readEnvironment, readKeptSecret } from '@catraca/platform/basics';
import { CommandError } from './command-error.js';
import { identify, type Identity } from './server-identity.js';

export type Client = Api & { url: string };

export const POLL_MS = 500;
/** Browsers refuse a link to "every address", which is where a container listens. */
const LOOPBACK_OF: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

export function adminToken(): string {
  const env = readEnvironment(process.env);
  const token = env.CATRACA_ADMIN_TOKEN ?? readKeptSecret(env.CATRACA_DATA_DIR, 'admin-token');
  if (token) return token;
  throw new CommandError(
    `There is no admin token in ${env.CATRACA_DATA_DIR}. Start the server first, or set CATRACA_DATA_DIR or CATRACA_TOKEN.`,
  );
}

/** With `trusted`, the token goes only to a program that proves one of those identities. */
export function connect(url: string, token: string, trusted?: Identity[]): Client {
  function noAnswer(): never {
    const advice = `No server answers at ${url}. Start one, or set CATRACA_URL.`;
    throw new ApiError(0, 'unreachable', advice);
  }
  // Checked each time, since a command can outlast the server that it began with.
  async function beforeRequest(): Promise<void> {
    if (!trusted || trusted.includes(await identify(url, token).catch(noAnswer))) return;
    const advice =
      `The program at ${url} is not this admin token's own server, so the token was not sent. ` +
      'Check PORT and CATRACA_DATA_DIR, and restart the server if it is an older release. ' +
      'For any other server, set CATRACA_URL and CATRACA_TOKEN.';
    throw new ApiError(0, 'unreachable', advice);
  }
  function onError({ status, params }: ApiError): void {
    const proxyStatus = Number(params?.status);
    if (status > 0) return;
    throw proxyStatus >= 300
      ? new ApiError(proxyStatus, 'proxy', `HTTP ${proxyStatus}`)
      : noAnswer();
  }
  return { url, ...createApi({ url, token: () => token, beforeRequest, onError }) };
}

/** A client of the server that the environment names. */
export function server(): Client {
  const { CATRACA_HOST: host, PORT: port } = readEnvironment(process.env);
  const { CATRACA_URL: url, CATRACA_TOKEN, CATRACA_ADMIN_TOKEN } = process.env;
  const token = CATRACA_TOKEN || CATRACA_ADMIN_TOKEN;
  if (url) {
    // The token in the data folder is the local server's, and goes to no other.
    if (!token) throw new CommandError('CATRACA_URL needs CATRACA_TOKEN.');
    return connect(url.replace(/\/+$/, ''), token);
  }
  const local = LOOPBACK_OF[host] ?? host;
  const localUrl = `http://${local.includes(':') ? `[${local}]` : local}:${port}`;
  if (CATRACA_TOKEN) return connect(localUrl, CATRACA_TOKEN);
  // Replicas that share a token are reached through a proxy. A data folder's server is not.
  return connect(localUrl, adminToken(), token ? ['own', 'relayed'] : ['own']);
}

/** Options as a query, for the server to check. The client would drop an empty value, but not `['']`. */
export const asQuery = (options: object): object =>
  Object.fromEntries(Object.entries(options).map(([name, it]) => [name, it === '' ? [it] : it]));

export const hasStatus = (error: unknown, status: number): error is ApiError =>
  error instanceof ApiError && error.status === status;

/** Repeats a request while it fails in a way that may pass, for up to `patienceMs`. */
export async function retrying<T>(
  request: () => Promise<T>,
  patienceMs: number,
  mayPass = (error: ApiError): boolean => error.status === 503,
): Promise<T> {
  for (const deadline = Date.now() + patienceMs; ; await pause(POLL_MS)) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof ApiError && mayPass(error)) || Date.now() > deadline) throw error;
    }
  }
}

/** The code goes after the `#`, which a browser sends to no server and so to no log. */
export async function signInLink(
  client: Client,
  body: NewSignInLink,
): Promise<{ url: string; expiresAt: string }> {
  const { code, expiresAt } = await client.post('/sign-in-links', { body });
  return { url: `${client.url}/#/sign-in/${code}`, expiresAt };
}
