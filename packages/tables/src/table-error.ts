/** The file as a whole cannot be read. The message names the cause and is meant for its sender. */
export class TableError extends Error {
  override readonly name = 'TableError';

  constructor(
    readonly reason: 'unreadable' | 'missing_columns' | 'too_large',
    message: string,
    /** Those of the likeliest header, when assigning its columns by hand could help. */
    readonly headings: string[] = [],
  ) {
    super(message);
  }
}

export function tooMany(limit: number, things: string): TableError {
  return new TableError('too_large', `The file has more than ${limit} ${things}. Split it.`);
}
