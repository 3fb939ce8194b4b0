import { ApiError } from '@catraca/api-client';
import { delay } from 'es-toolkit';
import { api } from '../api/client.js';
import { keep, waitingScans } from './scan-store.js';
import { isTyped, isWellFormed, type Method, type Scan, type ScanResult } from './scan.js';

const BUSY_RETRIES = 2;
const BUSY_PAUSE_MS = 700;
/** The reasons with which the server refuses a check-out when it knows of no check-in. */
const NOT_INSIDE = ['not_checked_in', 'too_many_guesses'];
const MISTAKES = ['student_not_found', 'invalid_request', 'badge_revoked', 'too_many_guesses'];

async function ask(scan: Scan, signal: AbortSignal, retries = BUSY_RETRIES): Promise<ScanResult> {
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
    await delay(BUSY_PAUSE_MS);
    return ask(scan, signal, retries - 1);
  }
}

/** Whether this person's check-in is still on the device, unknown to the server. */
async function isEntryWaiting({ roomId, identificationValue }: Scan): Promise<boolean> {
  const waiting = await waitingScans(roomId).catch(() => []);
  return waiting.some(
    (it) => it.direction === 'in' && it.identificationValue === identificationValue,
  );
}

/**
 * Asks the server, and with no answer stores the scan under the same idempotency key, so that it
 * counts once even if only the reply was lost.
 */
export async function sendScan(scan: Scan, deadline: AbortSignal): Promise<ScanResult> {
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
 * Whether the same person is likely to try again, so that the direction they chose should stay. A valid
 * card that is not checked in does not count: it is usually the next person's, who wants to come in.
 */
export function invitesRetry(result: ScanResult, method: Method): boolean {
  if (result.kind === 'unreadable' || result.kind === 'not-accepted') return true;
  if (result.kind !== 'refused') return false;
  return result.error.reason === 'not_checked_in'
    ? isTyped(method)
    : MISTAKES.includes(result.error.reason);
}
