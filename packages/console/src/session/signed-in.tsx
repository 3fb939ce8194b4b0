import { useEffect, type ReactNode } from 'react';
import { Outlet, useMatch } from 'react-router';
import { api, checkSession } from '../api/client.js';
import { Expired } from './expired.js';
import type { Session } from './session.js';
import { signInWithToken } from './sign-in.js';

const CHECK_MS = 60_000;
const RENEW_MS = 60_000;
const SIGNS_OF_WORK = ['pointerdown', 'keydown', 'wheel'];

const renew = (): void => void api.post('/sessions/renew').catch(() => undefined);

/** Only the person's own work renews a session. A page that refreshes itself does not. */
function renewWhileAtWork(): () => void {
  let renewedAt = -Infinity;
  function renewNowAndThen(): void {
    if (Math.abs(Date.now() - renewedAt) < RENEW_MS) return;
    renewedAt = Date.now();
    renew();
  }
  const leaving = new AbortController();
  const options = { capture: true, passive: true, signal: leaving.signal };
  for (const type of SIGNS_OF_WORK) addEventListener(type, renewNowAndThen, options);
  renewNowAndThen();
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
  // A front desk leaves the list open all day, so that it is fresh when the alarm goes.
  const isOnWatch = Boolean(useMatch('/evacuation')) && me.role === 'staff' && canRenew;
  useEffect(() => {
    if (!isOnWatch) return undefined;
    const timer = setInterval(renew, RENEW_MS);
    return () => clearInterval(timer);
  }, [isOnWatch]);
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
