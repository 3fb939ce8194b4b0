import { api } from '../api/client.js';

/** Why the browser goes to the provider. To `resume`, it goes in a second window. */
export interface Trip {
  purpose: 'sign-in' | 'resume' | 'test';
  /** The page to go on to. */
  to: string;
}

const STORAGE_KEY = 'catraca.sign-on-attempt';

/** Asks the server first, so that this page stays as it is if the provider cannot be used. */
export async function leaveForProvider(trip: Trip, anotherAccount = false): Promise<void> {
  const { url, attempt } = await api.post('/single-sign-on/start', { body: { anotherAccount } });
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ ...trip, attempt }));
  // Going back to a page that leaves by itself would be a trap.
  if (location.hash.startsWith('#/single-sign-on/')) location.replace(url);
  else location.assign(url);
}

/** The trip that this window began. It can be finished only once. */
export function takeTrip(): (Trip & { attempt: string }) | null {
  const stored = sessionStorage.getItem(STORAGE_KEY);
  sessionStorage.removeItem(STORAGE_KEY);
  return JSON.parse(stored ?? 'null') as (Trip & { attempt: string }) | null;
}
