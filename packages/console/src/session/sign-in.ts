import { ApiError, type NewSignInLink } from '@catraca/api-client';
import { api } from '../api/client.js';
import { withQuery } from '../ui/address-state.js';
import { beginSession } from './session.js';

export async function signInWithToken(token: string): Promise<void> {
  // Anything else cannot go in a header, and would look like a network failure.
  if (!/^[!-~]+$/.test(token)) throw new ApiError(401, 'token_invalid', 'The token is not valid.');
  beginSession({ token, me: await api.get('/me', { token }) });
}

export async function signInWithCode(code: string): Promise<void> {
  const { token, ...me } = await api.post('/sign-in', { token: code });
  beginSession({ token, me });
}

/** `to` is the page that the link opens, if not the role's first. */
export async function issueLink(
  body: NewSignInLink,
  to?: string,
): Promise<{ url: string; expiresAt: string }> {
  const { code, expiresAt } = await api.post('/sign-in-links', { body });
  // The code is in the fragment, which browsers send to no server.
  return { url: withQuery(`${location.origin}/#/sign-in/${code}`, { to }), expiresAt };
}

export const codeInLink = (text: string): string | undefined =>
  /#\/sign-in\/([\w-]+)/.exec(text)?.[1];
