import { ApiError } from '@catraca/api-client';
import { api } from '../api/client.js';
import { keep, waitingScans } from './scan-store.js';
import { isTyped, isWellFormed, type Method, type Scan, type Verdict } from './scan.js';

const BUSY_RETRIES = 2;
const BUSY_PAUSE_MS = 700;
/** How the server refuses the way out to someone whom it does not know to be inside. */
const NOT_INSIDE = ['not_checked_in', 'too_many_guesses'];
const MISTAKES = ['student_not_found', 'invalid_request', 'badge_revoked', 'too_many_guesses'];

async function ask(scan: Scan, signal: AbortSignal, retries = BUSY_RETRIES): Promise<Verdict> {
  const { direction, roomId, identificationMethod, identificationValue, idempotencyKey } = scan;
  const body = { identificationMethod, identificationValue, idempotencyKey };
  try {
    const reply = await (direction === 'in'
      ? api.send('post', '/checkin', { body: { ...body, roomId }, signal })
      : api.send('post', '/checkin/checkout', { body, signal }));
    // A Wi-Fi portal answers 200 to anything.
    const { success } = (await reply.json()) as { success?: unknown };
    if (success !== true) throw new Error('The reply is not from the server.');
    if (direction === 'out') return { kind: 'left' };
    return { kind: reply.status === 201 ? 'entered' : 'already-inside' };
  } catch (error) {
    const isBusy = error instanceof ApiError && error.isTransient && error.status !== 0;
    if (!isBusy || retries === 0) throw error;
    await new Promise((resolve) => setTimeout(resolve, BUSY_PAUSE_MS));
    return ask(scan, signal, retries - 1);
  }
}

/** The server cannot know yet of someone whose way in is still waiting here. */
async function isEntryWaiting({ roomId, identificationValue }: Scan): Promise<boolean> {
  const waiting = await waitingScans(roomId).catch(() => []);
  return waiting.some(
    (it) => it.direction === 'in' && it.identificationValue === identificationValue,
  );
}

/**
 * Asks the server, and with no answer keeps the scan under the same key: if only the reply was lost,
 * the upload is then a repeat.
 */
export async function judge(scan: Scan, deadline: AbortSignal): Promise<Verdict> {
  if (!isWellFormed(scan)) return { kind: 'unreadable' };
  try {
    return await ask(scan, deadline);
  } catch (error) {
    if (error instanceof ApiError && !error.isTransient) {
      const isEarly =
        scan.direction === 'out' &&
        NOT_INSIDE.includes(error.reason) &&
        (await isEntryWaiting(scan));
      if (!isEarly) return { kind: 'refused', error };
    }
  }
  return keep(scan).then(
    () => ({ kind: 'saved' }),
    () => ({ kind: 'not-saved' }),
  );
}

/**
 * Whether the same person is likely to try again. A good card that was not checked in is no mistake,
 * or a queue of people coming in would keep one person's "Out" going.
 */
export function invitesRetry(verdict: Verdict, method: Method): boolean {
  if (verdict.kind === 'unreadable' || verdict.kind === 'not-accepted') return true;
  if (verdict.kind !== 'refused') return false;
  return verdict.error.reason === 'not_checked_in'
    ? isTyped(method)
    : MISTAKES.includes(verdict.error.reason);
}
