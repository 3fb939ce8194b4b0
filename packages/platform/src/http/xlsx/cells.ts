import { DAY_MS } from '../../durations.js';
import { DateCell, NumberCell, type Cell } from '../table-cells.js';

/** A cell's style is the place of its number format in this list. */
export const NUMBER_FORMATS = [
  ...['General', '@', 'yyyy\\-mm\\-dd', 'yyyy\\-mm\\-dd\\ hh:mm:ss'],
  ...['0', '0.0', '0.00', '0.000', '0.0000', '0.00000', '0.000000'],
];
export const STYLES = { general: 0, text: 1, date: 2, time: 3, noDecimals: 4 };

/** What a spreadsheet can hold. */
const MOST_DIGITS = 15;
const MOST_CHARACTERS = 32_767;
const FIRST_DAY = Date.UTC(1900, 2, 1);

const DAY_ZERO = Date.UTC(1899, 11, 30);
const ISO_DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:?\d\d)?)?$/;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

function textXml(text: string): string {
  const ending = '… (cut: see the CSV export)';
  const kept =
    text.length > MOST_CHARACTERS ? text.slice(0, MOST_CHARACTERS - ending.length) + ending : text;
  const escaped = kept
    .toWellFormed()
    // A workbook writes a character that XML forbids as _x0001_, so that form is escaped too.
    .replace(/_(?=x[\dA-Fa-f]{4}_)|[^\P{Cc}\t\n]|[\ufffe\uffff]/gu, (character) => {
      return `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
    })
    .replace(/[&<>]/g, (character) => ENTITIES[character] ?? character);
  return `s="${STYLES.text}" t="inlineStr"><is><t xml:space="preserve">${escaped}</t></is>`;
}

/** A number that a spreadsheet would round stays text. */
function numberXml(text: string): string {
  const [, whole, decimals = '', exponent] =
    /^-?(\d+)(?:\.(\d+))?(e[+-]?\d\d?)?$/i.exec(text) ?? [];
  const digits = `${whole}${decimals.replace(/0+$/, '')}`.replace(/^0+/, '');
  if (whole === undefined || digits.length > MOST_DIGITS) return textXml(text);
  const style = STYLES.noDecimals + decimals.length;
  return `s="${exponent || style >= NUMBER_FORMATS.length ? STYLES.general : style}"><v>${text}</v>`;
}

const clocks = new Map<string, Intl.DateTimeFormat>();

function offsetMs(instant: number, timeZone: string): number {
  const clock =
    clocks.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  clocks.set(timeZone, clock);
  const [, sign, hours = 0, minutes = 0] =
    /GMT([+-])(\d\d):(\d\d)/.exec(clock.format(instant)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}

function dateXml({ text, timeZone }: DateCell): string {
  const [, day, time, offset] = ISO_DATE.exec(text) ?? [];
  const written = Date.parse(`${day}T${time ?? '00:00'}Z`);
  // The parser takes 30 February for a day in March.
  if (!(written >= FIRST_DAY) || !new Date(written).toISOString().startsWith(day ?? '')) {
    return textXml(text);
  }
  const instant = offset && timeZone ? Date.parse(text) : NaN;
  const shown =
    timeZone && !Number.isNaN(instant) ? instant + offsetMs(instant, timeZone) : written;
  return `s="${time ? STYLES.time : STYLES.date}"><v>${(shown - DAY_ZERO) / DAY_MS}</v>`;
}

function contentXml(cell: NonNullable<Cell>): string {
  if (cell instanceof DateCell) return dateXml(cell);
  if (cell instanceof NumberCell) return numberXml(cell.text);
  if (typeof cell === 'boolean') return `t="b"><v>${Number(cell)}</v>`;
  if (typeof cell === 'string') return textXml(cell);
  return numberXml(String(Number.isInteger(cell) ? cell : Number(cell.toPrecision(MOST_DIGITS))));
}

function lettersOf(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : lettersOf(Math.floor(column / 26) - 1) + last;
}

/** Text is always written as text, so that it keeps its zeros and never runs as a formula. */
export function rowXml(cells: Cell[], row: number): string {
  const written = cells.map((cell, column) =>
    cell === null || cell === undefined || cell === ''
      ? ''
      : `<c r="${lettersOf(column)}${row}" ${contentXml(cell)}</c>`,
  );
  return `<row r="${row}">${written.join('')}</row>`;
}
