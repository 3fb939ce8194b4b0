import { cellProblem, joinMessages, message, type Message } from '@catraca/platform/basics';

import { cellReader, tidy, type CellReader } from './cells.js';
import { isFooter } from './footers.js';
import type { Header, HeaderFinder } from './header.js';
import type { TableRow, TableShape } from './shape.js';
import type { RawRow } from './raw-row.js';
import type { Sheet } from './source.js';

/** Tells a sheet's rows of data from its headers, titles and footers, given them in order. */
export class SheetReader<Field extends string> {
  /** The one above the last row read. A sheet may hold several tables, one under another. */
  header?: Header<Field>;
  private readonly shape: TableShape<Field>;
  private columns: { field: Field; at: number; read: CellReader }[] = [];
  private lastRow = 0;
  /** What all the keys so far have in common. */
  private keys?: { haveDigits: boolean; areCodes: boolean };

  constructor(
    private readonly sheet: Sheet<Field>,
    private readonly finder: HeaderFinder<Field>,
  ) {
    this.shape = finder.shape;
    if (sheet.header.row === 0) this.startTable(sheet.header);
  }

  /** A row that is `skipped` has something in it, and so must be named to the user. */
  read(raw: RawRow): TableRow<Field> | 'header' | 'empty' | 'skipped' {
    const { values, merged = [] } = raw;
    const isOwn = (at: number): boolean =>
      Boolean(values[at]?.trim()) && !merged.some((it) => it.isFromAbove && it.left === at);
    const header = raw.row === this.sheet.header.row ? this.sheet.header : this.asHeader(raw);
    if (header) {
      this.startTable(header);
      return 'header';
    }
    if (!values.some((_, at) => isOwn(at))) return 'empty';
    if (!this.header) return 'skipped';

    const row = this.cellsOf(raw);
    const followsGap = raw.row > this.lastRow + 1;
    this.lastRow = raw.row;
    if (raw.problem) return { ...row, problem: raw.problem, isMisaligned: true };
    if (this.isNote(raw, row)) return 'skipped';
    const slip = this.slipOf(raw);
    if (slip) return { ...row, problem: slip, isMisaligned: true };
    if (row.problem) return row;
    if (!this.columns.some(({ field, at }) => row.cells[field] && isOwn(at))) return 'skipped';
    const problem = this.oddKeyOf(row, followsGap);
    return problem ? { ...row, problem } : row;
  }

  private startTable(header: Header<Field>): void {
    const { name } = this.sheet;
    this.finder.assertUnambiguous(header, name);
    this.header = header;
    this.lastRow = header.row;
    this.columns = [...header.positions].map(([field, at]) => {
      return { field, at, read: cellReader(field, this.shape, name !== undefined) };
    });
  }

  /** Printed reports repeat their header on each page, and pasted tables bring their own. */
  private asHeader(raw: RawRow): Header<Field> | undefined {
    const { header } = this;
    if (header && this.columns.every(({ at }) => raw.values[at] === header.values[at])) {
      return header.row > 0 ? { ...header, row: raw.row } : undefined;
    }
    // No heading is a number, and one that ends in a colon labels the cell beside it.
    if (raw.values.some((value) => /^[\d.,/ -]*\d$|:$/.test(value))) return undefined;
    const other = this.finder.read(raw);
    const enough = Math.min(2, this.sheet.header.positions.size);
    const headed = [...other.positions.values()].filter((at) => raw.values[at]);
    return other.missing.length === 0 && headed.length >= enough ? other : undefined;
  }

  private cellsOf({ row, values, details }: RawRow): TableRow<Field> {
    const { name } = this.sheet;
    const result: TableRow<Field> = { ...(name !== undefined && { sheet: name }), row, cells: {} };
    for (const { field, at, read } of this.columns) {
      const { text, bare, problem } = read(values[at] ?? '', details?.[at]);
      result.cells[field] = text;
      if (bare) result.bare = { ...result.bare, [field]: bare };
      if (problem)
        result.problem = result.problem ? joinMessages(result.problem, problem) : problem;
    }
    return result;
  }

  private slipOf({ values }: RawRow): Message | undefined {
    const { delimiter } = this.sheet;
    if (!delimiter || !values.slice(this.header?.values.length).some(Boolean)) return undefined;
    const text = `The row has more cells than the header. Put quotes round a value with "${delimiter}" in it.`;
    return message('row_has_extra_cells', text, { delimiter });
  }

  private hasNumbers({ cells }: TableRow<Field>): boolean {
    return this.shape.wholeNumbers?.some((field) => /^\d/.test(cells[field] ?? '')) ?? false;
  }

  private isName(field: Field): boolean {
    return this.shape.required.includes(field) && !this.shape.wholeNumbers?.includes(field);
  }

  private isNote({ values, merged = [] }: RawRow, row: TableRow<Field>): boolean {
    const key = this.columns.find(({ field }) => field === this.shape.key);
    if (!key) return false;
    const others = this.columns.filter((column) => column !== key);
    const isBanner = merged.some(
      ({ left, right }) => left === key.at && others.some(({ at }) => at > left && at <= right),
    );
    return (
      isBanner ||
      isFooter({
        key: row.cells[key.field] ?? '',
        others: others.map(({ field }) => row.cells[field] ?? ''),
        names: others.flatMap(({ field }) => (this.isName(field) && row.cells[field]) || []),
        first: tidy(values.find(Boolean) ?? ''),
        hasNumbers: this.hasNumbers(row),
      })
    );
  }

  /** Words under a column of codes are likely a footer in terms that we do not know. */
  private oddKeyOf(row: TableRow<Field>, followsGap: boolean): Message | undefined {
    const { key: field, required, checked = [] } = this.shape;
    const key = field && row.cells[field];
    // With no other column needed, a wrong key is caught by whoever checks it.
    if (!key || required.length < 2 || this.hasNumbers(row)) return undefined;
    const hasDigits = /\d/.test(key);
    const isProse = /\p{L}{3}[.:]? /u.test(key) && !/^\S+ \d{5,}$/.test(key);
    // A user name, such as "jsilva", starts in lower case.
    const isWord = !hasDigits && (followsGap || /^\p{Lu}\p{L}{2}|^\P{L}+$/u.test(key));
    const { haveDigits, areCodes } = this.keys ?? {};
    const isOdd = (isProse && areCodes) || (isWord && haveDigits);
    if (isOdd && !checked.some((it) => row.cells[it])) {
      const text = 'is words, unlike those above it, so the row may be a footer';
      return cellProblem(field, message('key_is_words', text));
    }
    if (!isOdd) {
      this.keys = {
        haveDigits: (haveDigits ?? true) && hasDigits,
        areCodes: (areCodes ?? true) && !isProse,
      };
    }
    return undefined;
  }
}
