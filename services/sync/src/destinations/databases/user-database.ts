export const COLUMN_TYPES = [
  'boolean',
  'integer',
  'decimal',
  'date',
  'timestamp',
  'json',
  'text',
] as const;

/** What a column must be able to hold. */
export interface Shape {
  type: (typeof COLUMN_TYPES)[number];
  /** A decimal's digits after the point. */
  scale?: number;
}

/** What a database can hold. */
export interface Capacity {
  /** Columns for fields, such that the fullest row still fits in a page. */
  columns: number;
  /** A decimal's digits before and after the point. */
  digits: number;
  scale: number;
  holdsNul: boolean;
  /** Follows a time to say that it is in UTC. */
  utcSuffix: string;
}

export type Cell = string | null;

/** A table, or anything else that has taken a name, as the database describes it. */
export interface FoundTable {
  comment: string;
  /** Each column's type, spelled as `sqlType` does. */
  columns: Map<string, string>;
}
export type FoundTables = Map<string, FoundTable>;

/** The longest wait for a lock, during which our own request may hold up the user's queries. */
export const LOCK_WAIT_SECONDS = 5;
/** The server ends a session that is silent for this long, which frees a frozen replica's lock. */
export const IDLE_SECONDS = 30;

/**
 * One connection to a user's database, and the SQL that differs between PostgreSQL and MySQL. Names
 * and comments go into statements as they are, so they must be Catraca's own making.
 */
export interface UserDatabase {
  capacity: Capacity;
  query<Row>(sql: string, values?: Cell[], timeoutMs?: number): Promise<Row[]>;
  /**
   * Runs `work` in a transaction, while nobody else works under this prefix. On MySQL a change of a
   * table commits all that came before it. After a failure, close the connection.
   */
  alone<T>(prefix: string, work: () => Promise<T>): Promise<T>;
  describe(prefix: string): Promise<FoundTables>;
  /** Says goodbye to the server. */
  end(): Promise<void>;

  table(name: string): string;
  column(name: string): string;
  /** Counts from 1. */
  placeholder(position: number): string;
  sqlType(shape: Shape): string;
  /** Text that can be indexed. */
  shortText(length: number): string;
  createTable(name: string, definitions: string[], comment: string, indexed?: string): string[];
  /** A clause of ALTER TABLE. */
  changeType(column: string, sqlType: string): string;
  /** Turns an INSERT into one that overwrites `columns` of the row with the same `key`. */
  replaceOnConflict(key: string[], columns: string[]): string;
}
