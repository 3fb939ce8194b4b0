import { Archive } from '../archive.js';
import {
  assertUsable,
  impliedHeader,
  type Header,
  likeliestHeader,
  type RawRow,
  type TableShape,
} from '../header.js';
import { TABLE_LIMITS } from '../limits.js';
import type { Source } from '../source.js';
import { TableError, tooMany } from '../table-error.js';
import { readWorkbook, type Workbook } from './workbook.js';
import { cellText, elementsOf, type XmlElement } from './xml.js';

const SHEETS_SEARCHED = 20;
/** A spreadsheet keeps 15 digits of a number and turns the rest into zeros. */
const FIRST_INEXACT = 1e15;

/** The table is on the first visible sheet that has the required columns. */
export async function openXlsx<Field extends string>(
  bytes: Buffer,
  shape: TableShape<Field>,
): Promise<Source<Field>> {
  const archive = await Archive.open(bytes);
  const workbook = await readWorkbook(archive);
  let header: Header<Field> | undefined;
  let sheet = '';
  for (sheet of workbook.sheets.slice(0, SHEETS_SEARCHED)) {
    const head: RawRow[] = [];
    for await (const row of sheetRows(archive, sheet, workbook)) {
      if (head.push(row) >= TABLE_LIMITS.headerRows) break;
    }
    header = likeliestHeader(head, shape) ?? header;
    if (header?.missing.length === 0) break;
  }
  if (!header && shape.withoutHeader) {
    header = impliedHeader(shape.withoutHeader);
    sheet = workbook.sheets[0] ?? '';
  }
  assertUsable(header, shape);
  return { header, rows: sheetRows(archive, sheet, workbook) };
}

async function* sheetRows(
  archive: Archive,
  path: string,
  workbook: Workbook,
): AsyncGenerator<RawRow> {
  let row = 0;
  let values: string[] = [];
  let column = -1;
  let content = '';
  let characters = 0;
  for await (const elements of elementsOf(archive, path)) {
    for (const element of elements) {
      if (element.name === 'row') {
        row = Math.max(row + 1, Number(element.attributes.r) || 0);
        yield { row, values: Array.from(values, (value: string | undefined) => value ?? '') };
        [values, column, characters] = [[], -1, 0];
      } else if (element.name === 'c') {
        column = columnOf(element.attributes.r) ?? column + 1;
        const value = content && valueOf(element, content, workbook);
        if (value && column >= TABLE_LIMITS.columns) throw tooMany(TABLE_LIMITS.columns, 'columns');
        if (value) values[column] = value;
        characters += value.length;
        content = '';
      } else {
        content += element.name === 'v' ? element.text : cellText(element);
      }
      if (characters + content.length > TABLE_LIMITS.rowCharacters) {
        throw tooMany(TABLE_LIMITS.rowCharacters, 'characters in a row');
      }
    }
  }
}

/** `A1` is in column 0, `AB7` in column 27. */
function columnOf(reference = ''): number | undefined {
  const letters = /^[A-Z]+/.exec(reference)?.[0];
  if (!letters) return undefined;
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function valueOf({ attributes }: XmlElement, content: string, workbook: Workbook): string {
  switch (attributes.t ?? 'n') {
    case 's':
      return workbook.texts[Number(content)] ?? missingText();
    case 'b':
      return content === '1' ? 'TRUE' : 'FALSE';
    case 'n':
      return numberText(content, workbook.paddings[Number(attributes.s)] ?? 0);
    default:
      return content;
  }
}

function missingText(): never {
  throw new TableError('unreadable', 'The workbook is damaged: the text of a cell is missing.');
}

/** A number that may have lost digits keeps an exponent, so that nobody takes it for an id. */
function numberText(stored: string, padding: number): string {
  const value = Number(stored);
  if (!Number.isFinite(value)) return stored;
  if (Math.abs(value) >= FIRST_INEXACT) return value.toExponential().toUpperCase();
  const text = String(Number(value.toPrecision(15)));
  return /^\d+$/.test(text) ? text.padStart(padding, '0') : text;
}
