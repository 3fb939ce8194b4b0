import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { clock, message } from './basics.js';
import { naturalId } from './natural-id.js';
import { badCredentials, wait, type TaskEnd } from './outcome.js';
import type { LoginRecipe, Reply, Request } from './provider-client.js';
import { explanationOf, readShape } from './replies.js';
import type { Task } from './task.js';

export interface OAuthClient {
  tokenUrl: string;
  clientId: string;
  /** A public client has none. */
  clientSecret?: string;
  scope?: string;
  /** By default, wherever the provider takes them. */
  credentialsIn?: 'header' | 'body';
}

/** Lenient, because the reply may hold the only copy of a rotated token. */
const tokenSchema = z.object({
  access_token: z.string().min(1),
  refresh_token: z.string().min(1).optional().catch(undefined),
  expires_in: z.coerce.number().positive().catch(3600),
});

/** One way for a client to say who it is. */
interface Proof {
  headers?: Record<string, string>;
  fields?: Record<string, string>;
}

/** Which proof to try first, so that a login that had to wait for its quota does not pay for a refusal again. */
const firstProofs = new LRUCache<string, number>({ max: 10_000 });

export function basic(user: string, password: string): Record<string, string> {
  return { authorization: `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}` };
}

const formEncoded = (text: string): string => new URLSearchParams({ '': text }).toString().slice(1);

/** RFC 6749 has both halves of Basic form-encoded, but many servers do not decode them. */
function proofsOf({ clientId, clientSecret, credentialsIn }: OAuthClient): Proof[] {
  if (clientSecret === undefined) return [{ fields: { client_id: clientId } }];
  const encoded = basic(formEncoded(clientId), formEncoded(clientSecret));
  const plain = basic(clientId, clientSecret);
  const forms = encoded.authorization === plain.authorization ? [plain] : [encoded, plain];
  const header = forms.map((headers) => ({ headers }));
  const body = [{ fields: { client_id: clientId, client_secret: clientSecret } }];
  return credentialsIn ? { header, body }[credentialsIn] : [...header, ...body];
}

/** Whether a token endpoint has refused what it was given. */
export const isRefusal = ({ status }: Reply): boolean => [400, 401, 403].includes(status);

export function loginRefused({ status }: Reply, explanation?: string): TaskEnd {
  const cause = message('login_refused', `The login was refused with HTTP ${status}`, { status });
  return badCredentials(cause, explanation);
}

/** Calls the token endpoint. A refusal pauses the connection. */
async function askForToken(
  { http }: Pick<Task, 'http'>,
  client: OAuthClient,
  grant: Record<string, string>,
): Promise<z.infer<typeof tokenSchema>> {
  const { tokenUrl, scope } = client;
  const proofs = proofsOf(client);
  const id = naturalId(JSON.stringify(client));
  for (let index = firstProofs.get(id) ?? 0; ; index += 1) {
    firstProofs.set(id, index);
    const { headers, fields } = proofs[index] ?? {};
    const reply = await http.request({
      url: tokenUrl,
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/x-www-form-urlencoded' },
      body: new URLSearchParams({ ...grant, ...(scope && { scope }), ...fields }).toString(),
    });
    if (!isRefusal(reply)) return readShape(reply, tokenSchema);

    const said = explanationOf(reply);
    const isAboutTheGrant = /invalid_(grant|scope)/.test(said ?? '');
    if (!isAboutTheGrant && index + 1 < proofs.length) continue;
    firstProofs.delete(id);
    // The engine does not know a rotated token that no login has handed to this task.
    const explanation = grant.refresh_token
      ? said?.replaceAll(grant.refresh_token, '[secret]')
      : said;
    throw loginRefused(reply, explanation);
  }
}

/** Early enough that a token does not expire while its call waits for a permit. */
export function renewalTime(lifeSeconds: number): number {
  return clock.now() + (lifeSeconds - Math.min(60, lifeSeconds / 5)) * 1000;
}

/** Sends a call with the current login. On a 401 it logs in again and repeats the call, once. */
export async function withLogin<Value>(
  task: Pick<Task, 'login'>,
  recipe: LoginRecipe<Value>,
  send: (login: Value) => Promise<Reply>,
): Promise<Reply> {
  const first = await send(await task.login(recipe));
  if (first.status !== 401) return first;
  const renewed = await task.login(recipe, { renew: true });
  const second = await send(renewed);
  if (second.status !== 401 || (await task.login(recipe)) === renewed) return second;
  // That login was replaced while the call waited for its permit, so the refusal proves nothing.
  throw wait(clock.now(), 'login');
}

export function bearer(request: Request, token: string): Request {
  return { ...request, headers: { ...request.headers, authorization: `Bearer ${token}` } };
}

interface Tokens {
  accessToken: string;
  refreshToken: string;
}

/** Sends a request under OAuth 2's client credentials grant. */
export function requestAsClient(
  task: Pick<Task, 'http' | 'login'>,
  client: OAuthClient,
  request: Request,
): Promise<Reply> {
  const recipe: LoginRecipe<string> = {
    name: JSON.stringify(client),
    async perform() {
      const token = await askForToken(task, client, { grant_type: 'client_credentials' });
      return { value: token.access_token, renewAt: renewalTime(token.expires_in) };
    },
  };
  return withLogin(task, recipe, (token) => task.http.request(bearer(request, token)));
}

/** Sends a request under a refresh token, or under the latest that has taken its place. */
export function requestAsUser(
  task: Pick<Task, 'http' | 'login'>,
  client: OAuthClient,
  firstRefreshToken: string,
  request: Request,
): Promise<Reply> {
  // No edit to the URL, the scope or the client may lose the only copy of a rotated token.
  const recipe: LoginRecipe<Tokens> = {
    issuer: new URL(client.tokenUrl).origin,
    name: firstRefreshToken,
    async perform(previous) {
      const spent = previous?.refreshToken ?? firstRefreshToken;
      const grant = { grant_type: 'refresh_token', refresh_token: spent };
      const token = await askForToken(task, client, grant);
      return {
        value: { accessToken: token.access_token, refreshToken: token.refresh_token ?? spent },
        renewAt: renewalTime(token.expires_in),
      };
    },
  };
  return withLogin(task, recipe, (it) => task.http.request(bearer(request, it.accessToken)));
}
