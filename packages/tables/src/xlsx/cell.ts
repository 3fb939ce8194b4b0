import type { CellDetail } from '../raw-row.js';
import { damagedWorkbook } from '../table-error.js';
import { dateText, type NumberFormat } from './number-format.js';
import type { Workbook } from './workbook.js';
import { unescaped, type XmlElement } from './xml.js';

/** A spreadsheet keeps 15 digits of a number and turns the rest into zeros. */
const FIRST_INEXACT = 1e15;

/** What a cell's element holds. Some programs write both a value and an inline text. */
export interface CellContent {
  value?: string;
  inline?: string;
  formula?: string;
}

type Cell = [text: string, detail?: CellDetail];

export function readCell(
  { attributes: { t: type = 'n', s: style = '0' } }: XmlElement,
  content: CellContent,
  workbook: Workbook,
): Cell {
  const { value = '', inline, formula } = content;
  if (formula !== undefined && lacksResult(type, content, workbook)) {
    return [`=${formula}`, { kind: 'uncalculated' }];
  }
  const format = workbook.formats[Number(style)] ?? {};
  if (inline && (type === 'inlineStr' || !value)) return textCell(inline, format);
  if (!value.trim()) return [''];
  switch (type) {
    case 'n':
      return numberCell(value, format, workbook);
    case 's':
      return textCell(workbook.texts[Number(value)] ?? missingText(), format);
    case 'b':
      return [/^(1|true)$/i.test(value.trim()) ? 'TRUE' : 'FALSE'];
    case 'd':
      return [value.slice(0, 10), { kind: 'date' }];
    case 'e':
      return [value, { kind: 'error' }];
    default:
      return textCell(unescaped(value), format);
  }
}

/** Programs that cannot calculate leave the result out, or write 0 and ask for a calculation. */
function lacksResult(type: string, { value, inline }: CellContent, workbook: Workbook): boolean {
  if (inline) return false;
  if (value === '0' && type !== 's') return workbook.awaitsCalculation;
  if (value === '') return type !== 'str' || workbook.awaitsCalculation;
  return value === undefined;
}

function missingText(): never {
  throw damagedWorkbook('the text of a cell is missing.');
}

function textCell(text: string, { show }: NumberFormat): Cell {
  return show && text ? [text, { kind: 'formatted', shown: () => show(text) }] : [text];
}

function numberCell(stored: string, { isDate, show }: NumberFormat, workbook: Workbook): Cell {
  const number = Number(Number(stored).toPrecision(15));
  if (!Number.isFinite(number)) return [stored];
  // A number that may have lost digits keeps an exponent, so that nobody takes it for an id.
  if (Math.abs(number) >= FIRST_INEXACT) return [number.toExponential().toUpperCase()];
  if (isDate) return [dateText(number, workbook.is1904), { kind: 'date' }];
  return [String(number), show && { kind: 'formatted', shown: () => show(number) }];
}
