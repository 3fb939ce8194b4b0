import { useEffect, type ReactNode } from 'react';
import { Outlet } from 'react-router';
import { api, checkSession } from '../api/client.js';
import { Expired } from './expired.js';
import type { Session } from './session.js';
import { signInWithToken } from './sign-in.js';

const CHECK_MS = 60_000;
const RENEW_MS = 60_000;
const SIGNS_OF_WORK = ['pointerdown', 'keydown', 'wheel'];

/** Only the person's own work renews a session. A page that refreshes itself does not. */
function renewWhileAtWork(): () => void {
  let renewedAt = -Infinity;
  function renew(): void {
    if (Math.abs(Date.now() - renewedAt) < RENEW_MS) return;
    renewedAt = Date.now();
    api.post('/sessions/renew').catch(() => undefined);
  }
  const leaving = new AbortController();
  const options = { capture: true, passive: true, signal: leaving.signal };
  for (const type of SIGNS_OF_WORK) addEventListener(type, renew, options);
  renew();
  return () => leaving.abort();
}

/** Covers a page that makes no requests once its session expires, and lets a sign be heard. */
function checkNowAndThen(): () => void {
  const check = (): void => void checkSession();
  const timer = setInterval(check, CHECK_MS);
  document.addEventListener('visibilitychange', check);
  check();
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', check);
  };
}

/** Around every page that needs someone to be signed in. */
export function SignedIn({ token, me, isExpired }: Session): ReactNode {
  const canRenew = !token && !isExpired;
  const isKiosk = me.role === 'kiosk';
  const adminToken = me.id === 'root' ? token : undefined;
  useEffect(() => (canRenew ? renewWhileAtWork() : undefined), [canRenew]);
  useEffect(() => (isKiosk ? undefined : checkNowAndThen()), [isKiosk]);
  // Earlier releases left the admin token in the browser's storage.
  useEffect(() => {
    if (adminToken) signInWithToken(adminToken).catch(() => undefined);
  }, [adminToken]);
  return (
    <>
      {isExpired && <Expired />}
      <Outlet />
    </>
  );
}
