import { QueryFailedError } from 'typeorm';

/** Only `duplicate` and `bad_data` are the fault of what was written; waiting cures the others. */
export type DatabaseFailure =
  'deadlock' | 'lock_timeout' | 'duplicate' | 'bad_data' | 'unavailable';

const FAILURES_BY_CODE: Record<string, DatabaseFailure> = {
  ER_LOCK_DEADLOCK: 'deadlock',
  ER_CHECKREAD: 'deadlock',
  ER_LOCK_WAIT_TIMEOUT: 'lock_timeout',
  ER_DUP_ENTRY: 'duplicate',
  // MySQL gives these no SQLSTATE of class 22, where MariaDB gives one to the first.
  ER_TRUNCATED_WRONG_VALUE_FOR_FIELD: 'bad_data',
  WARN_DATA_TRUNCATED: 'bad_data',
  SQLITE_CONSTRAINT_UNIQUE: 'duplicate',
  SQLITE_CONSTRAINT_PRIMARYKEY: 'duplicate',
  SQLITE_CONSTRAINT_NOTNULL: 'bad_data',
  SQLITE_MISMATCH: 'bad_data',
  SQLITE_TOOBIG: 'bad_data',
};

/** SQLSTATE classes 22 (data exception) and 23 (constraint violation). */
const BAD_DATA_STATE = /^2[23]/;

/** Keeps the driver's code and drops its message, which quotes the values being written. */
export class DatabaseError extends Error {
  override readonly name = 'DatabaseError';

  private constructor(
    readonly failure: DatabaseFailure,
    readonly code: string,
    statement: string,
  ) {
    // Any of a round trip's statements may be the one that failed.
    const beginnings = new Set(statement.split(';').map((it) => it.slice(0, 60)));
    super(`${code} on ${[...beginnings].join('; ').slice(0, 500)}`);
  }

  static from(error: unknown): DatabaseError {
    const isQuery = error instanceof QueryFailedError;
    const cause: unknown = isQuery ? error.driverError : error;
    const { code = 'UNKNOWN', sqlState = '' } = cause as { code?: string; sqlState?: string };
    const otherwise = BAD_DATA_STATE.test(sqlState) ? 'bad_data' : 'unavailable';
    const statement = isQuery ? error.query : 'connecting';
    return new DatabaseError(FAILURES_BY_CODE[code] ?? otherwise, code, statement);
  }
}

/** True when the same work can succeed later, unchanged. */
export function isOutage(error: unknown): error is DatabaseError {
  return error instanceof DatabaseError && !['duplicate', 'bad_data'].includes(error.failure);
}

export function isLockTimeout(error: unknown): boolean {
  return error instanceof DatabaseError && error.failure === 'lock_timeout';
}
