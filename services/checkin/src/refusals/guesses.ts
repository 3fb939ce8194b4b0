import { placeholders, type Session } from '@catraca/platform';
import type { Refusal, Scan } from '../scans/scan.js';
import { RefusedScan } from './refused-scan.entity.js';

export const GUESS_WINDOW_MS = 60_000;

/**
 * Only a kiosk has anything to learn by guessing: staff can list the students, and a student's token
 * gets one answer about all the others. Each method counts apart, so that pranks on the keypad do not
 * stop the card reader, and a signed badge cannot be guessed.
 */
export function guesserOf({ caller, identity: { method } }: Scan): string | undefined {
  return caller.role === 'kiosk' && method !== 'QR_CODE' ? `${caller.id}:${method}` : undefined;
}

export function isWrongGuess(reason: Refusal): boolean {
  return reason === 'student_not_found' || reason === 'identity_mismatch';
}

/** From the log, so that the count holds across replicas and restarts, and without Redis. */
export async function countGuesses(
  session: Session,
  guessers: string[],
  since: number,
): Promise<Map<string, number>> {
  const distinct = [...new Set(guessers)];
  if (distinct.length === 0) return new Map();
  const rows = await session.query<{ guesser: string; wrong: number | string }>(
    `SELECT guesser, COUNT(*) AS wrong FROM ${session.table(RefusedScan)} ` +
      `WHERE guesser IN ${placeholders(distinct.length)} AND refusedAt > ? GROUP BY guesser`,
    [...distinct, since],
  );
  return new Map(rows.map(({ guesser, wrong }) => [guesser, Number(wrong)]));
}
