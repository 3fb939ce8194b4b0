import {
  badCredentials,
  clock,
  fail,
  message,
  readShape,
  renewalTime,
  TaskEnd,
  z,
  type Grant,
  type LoginRecipe,
  type Message,
  type Reply,
} from '@catraca/connector-kit';
import { errorText } from './pages.js';
import type { IfoodContext } from './settings.js';

export interface Token {
  accessToken: string;
  refreshToken?: string;
  obtainedAt: number;
}

export const mustRelink = (why: Message): TaskEnd =>
  fail(message('ifood_must_relink', `The shop must be linked again: ${why.text}`, { why }));

/** By its text, since earlier releases stored no code. */
export const isRelinkCause = (cause: string): boolean =>
  cause.startsWith('The shop must be linked again');

export const endsInRelink = (error: unknown): boolean =>
  error instanceof TaskEnd && error.outcome.kind === 'fail' && isRelinkCause(error.outcome.cause);

export const urlOf = ({ settings }: IfoodContext, path: string): URL =>
  new URL(settings.baseUrl.replace(/\/+$/, '') + path);

export const isRefusal = ({ status }: Reply): boolean => [400, 401, 403].includes(status);

const refusedLogin = ({ status }: Reply): TaskEnd =>
  badCredentials(
    message('ifood_login_refused', `iFood refused the client id and secret with HTTP ${status}`, {
      status,
    }),
  );

/** iFood counts each of these endpoints on its own, so each has a budget of its name. */
export function postForm(
  context: IfoodContext,
  endpoint: 'token' | 'userCode',
  fields: Record<string, string>,
): Promise<Reply> {
  return context.http.request({
    url: urlOf(context, `/authentication/v1.0/oauth/${endpoint}`),
    method: 'POST',
    budget: endpoint,
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    body: new URLSearchParams({ clientId: context.secrets.clientId, ...fields }).toString(),
  });
}

/** Throws if iFood refuses the application itself. A refusal of the grant is returned. */
export async function askForToken(
  context: IfoodContext,
  fields: Record<string, string>,
): Promise<Reply> {
  const { clientSecret } = context.secrets;
  const reply = await postForm(context, 'token', { clientSecret, ...fields });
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
export function applicationLogin(context: IfoodContext): LoginRecipe<Token> {
  return {
    name: `application ${context.secrets.clientSecret}`,
    async perform() {
      const reply = await askForToken(context, { grantType: 'client_credentials' });
      if (isRefusal(reply)) throw refusedLogin(reply);
      return readToken(reply);
    },
  };
}
