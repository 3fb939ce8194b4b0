import { cellProblem, message, type Message } from '@catraca/platform/basics';

import { GARBLED } from './garbled.js';
import { isPlaceholder, type CellRole } from './placeholders.js';
import type { TableShape } from './shape.js';
import type { CellDetail } from './raw-row.js';

const MONTH = '(jan|fe[bv]|mar|a[bp]r|ma[iy]|jun|jul|a[gu][go]|se[pt]|o[cu]t|nov|de[cz])\\.?';
/** How a spreadsheet saves as CSV the code 1-3, which it took for a date. */
const DATES_AS_TEXT = [
  new RegExp(`^\\d\\d?[-/]${MONTH}([-/]\\d{2,4})?$`, 'i'),
  new RegExp(`^${MONTH}[-/]\\d\\d$`, 'i'),
  /^([0-3]?\d\/[0-3]?\d\/(19|20)\d\d|[0-3]\d[.-][01]\d[.-]20\d\d|[0-3]\d\/[0-3]\d\/\d\d|(19|20)\d\d-[01]\d-[0-3]\d)([ T]\d\d?:.*)?$/,
];
const ERROR_AS_TEXT = /^(#(N\/[AD]|[A-ZÚ/0]+[!?]|##+)|Err:5\d\d)$/;

const PROBLEMS = {
  date: message(
    'cell_became_date',
    'was turned into a date by a spreadsheet. Format the column as text and fill it again',
  ),
  error: message('cell_is_error', "is a spreadsheet's error, not a value"),
  uncalculated: message(
    'cell_uncalculated',
    'is a formula with no stored result. Open the file in a spreadsheet and save it',
  ),
  fraction: message('cell_has_fraction', 'must be a whole number'),
  garbled: message('cell_garbled', 'has garbled accents. Type them again'),
};

export interface CellReading {
  text: string;
  bare?: string;
  problem?: Message;
}

export type CellReader = (value: string, detail?: CellDetail) => CellReading;

export function tidy(value: string): string {
  return (
    value
      .normalize('NFC')
      .replace(/[\u00ad\u200e\u200f\u202a-\u202e\u2060]/g, '')
      .replace(/[\s\p{Cc}\u200b]+/gu, ' ')
      .trim()
      // How exports keep a spreadsheet from dropping zeros, and from running text as a formula.
      .replace(/^="([^"]*)"$/, '$1')
      .replace(/^'(?=[=+\-@])/, '')
  );
}

function roleOf<Field extends string>(field: Field, shape: TableShape<Field>): CellRole {
  if (!shape.identifiers?.includes(field)) return 'text';
  return shape.required.includes(field) ? 'identifier' : 'optional identifier';
}

export function cellReader<Field extends string>(
  field: Field,
  shape: TableShape<Field>,
  isWorkbook: boolean,
): CellReader {
  const role = roleOf(field, shape);
  const isNumber = shape.wholeNumbers?.includes(field) ?? false;
  const isDate = shape.dates?.includes(field) ?? false;
  const isTime = shape.times?.includes(field) ?? false;
  const isKeptByPeople = shape.key !== undefined;

  function problemOf(value: string, detail?: CellDetail): keyof typeof PROBLEMS | undefined {
    if (detail?.kind === 'date') return isDate ? undefined : 'date';
    if (detail && detail.kind !== 'formatted') return detail.kind;
    if (isWorkbook && isNumber && /^\d+\.\d{3}$/.test(value)) return 'fraction';
    if (!isKeptByPeople) return undefined;
    if (ERROR_AS_TEXT.test(value)) return 'error';
    if (GARBLED.test(value)) return 'garbled';
    // No spreadsheet writes a month in capitals, so SET-01 is a code.
    const mayBeDate = !isWorkbook && role !== 'text' && !/^[A-Z]{3}/.test(value);
    return mayBeDate && DATES_AS_TEXT.some((date) => date.test(value)) ? 'date' : undefined;
  }

  function shownOf(stored: string, detail?: CellDetail): string {
    if (detail?.kind === 'formatted') return tidy(detail.shown());
    if (role === 'text') return stored;
    // People and exports write '007 to keep its zeros.
    const code = stored.replace(/^'(?=\d[^']*$)/, '');
    // Programs that read a column of codes as numbers write 2026001.0. A room may be called 1.0.
    return isWorkbook ? code : code.replace(/^(\d{5,})[.,]0$/, '$1');
  }

  return (value, detail) => {
    if (isTime && detail?.kind === 'date') return { text: detail.time ?? value };
    const problem = problemOf(value, detail);
    if (problem) return { text: '', problem: cellProblem(field, PROBLEMS[problem]) };
    const stored = tidy(value);
    const shown = isNumber ? '' : shownOf(stored, detail);
    // Outside a code, the decimals of 1.00 say nothing.
    const text = !shown || (role === 'text' && /^\d+\.0+$/.test(shown)) ? stored : shown;
    if (isKeptByPeople && isPlaceholder(text, role)) return { text: '' };
    return role === 'text' || text === stored ? { text } : { text, bare: stored };
  };
}
