import type { Caller } from '@catraca/api-client';
import { useSyncExternalStore } from 'react';

export type Role = Caller['role'];

/** `me` is kept on the device, so that a kiosk or an evacuation list opens with no network. */
export interface Session {
  /** A device's. A person's is in a cookie, which no script can read. */
  token?: string;
  me: Caller;
  /** The pages stay as they were, covered, until the person signs in again. */
  isExpired?: boolean;
}

/** `unheard`: the server could not be told of the sign-out. */
export type Ending = 'signed-out' | 'unheard' | 'revoked';

/** The same across one person's sessions. Someone with no account is known only by name. */
export const personOf = ({ id, kind, role, name, userId, studentId }: Caller): string =>
  userId ?? studentId ?? (kind === 'session' ? `${role} ${name}` : id);

const STORAGE_KEY = 'catraca.session';
/** Set while the cookie of someone who has signed out may still work. */
const UNHEARD_KEY = 'catraca.unheard-sign-out';

const read = (): Session | null =>
  JSON.parse(localStorage.getItem(STORAGE_KEY) ?? 'null') as Session | null;

const listeners = new Set<() => void>();
let session = read();
let ended: { cause: Ending; me?: Caller } | undefined =
  !session && localStorage.getItem(UNHEARD_KEY) ? { cause: 'unheard' } : undefined;

function change(next: Session | null): void {
  session = next;
  for (const listener of listeners) listener();
}

// Signing in or out in another tab.
addEventListener('storage', ({ key }) => {
  if (key === STORAGE_KEY) change(read());
});

export const currentSession = (): Session | null => session;
export const lastEnding = (): typeof ended => ended;
export const currentPerson = (): string | undefined => (session ? personOf(session.me) : undefined);

export function onSessionChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function beginSession(next: Session): void {
  ended = undefined;
  localStorage.removeItem(UNHEARD_KEY);
  localStorage.setItem(STORAGE_KEY, JSON.stringify(next));
  change(next);
}

export function endSession(cause: Ending): void {
  if (cause === 'unheard' && !session?.token) localStorage.setItem(UNHEARD_KEY, 'true');
  else localStorage.removeItem(UNHEARD_KEY);
  const last = session ?? ended;
  ended = last && { cause, me: last.me };
  localStorage.removeItem(STORAGE_KEY);
  change(null);
}

export function useSession(): Session | null {
  return useSyncExternalStore(onSessionChange, currentSession);
}

export function useIsAdmin(): boolean {
  return useSession()?.me.role === 'admin';
}
