import type { Message } from '@catraca/platform/basics';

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
  problem?: Message;
}
