import { folded } from '../folded.js';
import type { Room } from '../rooms/room.entity.js';

/** Matched against the words of a cell, without case, accents or punctuation. */
const TYPES: [Room['type'], RegExp][] = [
  [
    'LABORATORY',
    /\b(labs?|laborat|laboratorios?|laboratory|labinf\w*|sala (de )?(informatica|computadores))\b|^informatica$/,
  ],
  [
    'AUDITORIUM',
    /\b(aud|audit|(mini)?auditorios?|auditorium|anfiteatros?|salao nobre|lecture (hall|theatre))\b/,
  ],
  [
    'STUDY_ROOM',
    /\b(estudos?|leitura|study ?rooms?|study|reading room)\b|^biblioteca( central| setorial)?$/,
  ],
  ['CLASSROOM', /\b(aulas?|class ?rooms?)\b|^salas?( (comum|teorica|convencional))?$/],
];

/** "Lab. de informática" is a laboratory. Undefined for text that names no type, or two. */
export function readRoomType(text: string): Room['type'] | undefined {
  const words = folded(text)
    .replace(/[^\p{L}]+/gu, ' ')
    .trim()
    // What a laboratory is for is not a second type.
    .replace(/^(lab\w*) (de|para) .*/, '$1');
  const named = TYPES.filter(([, pattern]) => pattern.test(words));
  return named.length === 1 ? named[0]?.[0] : undefined;
}
