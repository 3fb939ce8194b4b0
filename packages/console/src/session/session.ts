import type { Caller } from '@catraca/api-client';
import { useSyncExternalStore } from 'react';

export type Role = Caller['role'];

/** `me` is kept with the token, so that a kiosk starts with no network. */
export interface Session {
  token: string;
  me: Caller;
}

const STORAGE_KEY = 'catraca.session';

const read = (): Session | null =>
  JSON.parse(localStorage.getItem(STORAGE_KEY) ?? 'null') as Session | null;

const listeners = new Set<() => void>();
let session = read();
let revoked: Role | undefined;

function change(next: Session | null): void {
  session = next;
  for (const listener of listeners) listener();
}

// Signing in or out in another tab.
addEventListener('storage', ({ key }) => {
  if (key === STORAGE_KEY) change(read());
});

export const currentSession = (): Session | null => session;
export const revokedRole = (): Role | undefined => revoked;

export function onSessionChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function beginSession(next: Session): void {
  revoked = undefined;
  localStorage.setItem(STORAGE_KEY, JSON.stringify(next));
  change(next);
}

export function endSession(cause: 'signed-out' | 'revoked'): void {
  revoked = cause === 'revoked' ? session?.me.role : undefined;
  localStorage.removeItem(STORAGE_KEY);
  change(null);
}

export function useSession(): Session | null {
  return useSyncExternalStore(onSessionChange, currentSession);
}

export function useIsAdmin(): boolean {
  return useSession()?.me.role === 'admin';
}
