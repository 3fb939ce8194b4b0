import { columnAt } from '../column-letters.js';
import { TABLE_LIMITS } from '../limits.js';
import type { CellDetail, RawRow } from '../raw-row.js';
import { tooMany } from '../table-error.js';
import { readCell, type CellContent } from './cell.js';
import type { Workbook } from './workbook.js';
import { cellText, elementsOf } from './xml.js';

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
