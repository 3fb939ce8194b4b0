import { WEEKDAYS, type OpeningHours } from '@catraca/events';
import { folded } from '../directory/folded.js';

const PORTUGUESE_DAYS = ['seg', 'ter', 'qua', 'qui', 'sex', 'sab', 'dom'];
const TIME = String.raw`(\d{1,2})(?:[:h](\d\d)?)?`;
const UNTIL = String.raw`(?: ?[-–] ?| (?:a|as|ate|to) )`;
const PERIOD = new RegExp(String.raw`^(\D+) ${TIME}${UNTIL}${TIME}$`);
const DAYS = new RegExp(String.raw`^([a-z]+)(?:${UNTIL}([a-z]+))?$`);

function dayNumber(name: string): number {
  const short = name.slice(0, 3);
  return Math.max(
    WEEKDAYS.findIndex((it) => it === short),
    PORTUGUESE_DAYS.indexOf(short),
  );
}

function readDays(text: string): OpeningHours[number]['days'] | undefined {
  const numbers = new Set<number>();
  for (const part of text.replaceAll('-feira', '').split(',')) {
    const [, from = '', to = from] = DAYS.exec(part.trim()) ?? [];
    const [first, last] = [dayNumber(from), dayNumber(to)];
    if (first < 0 || last < 0) return undefined;
    for (let step = 0; step <= (last - first + 7) % 7; step += 1) numbers.add((first + step) % 7);
  }
  return WEEKDAYS.filter((_, number) => numbers.has(number));
}

const clock = (hour = '', minute = '00'): string => `${hour.padStart(2, '0')}:${minute}`;

/** Reads "mon-fri 08:00-22:00; sat 08:00-12:00", or "seg a sex 8h às 22h". */
export function readHours(text: string): OpeningHours | undefined {
  const hours: OpeningHours = [];
  for (const part of folded(text).split(';').filter(Boolean)) {
    const [, names = '', ...times] = PERIOD.exec(part.trim()) ?? [];
    const days = readDays(names);
    if (!days) return undefined;
    const [opens, closes] = [clock(times[0], times[1]), clock(times[2], times[3])];
    // "9-5" is far more often a working day than 20 hours.
    const mayBeAfternoon = closes <= opens && opens < '13' && times[2]?.length === 1;
    if (mayBeAfternoon && !/\dh/.test(part)) return undefined;
    hours.push({ days, opens, closes });
  }
  return hours;
}

export function writeHours(hours: OpeningHours): string {
  return hours.map(({ days, opens, closes }) => `${days.join()} ${opens}-${closes}`).join('; ');
}
