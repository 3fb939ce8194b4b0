import { message } from '@catraca/platform/basics';
import { CALENDAR_LIMITS, CalendarError } from './calendar.js';
import { decoded, isCalendar, linesOf, type Line } from './lines.js';
import { pacer } from './pace.js';

const MOST_LEVELS = 8;
const TIMES = /^(DTSTART|DTEND|RECURRENCE-ID|EXDATE|RDATE)$/;
const OTHERS =
  /^(UID|SUMMARY|LOCATION|STATUS|SEQUENCE|DURATION|RRULE|EXRULE|METHOD|TZID|TZOFFSET(FROM|TO)|X-WR-CALNAME|X-MICROSOFT-CDO-ALLDAYEVENT)$/;

export interface Property {
  name: string;
  /** As they are written, each after its semicolon. */
  parameters: string;
  value: string;
}

/** What lies between a BEGIN and its END. Only the properties that say when and where are kept. */
export interface Component {
  kind: string;
  line: number;
  properties: Property[];
  children: Component[];
}

export const allOf = ({ properties }: Component, name: string): Property[] =>
  properties.filter((it) => it.name === name);

export const firstOf = ({ properties }: Component, name: string): Property | undefined =>
  properties.find((it) => it.name === name);

export function textOf(component: Component, name: string): string {
  return (firstOf(component, name)?.value ?? '')
    .replace(/\\(.)/g, (_, escaped: string) => (escaped.toLowerCase() === 'n' ? '\n' : escaped))
    .normalize()
    .trim();
}

function unreadableAt(line: number): CalendarError {
  const text = `The calendar is damaged or cut short at line ${line}. Export it again.`;
  return new CalendarError('unreadable_file', message('calendar_damaged', text, { line }));
}

function readProperty(name: string, { number, raw }: Line): Property {
  if (raw.length > CALENDAR_LIMITS.lineCharacters) throw unreadableAt(number);
  const text = decoded(raw).slice(name.length);
  // Exchange may leave a zone such as (UTC-03:00) without its quotes. No time has a colon.
  const colon = TIMES.test(name)
    ? text.lastIndexOf(':')
    : text.replace(/"[^"]*"/g, (quoted) => ' '.repeat(quoted.length)).indexOf(':');
  return {
    name,
    parameters: text.slice(0, Math.max(colon, 0)),
    value: text.slice(colon + 1).trim(),
  };
}

/** A file may hold several calendars. One that stops half way is refused, or its rest would seem dropped. */
export async function readComponents(bytes: Uint8Array): Promise<Component[]> {
  if (!isCalendar(bytes)) {
    const said = message(
      'not_a_calendar',
      'It is not an iCalendar file, which begins with BEGIN:VCALENDAR.',
    );
    throw new CalendarError('unreadable_file', said);
  }
  const calendars: Component[] = [];
  const open: Component[] = [];
  const pace = pacer();
  let last = 0;
  for (const line of linesOf(bytes)) {
    if (!line.raw) continue;
    last = line.number;
    if (last % 64 === 0) await pace();
    const name = /^[\w-]{1,40}(?=[;:])/.exec(line.raw)?.[0].toUpperCase() ?? '';
    if (name === 'BEGIN') {
      const kind = readProperty(name, line).value.toUpperCase();
      const isMisplaced = kind === 'VEVENT' && open.length !== 1;
      if (isMisplaced || open.length >= MOST_LEVELS) throw unreadableAt(last);
      const component = { kind, line: last, properties: [], children: [] };
      (open.at(-1)?.children ?? calendars).push(component);
      open.push(component);
    } else if (name === 'END') {
      if (open.pop()?.kind !== readProperty(name, line).value.toUpperCase())
        throw unreadableAt(last);
    } else if (TIMES.test(name) || OTHERS.test(name)) {
      open.at(-1)?.properties.push(readProperty(name, line));
    }
  }
  if (open.length > 0) throw unreadableAt(last);
  return calendars;
}
