import { folded } from '../../../campus/folded.js';

/** From Sunday, which is 0 as in `Date`. Any three letters or more of a name stand for it. */
const NAMES = [
  ['domingos', 'sundays'],
  ['segundas', 'mondays'],
  ['tercas', 'tuesdays'],
  ['quartas', 'wednesdays'],
  ['quintas', 'thursdays'],
  ['sextas', 'fridays'],
  ['sabados', 'saturdays'],
];
/** As American timetables abbreviate them, in MWF or TTh. */
const LETTERS = ['su u', 'mo m', 'tu t', 'we w', 'th r', 'fr f', 'sa s'].map((it) => it.split(' '));
const LETTER = /su|mo|tu|we|th|fr|sa|[umtwrfs]/g;

const PHRASES: [RegExp, string][] = [
  [/[- ]?\bfeiras?\b/g, ''],
  [/(\d) ?(\.? ?[ªº°]s?|a\b)(\.? ?f\b)?/g, '$1'],
  [/\b(dias? (uteis|util)|weekdays)\b/g, 'seg a sex'],
  [/\b(todos os dias|diariamente|every day|daily)\b/g, 'seg a dom'],
  [/^(de|as|aos|nas?|todas? as|toda|on|every|from) |\./g, ''],
];

export interface Weekdays {
  days: number[];
  /** "Ter-Qui" was read as three days, though it may mean two. */
  isDoubtful: boolean;
}

function daysOfWord(word: string): number[] | undefined {
  const named = NAMES.findIndex(
    (names) => word.length > 2 && names.some((it) => it.startsWith(word)),
  );
  if (named >= 0) return [named];
  // In Brazil, Monday is the second day.
  if (/^[1-7]+$/.test(word)) return [...word].map((digit) => Number(digit) - 1);
  const letters: string[] = word.match(LETTER) ?? [];
  const days = letters.map((it) => LETTERS.findIndex((ways) => ways.includes(it)));
  const isInOrder = days.every((day, at) => at === 0 || day === 0 || day > (days[at - 1] ?? 0));
  return letters.join('') === word && isInOrder ? days : undefined;
}

/** Reads "seg, qua", "2ª e 4ª", "Mon-Fri", "segunda a sexta", "MWF" or "246". */
export function readWeekdays(text: string): Weekdays | undefined {
  if (text.length > 200) return undefined;
  const plain = PHRASES.reduce((all, phrase) => all.replace(...phrase), folded(text).trim());
  const days = new Set<number>();
  let isDoubtful = false;
  const joined = plain.replace(/ ?[-–—] ?/g, '-').replace(/ (a|ate|to|through|thru) /g, '>');
  for (const part of joined.split(/[\s,;/|&+]+/).filter((it) => !/^(e|and|)$/.test(it))) {
    const ends = part.split(/[->]/).map((word) => (word ? daysOfWord(word) : undefined));
    if (ends.includes(undefined)) return undefined;
    const listed = ends.flatMap((it) => it ?? []);
    const [first = 0, last = 0] = listed;
    if (ends.length !== 2 || listed.length !== 2) {
      for (const day of listed) days.add(day);
      continue;
    }
    const steps = (last - first + 7) % 7;
    for (let step = 0; step <= steps; step += 1) days.add((first + step) % 7);
    isDoubtful ||= part.includes('-') && (steps === 2 || steps === 3);
  }
  return days.size > 0 ? { days: [...days].sort(), isDoubtful } : undefined;
}
