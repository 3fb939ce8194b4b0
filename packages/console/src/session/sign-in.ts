import { ApiError, type NewSignInLink } from '@catraca/api-client';
import { api } from '../api/client.js';
import { withQuery } from '../ui/address-state.js';
import { beginSession, currentSession, type Session } from './session.js';

/** The server ends a replaced session itself, but it never sees the token that a device held. */
function replaceSession(next: Session): void {
  const { token } = currentSession() ?? {};
  beginSession(next);
  if (token && token !== next.token) api.post('/sign-out', { token }).catch(() => undefined);
}

/** Begins the session whose cookie the server has just set. */
export async function adoptSession(): Promise<void> {
  replaceSession({ me: await api.get('/me', { token: '' }) });
}

export async function signInWithPassword(username: string, password: string): Promise<void> {
  await api.post('/sign-in/password', { body: { username, password } });
  await adoptSession();
}

/** A kiosk or a sign keeps its token. A person's is exchanged for a session, and forgotten. */
export async function signInWithToken(token: string): Promise<void> {
  // Anything else cannot go in a header, and would look like a network failure.
  if (!/^[!-~]+$/.test(token)) throw new ApiError(401, 'token_invalid', 'The token is not valid.');
  const me = await api.get('/me', { token });
  const isDevice = me.role === 'kiosk' || (me.role === 'viewer' && me.kind !== 'session');
  if (isDevice) return replaceSession({ token, me });
  await api.post('/sessions', { token });
  await adoptSession();
}

export async function signInWithCode(code: string): Promise<void> {
  const { token, ...me } = await api.post('/sign-in', { token: code });
  replaceSession(me.kind === 'session' ? { me } : { token, me });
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
