import { joinMessages, message, type Message } from '@catraca/platform/basics';
import { cellReader, tidy, type CellReader } from './cells.js';
import { isFooter, UnknownFooters } from './footers.js';
import type { Header, HeaderFinder, Sheet } from './header.js';
import type { LayoutNotes } from './layout.js';
import { TABLE_LIMITS } from './limits.js';
import type { RawRow } from './raw-row.js';
import type { TableRow, TableShape } from './shape.js';
import { tooMany } from './table-error.js';

/** Tells a sheet's rows of data from its headers, titles and footers. */
export class SheetReader<Field extends string> {
  /** The header above the last row read. A sheet may hold several tables, one under another. */
  private header?: Header<Field>;
  private readonly shape: TableShape<Field>;
  private columns: { field: Field; at: number; read: CellReader }[] = [];
  private lastRow = 0;
  private readonly unknownFooters: UnknownFooters<Field>;

  constructor(
    private readonly sheet: Sheet<Field>,
    private readonly finder: HeaderFinder<Field>,
    private readonly notes?: LayoutNotes<Field>,
  ) {
    this.shape = finder.shape;
    this.unknownFooters = new UnknownFooters(finder.shape);
    notes?.noteColumns(sheet.header);
    if (sheet.header.row === 0) this.startTable(sheet.header);
  }

  async *rows(): AsyncGenerator<TableRow<Field>> {
    for await (const raw of this.sheet.rows()) {
      if (raw.row > TABLE_LIMITS.rows) throw tooMany(TABLE_LIMITS.rows, 'rows');
      const followsGap = raw.row > this.lastRow + 1;
      const row = this.read(raw);
      if (row === 'skipped') this.notes?.noteSkipped(raw, this.sheet.name);
      if (typeof row === 'string') continue;
      if (!row.isMisaligned) this.notes?.noteColumns(this.header ?? this.sheet.header, raw.values);
      for (const it of this.unknownFooters.take(row, followsGap, this.hasNumbers(row))) yield it;
    }
    yield* this.unknownFooters.end();
  }

  /** A row that is `skipped` has something in it, and so must be named to the user. */
  private read(raw: RawRow): TableRow<Field> | 'header' | 'empty' | 'skipped' {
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
    this.lastRow = raw.row;
    if (!raw.problem && this.isNote(raw, row)) return 'skipped';
    const problem = raw.problem ?? this.extraCellsProblem(raw);
    if (problem) return { ...row, problem, isMisaligned: true };
    const hasValue = this.columns.some(({ field, at }) => row.cells[field] && isOwn(at));
    return row.problem || hasValue ? row : 'skipped';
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

  private extraCellsProblem({ values }: RawRow): Message | undefined {
    const { delimiter } = this.sheet;
    if (!delimiter || !values.slice(this.header?.values.length).some(Boolean)) return undefined;
    const text = `The row has more cells than the header. Put quotes round a value with "${delimiter}" in it.`;
    return message('row_has_extra_cells', text, { delimiter });
  }

  private hasNumbers({ cells }: TableRow<Field>): boolean {
    const { wholeNumbers = [], times = [] } = this.shape;
    return [...wholeNumbers, ...times].some((field) => /^\d/.test(cells[field] ?? ''));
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
}
