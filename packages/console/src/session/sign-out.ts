import { ApiError } from '@catraca/api-client';
import { delay } from 'es-toolkit';
import { api } from '../api/client.js';
import { currentSession, endSession, lastEnding } from './session.js';

const TIMEOUT_MS = 10_000;
const RETRY_MS = 3000;

/** Rejects only if the token may still be alive. A refusal means that it was dead already. */
async function tellServer(token: string | undefined): Promise<void> {
  try {
    await api.post('/sign-out', { token, signal: AbortSignal.timeout(TIMEOUT_MS) });
  } catch (error) {
    if (!(error instanceof ApiError) || error.isTransient) throw error;
  }
}

const isHeard = (token: string | undefined): Promise<boolean> =>
  tellServer(token).then(
    () => true,
    () => false,
  );

/** Stops once somebody signs in, which ends the former session too. */
async function keepTelling(token: string | undefined): Promise<void> {
  for (await delay(RETRY_MS); !currentSession(); await delay(RETRY_MS)) {
    if ((await isHeard(token)) && !currentSession()) return endSession('signed-out');
  }
}

/** With no network, the screen is cleared all the same, and the sign-in page says what is left to do. */
export async function signOut(): Promise<void> {
  const { token } = currentSession() ?? {};
  if (await isHeard(token)) return endSession('signed-out');
  endSession('unheard');
  void keepTelling(token);
}

/** Goes on with a sign-out that the server had not heard when the page was closed. */
export function resumeSignOut(): void {
  if (lastEnding()?.cause === 'unheard') void keepTelling(undefined);
}

/** A device that cannot reach the server stays paired. */
export async function unpair(): Promise<void> {
  await tellServer(currentSession()?.token);
  endSession('signed-out');
}
