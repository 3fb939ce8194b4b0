import type { Header, RawRow } from './header.js';

/** A table whose header has been found, whatever its format. */
export interface Source<Field extends string> {
  header: Header<Field>;
  /** From the top of the file, so titles and the header come too. */
  rows: AsyncIterable<RawRow>;
  faultOf?: (values: string[]) => string | undefined;
}
