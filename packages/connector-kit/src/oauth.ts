import { clock } from '@catraca/platform/basics';
import { askForToken, type OAuthClient } from './oauth-token.js';
import { wait } from './outcome.js';
import type { LoginRecipe, Reply, Request } from './provider-client.js';
import type { Task } from './task.js';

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
