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
  /** The rows that must not be created, because they were erased. */
  findErased?(session: Session, rows: Row[]): Promise<Map<Row, unknown>>;
  save(session: Session, rows: { created: Row[]; changed: Row[] }): Promise<void>;
}
