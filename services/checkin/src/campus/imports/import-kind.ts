import type { Message, Session } from '@catraca/platform';
import type { Type } from '@nestjs/common';
import type { z } from 'zod';

export const MOST_ROWS = 200_000;
/** A reply names this many of those created, of those updated and of those deactivated. */
export const MOST_NAMED = 1000;
/** Few enough that a scan never waits long for SQLite, or for a locked student. */
export const ROWS_PER_TRANSACTION = 200;

export interface Stored {
  id: string;
  updatedAt: number;
  version: number;
}

/** Where a row is. The sheet is named only if several were read. */
export interface Place {
  sheet?: string;
  row: number;
}

/** A row of the file that could be read. */
export interface Entry<Row> {
  place: Place;
  fields: Partial<Row>;
  /** The digits under an identifier that the sheet shows in a number format. */
  bare?: Partial<Record<string, string>>;
  /** For each identifier that an earlier row has too, the reason why this one may not take it. */
  repeats: Partial<Record<string, Message>>;
}

/** A field in which no two rows may be equal. */
export interface Identifier<Row> {
  field: keyof Row & string;
  /** For a field that is compared in another form than it is written in, and where that is stored. */
  compared?: { column: keyof Row & string; formOf(value: string): string };
}

/** The fields of an entry that may be stored, and why any other may not. */
export interface Allowed<Row> {
  fields: Partial<Row>;
  overruled: Message[];
}

/** The key under which an entry is stored already, or the reason why that is in doubt. */
export type Recognition = { key: string } | { reason: Message };

/** What importing students and importing rooms do not have in common. */
export interface ImportKind<Row extends Stored> {
  entity: Type<Row>;
  /** Matches a row of the file with a stored one. */
  key: keyof Row & string;
  identifiers: Identifier<Row>[];
  /** Turns the cells that are not empty into fields. */
  cells: z.ZodType<Partial<Row>>;
  nameOf(row: Row): string;
  isActive?(row: Row): boolean;
  /** Those of the entries whose key is another way of writing a stored one. */
  recognise(session: Session, entries: Entry<Row>[]): Promise<Map<Entry<Row>, Recognition>>;
  create(fields: Partial<Row>): Row;
  /** Of the new rows, and the changed fields of stored ones: those to reject, each with the reason. */
  refuse?(session: Session, changes: Partial<Row>[]): Promise<Map<Partial<Row>, Message>>;
  /** Says what an entry may change in any of these stored rows, which are locked. */
  guard(session: Session, rows: Row[]): Promise<(before: Row, entry: Entry<Row>) => Allowed<Row>>;
  save(session: Session, rows: { created: Row[]; changed: Row[] }): Promise<void>;
}
