import { hash } from 'node:crypto';
import { naturalId, stringifyExactJson, valueAt } from '@catraca/connector-kit';

const ROWS_AT_EACH_END = 5;
const HASH_LENGTH = 6;

type Row = [key: string | undefined, item: unknown];

const shortHash = (text = ''): string => naturalId(text).slice(0, HASH_LENGTH);

/** The hash of its key, and then that of its content, since an edited row may have moved. */
const rowHash = ([key, item]: Row): string => shortHash(key) + shortHash(stringifyExactJson(item));

export const keyHashOf = (row = ''): string => row.slice(0, HASH_LENGTH);

/** What paging needs to know of a page's rows. Hashes are made on demand: a one-page list needs none. */
export class PageSummary {
  /** Whether two neighbours have the same `cursorField`. */
  hasTies = false;
  private first: Row[] | undefined;
  private last: Row[] = [];
  private keys = '';
  private readonly wantedKeys: Set<string> | undefined;
  private readonly found: string[] = [];

  /** `wanted` are the hashes of the rows that `holdsAny` may be asked about. */
  constructor(
    wanted: string[] | undefined,
    private readonly cursorField: string | undefined,
  ) {
    this.wantedKeys = wanted && new Set(wanted.map(keyHashOf));
  }

  add(keys: (string | undefined)[], items: unknown[]): void {
    const rows = keys.map((key, index): Row => [key, items[index]]);
    this.first ??= rows.slice(0, ROWS_AT_EACH_END);
    this.last = rows.slice(-ROWS_AT_EACH_END);
    this.keys += `${keys.join('\n')}\n`;
    if (this.cursorField) {
      const cursors = items.map((item) => this.cursorOf(item));
      this.hasTies ||= cursors.some((it, index) => it === cursors[index - 1]);
    }
    for (const row of rows) {
      if (this.wantedKeys?.has(shortHash(row[0]))) this.found.push(rowHash(row));
    }
  }

  get firstRows(): string[] {
    return (this.first ?? []).map(rowHash);
  }

  get lastRows(): string[] {
    return this.last.map(rowHash);
  }

  /** The hash of the first row's cursor, or of the last's. */
  cursorHash(end: 'first' | 'last'): string {
    return shortHash(this.cursorOf((end === 'first' ? this.first?.[0] : this.last.at(-1))?.[1]));
  }

  /** The same for pages with the same keys in the same order. */
  get fingerprint(): string {
    return hash('sha256', this.keys, 'base64url').slice(0, 27);
  }

  holdsAny(rows: string[]): boolean {
    return rows.some((row) => this.found.includes(row));
  }

  private cursorOf(item: unknown): string {
    return stringifyExactJson(valueAt(item, this.cursorField ?? '')) ?? '';
  }
}
