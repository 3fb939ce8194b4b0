import { ApiError, createApi } from '@catraca/api-client';
import { isEqual } from 'es-toolkit';
import { beginSession, currentSession, endSession } from '../session/session.js';

const server = {
  url: location.origin,
  token: () => currentSession()?.token,
  // The server takes the session's cookie only with this header, which no other site can send.
  headers: { 'x-catraca-console': location.protocol },
};

const unwatched = createApi(server);

/** Asks who is signed in, and acts on the answer unless someone signed in or out meanwhile. */
export async function checkSession(): Promise<void> {
  const asked = currentSession();
  if (!asked) return;
  const answer = await unwatched.get('/me').catch((error: unknown) => error as ApiError);
  const session = currentSession();
  if (session?.me.id !== asked.me.id) return;
  if (!(answer instanceof Error)) {
    const { isExpired, ...rest } = session;
    if (isExpired || !isEqual(answer, session.me)) beginSession({ ...rest, me: answer });
  } else if (answer instanceof ApiError && answer.status === 401) {
    // A browser drops the cookie a day after the session expired.
    const hasLapsed = !session.token && ['token_expired', 'token_missing'].includes(answer.code);
    if (!hasLapsed) endSession('revoked');
    else if (!session.isExpired) beginSession({ ...session, isExpired: true });
  }
}

export const api = createApi({
  ...server,
  onError({ reason }, token) {
    const session = currentSession();
    if (reason !== 'unauthorized' || !session || token !== session.token) return;
    if (token) endSession('revoked');
    // The request may have carried the cookie of an earlier session.
    else if (!session.isExpired) void checkSession();
  },
});
