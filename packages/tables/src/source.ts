import type { TableLayout } from '@catraca/platform/basics';

import type { Header } from './header.js';
import type { RawRow } from './raw-row.js';

/** A table whose header has been found, whatever its format. */
export interface Sheet<Field extends string> {
  /** A CSV file has none. */
  name?: string;
  header: Header<Field>;
  /** From the top, so titles and the header come too. */
  rows(): AsyncIterable<RawRow>;
  /** Only in a CSV file. */
  delimiter?: string;
}

export interface Source<Field extends string> {
  sheets: Sheet<Field>[];
  skipped: TableLayout['sheets']['reasons'];
}
