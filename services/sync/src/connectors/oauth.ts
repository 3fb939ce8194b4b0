import { clock } from '@catraca/platform';
import { z } from 'zod';
import type { Task } from './connector.js';
import { badCredentials, wait } from './outcome.js';
import type { Grant, LoginRecipe, Reply, Request } from './provider-client.js';
import { readShape } from './replies.js';

export interface OAuthClient {
  tokenUrl: string;
  clientId: string;
  clientSecret: string;
  scope?: string;
}

const tokenSchema = z.object({
  access_token: z.string().min(1),
  expires_in: z.coerce.number().positive().default(3600),
});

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

async function fetchToken(task: Pick<Task, 'http'>, client: OAuthClient): Promise<Grant<string>> {
  const { tokenUrl, clientId, clientSecret, scope } = client;
  const reply = await task.http.request({
    url: tokenUrl,
    method: 'POST',
    headers: {
      authorization: `Basic ${Buffer.from(`${clientId}:${clientSecret}`).toString('base64')}`,
      'content-type': 'application/x-www-form-urlencoded',
    },
    body: new URLSearchParams({
      grant_type: 'client_credentials',
      ...(scope && { scope }),
    }).toString(),
  });
  if ([400, 401, 403].includes(reply.status)) {
    throw badCredentials(`The login was refused with HTTP ${reply.status}`);
  }
  const token = readShape(reply, tokenSchema);
  return { value: token.access_token, renewAt: renewalTime(token.expires_in) };
}

/** Sends a request under OAuth 2's client credentials grant. */
export function requestAsClient(
  task: Pick<Task, 'http' | 'login'>,
  client: OAuthClient,
  request: Request,
): Promise<Reply> {
  const recipe = { name: JSON.stringify(client), perform: () => fetchToken(task, client) };
  return withLogin(task, recipe, (token) => task.http.request(bearer(request, token)));
}
