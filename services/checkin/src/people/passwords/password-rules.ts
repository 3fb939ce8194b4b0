import { complaint } from '@catraca/platform';
import { z } from 'zod';
import { folded } from '../../campus/folded.js';

/** NIST's least for a password that is the only factor. There are no rules of composition. */
const LEAST = 15;
const MOST = 256;

export const typedPasswordField = z.string().min(1).max(MOST);

export const newPasswordField = z
  .string()
  .max(MOST)
  .refine(
    (text) => [...text.normalize('NFKC')].length >= LEAST,
    complaint('password_too_short', `must have at least ${LEAST} characters`, { least: LEAST }),
  )
  .describe(`At least ${LEAST} characters.`);

/** What lists of leaked passwords are made of, once they have to be this long. */
const COMMON_WORDS = (
  'administrador administrator admin catraca password passw0rd senha minha mudar trocar change ' +
  'welcome bemvindo letmein iloveyou teamo secret segredo master brasil brazil universidade ' +
  'university faculdade campus secretaria flamengo corinthians palmeiras football futebol'
).split(' ');

const ROWS = [
  '01234567890',
  'abcdefghijklmnopqrstuvwxyz',
  'qwertyuiopasdfghjklzxcvbnm',
  '1qaz2wsx3edc4rfv5tgb6yhn7ujm',
  'qazwsxedcrfvtgbyhnujm',
  '1q2w3e4r5t6y7u8i9o0p',
].flatMap((row) => [row, [...row].reverse().join('')]);
const SHORTEST_RUN = 3;
const LEAST_LEFT = 5;

const wordsOf = (text: string): string[] => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Drops each stretch that follows the alphabet, the digits or the keyboard. */
function withoutRuns(text: string): string {
  let left = '';
  for (let start = 0; start < text.length;) {
    let end = start + 1;
    while (end < text.length && ROWS.some((row) => row.includes(text.slice(start, end + 1)))) {
      end += 1;
    }
    const isRun = end - start >= SHORTEST_RUN;
    if (!isRun) left += text.charAt(start);
    start = isRun ? end : start + 1;
  }
  return left;
}

/** Whether next to nothing is left without the person's names, common words, runs and repeats. */
export function isEasyToGuess(
  password: string,
  owner: { username: string; name: string },
): boolean {
  const own = wordsOf(`${owner.username} ${owner.name}`).filter(({ length }) => length > 2);
  const words = [...own, ...COMMON_WORDS].sort((a, b) => b.length - a.length);
  const plain = folded(password).replace(/[\s._@!-]/g, '');
  const unknown = words.reduce((left, word) => left.replaceAll(word, ''), plain);
  return withoutRuns(unknown).replace(/(.+?)\1+/gu, '$1').length < LEAST_LEFT;
}
