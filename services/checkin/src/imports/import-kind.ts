import type { Session } from '@catraca/platform';
import type { Type } from '@nestjs/common';
import type { z } from 'zod';

export interface Stored {
  id: string;
  updatedAt: number;
  version: number;
}

/** What importing students and importing rooms do not have in common. */
export interface ImportKind<Row extends Stored> {
  entity: Type<Row>;
  /** Matches a row of the file with a stored one. */
  key: keyof Row & string;
  /** The other fields in which no two rows may be equal. */
  identifiers: (keyof Row & string)[];
  /** Turns the cells that are not empty into fields. */
  cells: z.ZodType<Partial<Row>>;
  /** Returns the reason, if these fields are not enough for a new row. */
  create(fields: Partial<Row>): Row | string;
  /** The new rows that must not be created, each with the reason. */
  refuse?(session: Session, rows: Row[]): Promise<Map<Row, string>>;
  /** Undoes what a spreadsheet did to the fields of a stored row. */
  restore?(before: Row, fields: Partial<Row>): Partial<Row>;
  save(session: Session, rows: { created: Row[]; changed: Row[] }): Promise<void>;
}
