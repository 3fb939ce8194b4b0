import { placeholders, type Session } from '@catraca/platform';
import { cardKeyOf } from '../../campus/students/card-key.js';
import type { Identity } from '../../campus/students/identify.js';
import type { Scan } from '../scan.js';
import type { Refusal } from './refusal-problem.js';
import { RefusedScan } from './refused-scan.entity.js';

/* A kiosk may try only so many unknown identifiers, so that nobody finds a valid one by guessing. */

/** 24 bits: enough to tell a kiosk's guesses apart, and shared by dozens of possible CPFs. */
const GUESS_LENGTH = 4;

/** Whose limit a refusal counts against, and a hash of what was tried. */
export type Guess = Pick<RefusedScan, 'guesser' | 'guess'>;
export const NO_GUESS: Guess = { guesser: null, guess: null };

/** A keyed hash. */
export type Digest = (parts: string[]) => string;

/**
 * Only a kiosk has anything to learn by guessing: staff can list the students, and a student's
 * token gets one answer about all the others. Each method counts apart, so that pranks on the
 * keypad do not stop the card reader, and a signed badge cannot be guessed.
 */
export function guesserOf({ caller, identity: { method } }: Scan): string | undefined {
  return caller.role === 'kiosk' && method !== 'QR_CODE' ? `${caller.id}:${method}` : undefined;
}

export function isWrongGuess(reason: Refusal): boolean {
  return reason === 'student_not_found' || reason === 'identity_mismatch';
}

/** The distinct unknown identifiers that each guesser has tried of late. */
export class Guesses {
  private readonly tried = new Map<string | null, Set<string | null>>();

  constructor(logged: Guess[] = []) {
    for (const guess of logged) this.add(guess);
  }

  countOf(guesser: string): number {
    return this.tried.get(guesser)?.size ?? 0;
  }

  /** Trying an identifier again teaches nothing, so only the first try is a guess. */
  note(guesser: string, { method, value, studentId = '' }: Identity, digest: Digest): Guess {
    const parts = [guesser, method ?? '', method === 'CARD' ? cardKeyOf(value) : value, studentId];
    const guess = digest(parts).slice(0, GUESS_LENGTH);
    return this.tried.get(guesser)?.has(guess) ? NO_GUESS : this.add({ guesser, guess });
  }

  private add(it: Guess): Guess {
    const tried = this.tried.get(it.guesser) ?? new Set();
    this.tried.set(it.guesser, tried.add(it.guess));
    return it;
  }
}

/** Counts from the table of refusals, so that the limit holds across replicas and restarts. */
export async function readGuesses(
  session: Session,
  guessers: string[],
  since: number,
): Promise<Guesses> {
  const distinct = [...new Set(guessers)];
  if (distinct.length === 0) return new Guesses();
  const logged = await session.query<Guess>(
    `SELECT guesser, guess FROM ${session.table(RefusedScan)} ` +
      `WHERE guesser IN ${placeholders(distinct.length)} AND refusedAt > ?`,
    [...distinct, since],
  );
  return new Guesses(logged);
}
