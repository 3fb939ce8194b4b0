/** A number given as its exact text. Unlike other text, it may start with a minus sign. */
export class NumberCell {
  constructor(readonly text: string) {}
}

/**
 * An ISO 8601 date or time, which CSV writes as it is. A workbook's times have no offset, so there
 * it is the time in `timeZone`, or else as written. Other text stays text.
 */
export class DateCell {
  constructor(
    readonly text: string,
    readonly timeZone?: string,
  ) {}
}

export type Cell = string | number | boolean | NumberCell | DateCell | null | undefined;

/** The first row is the header. */
export type TableRows = AsyncIterable<Cell[]> | Iterable<Cell[]>;

export function dateCell(text: string | null | undefined, timeZone?: string): DateCell | null {
  return text ? new DateCell(text, timeZone) : null;
}
