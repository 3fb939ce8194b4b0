import { message, type Message } from '@catraca/platform/basics';

/** The file as a whole cannot be read. The message names the cause and is meant for its sender. */
export class TableError extends Error {
  override readonly name = 'TableError';

  constructor(
    readonly reason: 'unreadable' | 'missing_columns' | 'too_large',
    readonly said: Message,
    /** The headings of the likeliest header row, when assigning its columns by hand could help. */
    readonly headings: string[] = [],
  ) {
    super(said.text);
  }
}

export const unreadable = (said: Message): TableError => new TableError('unreadable', said);

export function damagedWorkbook(detail: string): TableError {
  return unreadable(message('workbook_damaged', `The workbook is damaged: ${detail}`, { detail }));
}

/** The translation chooses its words by `unit`, so a new one needs a case there. */
export function tooMany(limit: number, things: string): TableError {
  const text = `The file has more than ${limit} ${things}. Split it.`;
  const unit = things.replaceAll(' ', '_');
  return new TableError('too_large', message('file_over_limit', text, { limit, unit }));
}
