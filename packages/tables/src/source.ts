import type { Header } from './header.js';

/** What a workbook knows of a cell besides its text. */
export type CellDetail =
  | { kind: 'formatted'; shown: () => string }
  | { kind: 'date' }
  | { kind: 'error' }
  | { kind: 'uncalculated' };

export interface MergedCell {
  left: number;
  right: number;
  /** It starts in an earlier row, whose value is repeated in this one. */
  isFromAbove: boolean;
}

export interface RawRow {
  row: number;
  values: string[];
  details?: (CellDetail | undefined)[];
  merged?: MergedCell[];
  /** Why the values cannot be trusted to be under their headings. */
  fault?: string;
}

/** A table whose header has been found, whatever its format. */
export interface Sheet<Field extends string> {
  /** A CSV file has none. */
  name?: string;
  header: Header<Field>;
  /** From the top, so titles and the header come too. */
  rows(): AsyncIterable<RawRow>;
  /** Only in a CSV file. */
  delimiter?: string;
}

export interface SkippedSheet {
  sheet: string;
  reason: 'hidden' | 'empty' | 'missing_columns';
}

export interface Source<Field extends string> {
  sheets: Sheet<Field>[];
  skipped: SkippedSheet[];
}
