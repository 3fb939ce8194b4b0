import { isUtf8 } from 'node:buffer';
import { message } from '@catraca/platform/basics';
import { CALENDAR_LIMITS, CalendarError } from './calendar.js';

export interface Line {
  number: number;
  /** One character for each byte, because some writers fold a line in the middle of a letter. */
  raw: string;
}

function rawText(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const isUtf16 = buffer[0] === 0xff && buffer[1] === 0xfe;
  const narrow = isUtf16 ? Buffer.from(buffer.toString('utf16le')) : buffer;
  return narrow.toString('latin1').replace(/^\xef\xbb\xbf/, '');
}

export const isCalendar = (bytes: Uint8Array): boolean =>
  /^\s*BEGIN: ?VCALENDAR/i.test(rawText(bytes.subarray(0, 1000)));

export function decoded(raw: string): string {
  if (!/[\x80-\xff]/.test(raw)) return raw;
  const bytes = Buffer.from(raw, 'latin1');
  return isUtf8(bytes) ? bytes.toString() : raw;
}

/** Unfolds the lines. */
export function* linesOf(bytes: Uint8Array): Generator<Line> {
  let line: Line = { number: 1, raw: '' };
  let number = 0;
  for (const [, text = ''] of `${rawText(bytes)}\n`.matchAll(/([^\r\n]*)(?:\r?\r?\n|\r)/g)) {
    number += 1;
    if (number > CALENDAR_LIMITS.lines) {
      const most = CALENDAR_LIMITS.lines;
      const said = message('calendar_too_long', `The file has more than ${most} lines. Split it.`, {
        most,
      });
      throw new CalendarError('too_many_meetings', said);
    }
    if (line.raw && /^[ \t]/.test(text)) {
      line.raw += text.slice(1);
      continue;
    }
    yield line;
    line = { number, raw: text.trimStart() };
  }
  yield line;
}
