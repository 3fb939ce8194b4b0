import type { Message } from '@catraca/platform/basics';

/** What a workbook knows of a cell besides its text. */
export type CellDetail =
  | { kind: 'formatted'; shown: () => string }
  | { kind: 'date'; time?: string }
  | { kind: 'error' }
  | { kind: 'uncalculated' };

interface MergedCell {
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
  problem?: Message;
}

/** `A` is column 0, and `AB` column 27. */
export function columnAt(letters: string): number {
  return [...letters.toUpperCase()].reduce((sum, it) => sum * 26 + it.charCodeAt(0) - 64, 0) - 1;
}

export function lettersOf(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : lettersOf(Math.floor(column / 26) - 1) + last;
}
