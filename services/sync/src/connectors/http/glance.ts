import { createHash } from 'node:crypto';
import { stringify } from 'lossless-json';
import { naturalId } from '../../natural-id.js';
import type { Trail } from './position.js';

const ROWS_AT_EACH_END = 5;
const PRINT_LENGTH = 6;

const print = (text = ''): string => naturalId(text).slice(0, PRINT_LENGTH);

/** A row's print covers its content, since an edited row may have moved. It begins with its key's. */
const printOfRow = (key: string | undefined, item: unknown): string =>
  print(key) + print(stringify(item));

export const keyPrintOf = (row = ''): string => row.slice(0, PRINT_LENGTH);

/** The little that paging keeps of a page's rows as they go by. */
export class Glance {
  firstRows: string[] = [];
  lastRows: string[] = [];
  private readonly keys = createHash('sha256');
  private readonly wantedKeys: Set<string>;
  private readonly found = new Set<string>();

  constructor(trail: Trail | undefined) {
    const wanted = [...(trail?.landmarks ?? []), ...(trail?.check?.ahead?.firstRows ?? [])];
    this.wantedKeys = new Set(wanted.map(keyPrintOf));
  }

  add(keys: (string | undefined)[], items: unknown[]): void {
    const printAt = (index: number): string => printOfRow(keys.at(index), items.at(index));
    const end = [...Array(Math.min(ROWS_AT_EACH_END, items.length)).keys()];
    if (this.firstRows.length === 0) this.firstRows = end.map(printAt);
    this.lastRows = end.map((index) => printAt(index - end.length));
    keys.forEach((key, index) => {
      this.keys.update(`${key}\n`);
      if (this.wantedKeys.size > 0 && this.wantedKeys.has(print(key)))
        this.found.add(printAt(index));
    });
  }

  /** The same for pages with the same keys in the same order. */
  get fingerprint(): string {
    return this.keys.copy().digest('base64url').slice(0, 27);
  }

  holdsAny(rows: string[]): boolean {
    return rows.some((row) => this.found.has(row));
  }
}
