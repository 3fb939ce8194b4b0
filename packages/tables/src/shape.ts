import type { Message } from '@catraca/platform/basics';

/** What a caller wants from a table. */
export interface TableShape<Field extends string> {
  /**
   * The other headings that each field goes by, best first; its own name is the best of all.
   * Case, accents, spaces and punctuation do not matter.
   */
  columns: Record<Field, readonly string[]>;
  required: readonly NoInfer<Field>[];
  /**
   * The field that names a row, in a table that people keep.
   * With it, totals and footers are skipped, and placeholders such as `N/A` are empty cells.
   */
  key?: NoInfer<Field>;
  /** Codes, which are never dates, and in which `xxx` or `sem cartão` is a placeholder too. */
  identifiers?: readonly NoInfer<Field>[];
  /** The caller checks what these hold, so a row that fills one is not suspected of being a footer. */
  checked?: readonly NoInfer<Field>[];
  /** In a workbook the point is decimal, so there 40.625 is a problem in these, and not 40,625. */
  wholeNumbers?: readonly NoInfer<Field>[];
  /** A workbook's date is given as `YYYY-MM-DD` in these, and is a problem in any other field. */
  dates?: readonly NoInfer<Field>[];
  /** A workbook's time of day is given as `HH:MM` in these. */
  times?: readonly NoInfer<Field>[];
  /** In a file with no header, the first column is this field and every row is data. */
  withoutHeader?: NoInfer<Field>;
  /** What that field looks like. A sheet with no header is read from the column that has one. */
  recognisedBy?: RegExp;
  /** A file with more rows of data is refused. */
  mostRows?: number;
}

/** Headings whose field was chosen by hand. `null` ignores the column. */
export type AssignedColumns<Field extends string> = Record<string, Field | null>;

export interface TableRow<Field extends string> {
  /** Only in a workbook. */
  sheet?: string;
  /** As a spreadsheet numbers it: titles, the header and empty rows count. */
  row: number;
  /** Trimmed text, as the sheet shows it. An empty cell is `''`; a missing column is absent. */
  cells: Partial<Record<Field, string>>;
  /** The identifiers that a number format changed, as they are stored: `123` for `0012-3`. */
  bare?: Partial<Record<Field, string>>;
  /** Why the row must not be used. A cell with a problem is `''`. */
  problem?: Message;
  /** The problem is such that no cell can be trusted, or that other rows may be hidden in this one. */
  isMisaligned?: true;
}

/** `AB-12` and `CD-34` have the same pattern. */
export const patternOf = (key: string): string => key.replace(/\p{L}/gu, 'a').replace(/\d/g, '9');

/** So have `AB-12` and `C-345`, roughly. */
export const roughPatternOf = (key: string): string => patternOf(key).replace(/(.)\1+/g, '$1');
