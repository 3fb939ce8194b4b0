import { api, ApiError } from '../api/client.js';
import { beginSession, type Me } from './session.js';

export async function signInWithToken(token: string): Promise<void> {
  // Anything else cannot go in a header, and would look like a network failure.
  if (!/^[!-~]+$/.test(token)) throw new ApiError(401, 'unauthorized', 'The token is not valid.');
  beginSession({ token, me: await api<Me>('GET', '/me', { token }) });
}

export async function signInWithCode(code: string): Promise<void> {
  const { token, ...me } = await api<Me & { token: string }>('POST', '/sign-in', { token: code });
  beginSession({ token, me });
}

/** The code is in the fragment, which browsers send to no server. */
export const signInLink = (code: string): string => `${location.origin}/#/sign-in/${code}`;

export const codeInLink = (text: string): string | undefined =>
  /#\/sign-in\/([\w-]+)/.exec(text)?.[1];
