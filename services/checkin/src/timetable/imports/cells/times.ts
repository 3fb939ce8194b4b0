import { folded } from '../../../campus/folded.js';

const TIME =
  /^(\d{1,2})(?: ?[:h.]? ?(\d\d)(?::00)?)? ?(?:h(?:oras?|r?s)?|min|m)? ?(?:([ap])\.? ?m\.?)?$/;
const MINUTES_IN_DAY = 1440;

/** Minutes since midnight. `ends` is past 1440 for a meeting that goes on into the next day. */
export interface Hours {
  starts: number;
  ends: number;
}

/** Reads "08:00", "8h", "8h30", "0830", "2:30 PM", or a spreadsheet's fraction of a day. */
export function readTime(text: string): number | undefined {
  if (/^0[.,]\d+$/.test(text)) return Math.round(Number(text.replace(',', '.')) * MINUTES_IN_DAY);
  const [, hours, minutes = '0', half] = TIME.exec(folded(text).trim()) ?? [];
  if (!hours || Number(minutes) > 59 || (half && Number(hours) > 12)) return undefined;
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  const time = hour * 60 + Number(minutes);
  return time <= MINUTES_IN_DAY ? time : undefined;
}

/** Only an evening's meeting may end on the next day: "11:00 to 1:00" is a mistake. */
export function hoursBetween(starts: number, ends: number): Hours | undefined {
  if (ends > starts) return { starts, ends };
  const isOvernight = starts >= 18 * 60 && ends <= 7 * 60;
  return isOvernight ? { starts, ends: ends + MINUTES_IN_DAY } : undefined;
}

/** Reads "08:00-10:00", "das 8h às 9h40" or "2:00-3:15 PM". */
export function readTimeRange(text: string): Hours | undefined {
  const plain = folded(text)
    .trim()
    .replace(/^(das?|de|from) /, '');
  const [first = '', last = '', ...more] = plain.split(/ ?[-–—] ?| (?:as?|ate(?: as?)?|to) /);
  const [starts, ends] = [readTime(first), readTime(last)];
  if (starts === undefined || ends === undefined || more.length > 0) return undefined;
  const sharesHalf = /p\.? ?m/.test(last) && !/[ap]\.? ?m/.test(first) && starts + 720 < ends;
  return hoursBetween(sharesHalf ? starts + 720 : starts, ends);
}
