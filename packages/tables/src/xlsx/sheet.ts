import { TABLE_LIMITS } from '../limits.js';
import { columnAt, type CellDetail, type RawRow } from '../raw-row.js';
import { damagedWorkbook, tooMany } from '../table-error.js';
import { dateText, timeText, type NumberFormat } from './number-format.js';
import type { Workbook } from './workbook.js';
import { cellText, elementsOf, unescaped, type XmlElement } from './xml.js';

/** A spreadsheet keeps 15 digits of a number and turns the rest into zeros. */
const FIRST_INEXACT = 1e15;

/** What a cell's element holds. Some programs write both a value and an inline text. */
interface CellContent {
  value?: string;
  inline?: string;
  formula?: string;
}

type Cell = [text: string, detail?: CellDetail];

function readCell(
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
      return [value.slice(0, 10), { kind: 'date', time: /\d\d:\d\d/.exec(value)?.[0] }];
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
  if (isDate) return [dateText(number, workbook.is1904), { kind: 'date', time: timeText(number) }];
  return [String(number), show && { kind: 'formatted', shown: () => show(number) }];
}

/** Rows and columns that are hidden or filtered out come too: they are still part of the table. */
export async function* sheetRows(workbook: Workbook, path: string): AsyncGenerator<RawRow> {
  let row = 0;
  let values: string[] = [];
  let details: (CellDetail | undefined)[] = [];
  let column = -1;
  let content: CellContent = {};
  let characters = 0;
  for await (const elements of elementsOf(workbook.archive, path)) {
    for (const element of elements) {
      const { name, attributes, parent, text } = element;
      if (name === 'row' && parent?.name === 'sheetData') {
        row = Number(attributes.r) || row + 1;
        yield { row, values: Array.from(values, (it: string | undefined) => it ?? ''), details };
        [values, details, column, characters] = [[], [], -1, 0];
      } else if (name === 'c') {
        const letters = /[A-Z]+/i.exec(attributes.r ?? '')?.[0];
        column = letters ? columnAt(letters) : column + 1;
        const [value, detail] = readCell(element, content, workbook);
        if (value && column >= TABLE_LIMITS.columns) throw tooMany(TABLE_LIMITS.columns, 'columns');
        if (value) [values[column], details[column]] = [value, detail];
        characters += value.length;
        content = {};
      } else if (name === 'v') {
        content.value = text;
      } else if (name === 'f' && parent?.name === 'c') {
        content.formula = text;
      } else if (name === 't') {
        content.inline = (content.inline ?? '') + cellText(element);
      }
      if (characters + (content.inline?.length ?? 0) > TABLE_LIMITS.rowCharacters) {
        throw tooMany(TABLE_LIMITS.rowCharacters, 'characters in a row');
      }
    }
  }
}
