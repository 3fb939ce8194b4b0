export const MOST_ROWS = 200_000;
/** Of those created, of those updated and of those deactivated, in a reply. */
export const MOST_NAMED = 1000;
/** Few enough that a scan never waits long for SQLite, or for a locked student. */
export const ROWS_PER_TRANSACTION = 200;
