import { message, type Message } from '@catraca/platform/basics';
import type { Header } from '../header.js';
import type { RawRow } from '../raw-row.js';
import { patternOf, roughPatternOf, type TableShape } from '../shape.js';

const MOST_KEYS_NAMED = 20;

/**
 * Two stray quotes make valid CSV, in which the rows between them are one cell.
 * Only the table's own columns can tell that from a note of several lines.
 */
export class StrayQuotes {
  private readonly width: number;
  private readonly required: number[];
  private readonly numbers: number[];
  private readonly lastUsed: number;

  constructor({ values, positions }: Header<string>, shape: TableShape<string>) {
    const columnsOf = (fields: readonly string[] = []): number[] =>
      fields.flatMap((field) => positions.get(field) ?? []);
    this.width = Math.max(values.length, 1);
    this.required = columnsOf(shape.key ? [shape.key, ...shape.required] : shape.required);
    this.numbers = columnsOf(shape.wholeNumbers);
    this.lastUsed = Math.max(...positions.values());
  }

  /** A lone quote matters only where it may have changed or moved a cell that is read. */
  problemOfLine(cells: string[]): Message | undefined {
    return cells.slice(0, this.lastUsed + 1).some((cell) => cell.split('"').length % 2 === 0)
      ? message('stray_quote', 'The row has a stray quote. Remove it, or close it.')
      : undefined;
  }

  /** What a record of several lines holds, given the cells of each line when read alone. */
  rowsIn(record: string[], lines: string[][]): Omit<RawRow, 'row'>[] {
    const [first = [], ...later] = lines.filter((cells) => cells.some(Boolean));
    const firstKey = this.keyOf(first);
    const swallowed = later.filter((cells) => this.isLikeRow(cells, firstKey));
    // When the key comes after the long cell, the last line holds the record's own.
    if (!this.isLikeRow(first, '') && this.keyOf(swallowed.at(-1)) === this.keyOf(record)) {
      swallowed.pop();
    }
    if (swallowed.length === 0) return [{ values: record }];

    const keys = swallowed.map((cells) => this.keyOf(cells));
    const isCertain =
      swallowed.length === later.length &&
      [first, ...later].every((cells) => cells.length === this.width) &&
      (keys.length > 1 || patternOf(keys[0] ?? '') === patternOf(firstKey));
    if (isCertain) return lines.map((values) => ({ values, problem: this.problemOfLine(values) }));

    const named = keys.slice(0, MOST_KEYS_NAMED).join(', ');
    const count = lines.length - 1;
    const text = `A quote opens in this row and takes in the next ${count} lines, with what look like the rows of ${named}. Remove the quote, or the cell's line breaks.`;
    return [{ values: record, problem: message('quote_hides_rows', text, { count, keys: named }) }];
  }

  private keyOf(cells: string[] = []): string {
    return (cells[this.required[0] ?? 0] ?? '').replaceAll('"', '');
  }

  private isLikeRow(cells: string[], otherKey: string): boolean {
    if (!this.required.every((at) => cells[at])) return false;
    // A table of one needed column would otherwise find a row in any number on a line of its own.
    if (cells.length < Math.min(this.width, 2)) return false;
    const key = this.keyOf(cells);
    return (
      /^\S*\d\S*$|^[\d ]+$/.test(key) ||
      (key !== '' && roughPatternOf(key) === roughPatternOf(otherKey)) ||
      this.numbers.some((at) => /^\d+"?$/.test(cells[at] ?? ''))
    );
  }
}
