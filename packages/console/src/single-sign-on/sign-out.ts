import { api } from '../api/client.js';
import { currentPerson, lastEnding, onSessionChange } from '../session/session.js';

const STORAGE_KEY = 'catraca.sign-on';

/** The ID token opens nothing here. With it, the provider signs the person out without asking. */
export function rememberSignOn(idToken: string): void {
  localStorage.setItem(STORAGE_KEY, JSON.stringify({ person: currentPerson(), idToken }));
}

async function signOutAtProvider(idToken: string): Promise<void> {
  const { url } = await api
    .post('/single-sign-on/sign-out', { body: { idToken } })
    .catch(() => ({ url: null }));
  if (!currentPerson()) location.assign(url ?? '#/single-sign-on/signed-out');
}

/** Whoever came in through the provider and signs out here is signed out there too. */
export function followSignOuts(): void {
  onSessionChange(() => {
    const stored = localStorage.getItem(STORAGE_KEY);
    if (!stored) return;
    const { person, idToken } = JSON.parse(stored) as { person: string; idToken: string };
    const [now, cause] = [currentPerson(), lastEnding()?.cause];
    // With no cause, it is another tab's sign-out. One that is `unheard` is still being tried.
    if (now ? now === person : !cause || cause === 'unheard') return;
    localStorage.removeItem(STORAGE_KEY);
    if (cause === 'signed-out') void signOutAtProvider(idToken);
  });
}
