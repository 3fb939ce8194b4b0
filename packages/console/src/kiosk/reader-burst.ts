import { meantBy, type KeyPress } from './keyboard-layouts.js';

export interface Keystroke extends KeyPress {
  at: number;
}

/** Readers type at 20 characters a second or more, and people at 12 or fewer. */
const LONGEST_USUAL_GAP_MS = 60;
/** What came before such a pause was typed by someone else. */
const PAUSE_MS = 500;
const FEWEST_CHARACTERS = 3;

/** The text that a keyboard-wedge reader has just typed, or undefined if a person was typing. */
export function burstIn(strokes: Keystroke[], endedAt: number): string | undefined {
  const gaps = strokes.map(({ at }, index) => (strokes[index + 1]?.at ?? endedAt) - at);
  const start = gaps.findLastIndex((gap) => gap > PAUSE_MS) + 1;
  const burst = strokes.slice(start);
  const quick = gaps.slice(start).filter((gap) => gap <= LONGEST_USUAL_GAP_MS);
  if (burst.length < FEWEST_CHARACTERS || quick.length < burst.length * 0.75) return undefined;
  return meantBy(burst);
}
