import { message, type Message } from '@catraca/platform';
import type { Slot } from '../../slots/slot-table.js';
import { readDate } from './dates.js';
import { readTime, readTimeRange, type Hours } from './times.js';
import { readWeekdays, type Weekdays } from './weekdays.js';

/** Meetings at one time of day on some days of the week, and between their own dates if they have any. */
export interface Pattern extends Hours, Weekdays {
  from?: number;
  to?: number;
}

const LONGEST_TEXT = 1000;
const CODE = /^([1-7]{1,7})((?:[MTN]\d{1,10}){1,3})$/;
const CODES_AND_DATES = /([^()]+)(?:\(([^()]*)\)|$)/gy;
const TIME = String.raw`\d{1,2}(?:[:h.]\d\d(?::00)?)?(?: ?(?:h|min|[ap]\.?m\.?))?`;
const TIME_RANGE = new RegExp(
  String.raw`(?<![\d:])(?:das? |de )?${TIME}(?: ?[-–—] ?| (?:[aà]s?|at[eé]|to) )${TIME}(?![\dªº°])`,
  'gi',
);

export const NOT_A_SCHEDULE = message(
  'schedule_unreadable',
  'must be a SIGAA code such as 24M12, or days and times such as "seg, qua 08:00-10:00"',
);

export const isSigaaCode = (text: string): boolean => /^[1-7]+ ?[MTN] ?\d/i.test(text);

/** Slots that follow one another are one meeting, with any break between them. */
function hoursOfSlots(shifts: string, table: Slot[]): Hours[] | Message {
  const runs: Hours[] = [];
  for (const [, shift = '', digits = ''] of shifts.matchAll(/([MTN])(\d+)/g)) {
    let previous = NaN;
    for (const number of [...new Set(digits)].map(Number).sort()) {
      const slot = `${shift}${number}`;
      const times = table.find((it) => it.slot === slot);
      if (!times)
        return message('slot_unknown', `has the slot ${slot}, which the slot table lacks`, {
          slot,
        });
      const [starts = 0, ends = 0] = [times.starts, times.ends].map(readTime);
      const run = runs.at(-1);
      if (run && number === previous + 1 && ends > run.ends) run.ends = ends;
      else runs.push({ starts, ends });
      previous = number;
    }
  }
  return runs;
}

/** Reads "24M12 6T34", or "24M12 (02/03/2026 - 30/04/2026), 35M12 (04/05/2026 - 30/06/2026)". */
function readCodes(text: string, table: Slot[]): Pattern[] | Message {
  const patterns: Pattern[] = [];
  let length = 0;
  for (const [whole, codes = '', range] of text.toUpperCase().matchAll(CODES_AND_DATES)) {
    length += whole.length;
    const dates = range
      ?.split(/ ?[–—] ?| (?:-|A|ATÉ) |(?<=\/\d{4})-/)
      .map((it) => readDate(it.trim()));
    const [from, to = from] = dates ?? [];
    if (dates && (dates.includes(undefined) || dates.length > 2)) return NOT_A_SCHEDULE;
    for (const code of codes.replace(/ ?([MTN]) ?/g, '$1').split(/[\s,;/+]+/)) {
      if (code === '' || code === 'E') continue;
      const [, days, shifts] = CODE.exec(code) ?? [];
      const weekdays = days ? readWeekdays(days) : undefined;
      if (!weekdays || !shifts) return NOT_A_SCHEDULE;
      const runs = hoursOfSlots(shifts, table);
      if (!Array.isArray(runs)) return runs;
      patterns.push(...runs.map((hours) => ({ ...weekdays, ...hours, from, to })));
    }
  }
  return length === text.length ? patterns : NOT_A_SCHEDULE;
}

/** Reads "seg e qua 8h-10h; sex 14:00-16:00". Times with no days before them have those of the last. */
function readWords(text: string, days?: Weekdays): Pattern[] | Message {
  const patterns: Pattern[] = [];
  let [weekdays, position] = [days, 0];
  for (const { 0: range, index } of text.matchAll(TIME_RANGE)) {
    const before = text.slice(position, index).replace(/^[\s,;/]*(e |and )?|[\s,:-]+$/g, '');
    if (before) weekdays = readWeekdays(before);
    const hours = readTimeRange(range);
    if (!weekdays || !hours) return NOT_A_SCHEDULE;
    patterns.push({ ...weekdays, ...hours });
    position = index + range.length;
  }
  return patterns.length > 0 && /^[\s.;]*$/.test(text.slice(position)) ? patterns : NOT_A_SCHEDULE;
}

/** The patterns of a cell, or what is wrong with it. `days` are those of the row's own column. */
export function readSchedule(text: string, table: Slot[], days?: Weekdays): Pattern[] | Message {
  if (text.length > LONGEST_TEXT) return NOT_A_SCHEDULE;
  return isSigaaCode(text) ? readCodes(text, table) : readWords(text, days);
}
