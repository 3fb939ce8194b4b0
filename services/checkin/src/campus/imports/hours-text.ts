import { WEEKDAYS, type OpeningHours } from '@catraca/events';
import { folded } from '../folded.js';

type Days = OpeningHours[number]['days'];

const DAY_NAMES = [
  ['segundas', 'mondays'],
  ['tercas', 'tuesdays'],
  ['quartas', 'wednesdays'],
  ['quintas', 'thursdays'],
  ['sextas', 'fridays'],
  ['sabados', 'saturdays'],
  ['domingos', 'sundays'],
];
const LONGEST_TEXT = 2000;

const UNTIL = String.raw`(?: ?[-–—] ?| ?\b(?:a|as|ao|ate(?: as?| o)?|to)\b ?|(?<=[\dh])as?(?=\d))`;
const TIME = String.raw`(\d{1,2})(?:[:h.](\d\d)(?::00)?)? ?(?:horas?|hr?s?|min|m)?(?![a-z])\.?`;
const PERIOD = new RegExp(String.raw`(?<![\d:.])${TIME}${UNTIL}${TIME}`, 'g');
const DAY_RANGE = new RegExp(String.raw`^([a-z]+)(?:${UNTIL}([a-z]+))?$`);
const CLOSED = /\b(fechad[oa]s?|closed)\b/;
const FILLERS =
  /\b(de|das?|d[oe]s?|n[ao]s?|aos|from|on|abert[oa]|open)\b|^\W*as\b|\bas\W*$|[.:()]/g;

/** Other ways to say a day or a time, in the order in which they are rewritten. */
const PHRASES: [RegExp, string][] = [
  [/\s+/g, ' '],
  [/\b([2-6]) (a|ate) ([2-6])[- ]feira/g, '$1ª a $3ª'],
  [/[- ]?\b(feiras?|f\.?)(?![a-z])/g, ''],
  [/\bentre (?:as )?(\d[\d:h]*) e /g, '$1 as '],
  ...DAY_NAMES.slice(0, 5).map(([name], day): [RegExp, string] => [
    new RegExp(String.raw`(?<![\d:h])${day + 2}(?:\.? ?[ªº°]s?|a\b)`, 'g'),
    ` ${name} `,
  ]),
  [/\bdias? (uteis|util|de semana)\b/g, 'seg-sex'],
  [/\b(fi(m|ns)|fina(l|is))[ -]de[ -]semana\b/g, 'sab-dom'],
  [/\b(todos os dias|diariamente|every day|daily)\b/g, 'seg-dom'],
  [/\bmeio[- ]dia\b/g, '12h'],
  [/\bmeia[- ]noite\b/g, '0h'],
  [/^(aberto |aberta )?24 ?(h|horas|\/7)$/g, 'seg-dom 0h-24h'],
  [/(?<!\d\s*(?:h\w*)?\s*(?:[-–—]|as?|ate|ate as|to)\s*)\b24 ?(?:horas|hs?)\b/g, '0h-24h'],
  [/\s+/g, ' '],
];

function dayNumber(word: string): number {
  if (word.length < 3) return -1;
  return DAY_NAMES.findIndex((names) => names.some((name) => name.startsWith(word)));
}

/** An empty list if the text names no day, and undefined if it holds anything else. */
function readDays(text: string): Days | undefined {
  // It may be two days or the whole week.
  if (/^\W*seg\w*\W*\/\W*(sex|sab)\w*\W*$/.test(text)) return undefined;
  const numbers = new Set<number>();
  for (const part of text.replace(FILLERS, ' ').split(/[,;/|&+]|\b(?:e|and)\b/)) {
    const words = part.replace(/^[\s\-–—]+|[\s\-–—]+$/g, '').replace(/ +/g, ' ');
    if (words === '') continue;
    const [, from = '', to = from] = DAY_RANGE.exec(words) ?? [];
    const [first, last] = [dayNumber(from), dayNumber(to)];
    if (first < 0 || last < 0) return undefined;
    for (let step = 0; step <= (last - first + 7) % 7; step += 1) numbers.add((first + step) % 7);
  }
  return WEEKDAYS.filter((_, number) => numbers.has(number));
}

const clock = (hour = '', minute = '00'): string => `${hour.padStart(2, '0')}:${minute}`;

function readPeriod([text, ...times]: RegExpExecArray): [string, string] | undefined {
  const [opens, closes] = [clock(times[0], times[1]), clock(times[2], times[3])];
  // "9-5" is far more often a working day than 20 hours. "8h às 2h" does end at night.
  const afternoon = /\d ?h/.test(text) ? /^[4-9]$/ : /^[1-9]$/;
  const mayBeAfternoon = closes <= opens && opens < '13' && afternoon.test(times[2] ?? '');
  return mayBeAfternoon ? undefined : [opens, closes];
}

/** Reads days and their periods, in either order. Several periods may share their days. */
function readClause(text: string, earlier: OpeningHours): OpeningHours | undefined {
  const periods = [...text.matchAll(PERIOD)];
  const ends = periods.map((period) => period.index + period[0].length);
  const around = [0, ...ends].map((start, at) => readDays(text.slice(start, periods[at]?.index)));
  const daysComeLast = around[0]?.length === 0 && around.at(-1)?.length !== 0;
  if (around.includes(undefined) || (!daysComeLast && around.at(-1)?.length)) return undefined;

  const hours: OpeningHours = [];
  for (const [at, period] of periods.entries()) {
    const named = daysComeLast ? around.slice(at + 1).find((it) => it?.length) : around[at];
    const before = hours.at(-1) ?? earlier.at(-1);
    const days = named?.length ? named : before?.days;
    const [opens, closes] = readPeriod(period) ?? [];
    if (!days || !opens || !closes) return undefined;
    // In "8h às 12h e 2h às 6h" the second period is not at night.
    if (before?.days === days && opens < before.opens) return undefined;
    hours.push({ days, opens, closes });
  }
  return hours;
}

/** Reads "mon-fri 08:00-22:00; sat 08:00-12:00", or "2ª a 6ª, 7h30 às 12h e 13h às 22h". */
export function readHours(text: string): OpeningHours | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  const plain = PHRASES.reduce((all, phrase) => all.replace(...phrase), folded(text).trim());
  const hours: OpeningHours = [];
  const closed: Days = [];
  for (const clause of plain.split(';')) {
    const afterTimes = clause.replace(/^.*\d[a-z]*/, '');
    const shut = CLOSED.test(afterTimes) ? afterTimes : '';
    const periods = readClause(clause.slice(0, clause.length - shut.length), hours);
    const days = readDays(shut.replace(CLOSED, ''));
    if (!periods || !days || (shut && days.length === 0)) return undefined;
    hours.push(...periods);
    closed.push(...days);
  }
  return hours
    .map((period) => ({ ...period, days: period.days.filter((day) => !closed.includes(day)) }))
    .filter(({ days }) => days.length > 0);
}

export function writeHours(hours: OpeningHours): string {
  return hours.map(({ days, opens, closes }) => `${days.join()} ${opens}-${closes}`).join('; ');
}
