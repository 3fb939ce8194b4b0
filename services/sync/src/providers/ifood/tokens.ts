import {
  badCredentials,
  clock,
  fail,
  readShape,
  renewalTime,
  TaskEnd,
  z,
  type Grant,
  type Login,
  type LoginRecipe,
  type ProviderClient,
  type Reply,
} from '@catraca/connector-kit';
import { errorText } from './pages.js';
import type { AppConfig } from './settings.js';

/** A task, or a route that links a shop. */
export interface Caller extends AppConfig {
  http: Pick<ProviderClient, 'request'>;
  login: Login;
}

export interface Token {
  accessToken: string;
  refreshToken?: string;
  obtainedAt: number;
}

const MUST_RELINK = 'The shop must be linked again';

export const mustRelink = (why: string): TaskEnd => fail(`${MUST_RELINK}: ${why}`);
export const isRelinkCause = (cause: string): boolean => cause.startsWith(MUST_RELINK);

export const endsInRelink = (error: unknown): boolean =>
  error instanceof TaskEnd && error.outcome.kind === 'fail' && isRelinkCause(error.outcome.cause);

export const urlOf = ({ settings }: AppConfig, path: string): URL =>
  new URL(settings.baseUrl.replace(/\/+$/, '') + path);

export const isRefusal = ({ status }: Reply): boolean => [400, 401, 403].includes(status);

const refusedLogin = ({ status }: Reply): TaskEnd =>
  badCredentials(`iFood refused the client id and secret with HTTP ${status}`);

/** iFood counts each of these endpoints on its own, so each has a budget of its name. */
export function postForm(
  caller: Caller,
  endpoint: 'token' | 'userCode',
  fields: Record<string, string>,
): Promise<Reply> {
  return caller.http.request({
    url: urlOf(caller, `/authentication/v1.0/oauth/${endpoint}`),
    method: 'POST',
    budget: endpoint,
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    body: new URLSearchParams({ clientId: caller.secrets.clientId, ...fields }).toString(),
  });
}

/** A refusal that is returned is about the grant. One about the application ends the task. */
export async function askForToken(caller: Caller, fields: Record<string, string>): Promise<Reply> {
  const { clientSecret } = caller.secrets;
  const reply = await postForm(caller, 'token', { clientSecret, ...fields });
  if (isRefusal(reply) && /bad credentials/i.test(errorText(reply))) throw refusedLogin(reply);
  return reply;
}

/** Lenient, because the reply may hold the only copy of a rotated token. */
const tokenSchema = z.object({
  accessToken: z.string().min(1),
  refreshToken: z.string().min(1).optional().catch(undefined),
  expiresIn: z.coerce.number().positive().catch(3600),
});

export function readToken(reply: Reply, previous?: Token): Grant<Token> {
  const { accessToken, refreshToken, expiresIn } = readShape(reply, tokenSchema);
  return {
    value: {
      accessToken,
      refreshToken: refreshToken ?? previous?.refreshToken,
      obtainedAt: clock.now(),
    },
    renewAt: renewalTime(expiresIn),
  };
}

/** A centralised application's one token, which spans the shops that had authorised it by then. */
export function applicationLogin(caller: Caller): LoginRecipe<Token> {
  return {
    name: `application ${caller.secrets.clientSecret}`,
    async perform() {
      const reply = await askForToken(caller, { grantType: 'client_credentials' });
      if (isRefusal(reply)) throw refusedLogin(reply);
      return readToken(reply);
    },
  };
}
