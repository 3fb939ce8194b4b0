import { QueryFailedError } from 'typeorm';

/**
 * Only `duplicate` and `bad_data` are the fault of what was written. `bad_sql` lasts until someone fixes
 * the tables, the grants or the code. The others pass with time.
 */
export type DatabaseFailure =
  'deadlock' | 'lock_timeout' | 'duplicate' | 'bad_data' | 'bad_sql' | 'read_only' | 'unavailable';

const FAILURES_BY_CODE: Record<string, DatabaseFailure> = {
  ER_LOCK_DEADLOCK: 'deadlock',
  ER_CHECKREAD: 'deadlock',
  ER_LOCK_WAIT_TIMEOUT: 'lock_timeout',
  ER_DUP_ENTRY: 'duplicate',
  // MySQL gives these no SQLSTATE of class 22, where MariaDB gives one to the first.
  ER_TRUNCATED_WRONG_VALUE_FOR_FIELD: 'bad_data',
  WARN_DATA_TRUNCATED: 'bad_data',
  // Their SQLSTATE would blame the data, or says nothing.
  ER_NON_UNIQ_ERROR: 'bad_sql',
  ER_NO_DEFAULT_FOR_FIELD: 'bad_sql',
  ER_INVALID_GROUP_FUNC_USE: 'bad_sql',
  ER_UPDATE_TABLE_USED: 'bad_sql',
  ER_CANT_AGGREGATE_2COLLATIONS: 'bad_sql',
  ER_USER_LIMIT_REACHED: 'unavailable',
  ER_OPTION_PREVENTS_STATEMENT: 'read_only',
  ER_CANT_EXECUTE_IN_READ_ONLY_TRANSACTION: 'read_only',
  ER_READ_ONLY_MODE: 'read_only',
  SQLITE_ERROR: 'bad_sql',
  SQLITE_RANGE: 'bad_sql',
  SQLITE_CONSTRAINT_UNIQUE: 'duplicate',
  SQLITE_CONSTRAINT_PRIMARYKEY: 'duplicate',
  SQLITE_CONSTRAINT_NOTNULL: 'bad_data',
  SQLITE_MISMATCH: 'bad_data',
  SQLITE_TOOBIG: 'bad_data',
};

const FAILURES_BY_SQLSTATE_CLASS: Record<string, DatabaseFailure> = {
  '21': 'bad_sql', // The wrong number of columns or rows
  '22': 'bad_data', // A value that does not fit
  '23': 'bad_data', // A broken constraint
  '42': 'bad_sql', // Syntax, an unknown name or a missing grant
};

/** The driver's messages for these name a column or a table, and quote no value. */
const SAFE_TO_QUOTE = [
  'ER_BAD_FIELD_ERROR',
  'ER_NO_SUCH_TABLE',
  'ER_NO_DEFAULT_FOR_FIELD',
  'SQLITE_ERROR',
];

type DriverError = Error & { code?: string; sqlState?: string };

/** Keeps the driver's code and drops its message, which quotes the values being written. */
export class DatabaseError extends Error {
  override readonly name = 'DatabaseError';

  private constructor(
    readonly failure: DatabaseFailure,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }

  static from(error: unknown): DatabaseError {
    if (!(error instanceof QueryFailedError)) {
      const { code = 'UNKNOWN' } = error as DriverError;
      return new DatabaseError('unavailable', code, `${code} on connecting`);
    }
    const { code = 'UNKNOWN', sqlState = '', message } = error.driverError as DriverError;
    const failure =
      FAILURES_BY_CODE[code] ?? FAILURES_BY_SQLSTATE_CLASS[sqlState.slice(0, 2)] ?? 'unavailable';
    const cause = SAFE_TO_QUOTE.includes(code) ? `${code} (${message})` : code;
    // Any of a round trip's statements may be the one that failed.
    const beginnings = new Set(error.query.split(';').map((it) => it.slice(0, 60)));
    const statements = [...beginnings].join('; ').slice(0, 500);
    return new DatabaseError(failure, code, `${cause} on ${statements}`);
  }

  static readOnly(): DatabaseError {
    return new DatabaseError('read_only', 'READ_ONLY', 'The server is read-only');
  }
}

/** True when the work is not at fault, and so must be kept: it can succeed later, unchanged. */
export function isOutage(error: unknown): error is DatabaseError {
  return error instanceof DatabaseError && !['duplicate', 'bad_data'].includes(error.failure);
}

export function isLockTimeout(error: unknown): boolean {
  return error instanceof DatabaseError && error.failure === 'lock_timeout';
}
