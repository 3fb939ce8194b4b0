import { createHash } from 'node:crypto';
import { naturalId, stringifyExactJson, valueAt } from '@catraca/connector-kit';
import type { Trail } from './position.js';

const ROWS_AT_EACH_END = 5;
const PRINT_LENGTH = 6;

const print = (text = ''): string => naturalId(text).slice(0, PRINT_LENGTH);

/** A row's print covers its content, since an edited row may have moved. It begins with its key's. */
const printOfRow = (key: string | undefined, item: unknown): string =>
  print(key) + print(stringifyExactJson(item));

export const keyPrintOf = (row = ''): string => row.slice(0, PRINT_LENGTH);

type Row = [key: string | undefined, item: unknown];

/** The little that paging keeps of a page's rows as they go by. Most lists never ask for the prints. */
export class Glance {
  /** Whether two neighbours have the same `cursorField`. */
  hasTies = false;
  private first: Row[] | undefined;
  private last: Row[] = [];
  private readonly keys = createHash('sha256');
  private readonly wantedKeys: Set<string>;
  private readonly found = new Set<string>();

  constructor(
    trail: Trail | undefined,
    private readonly cursorField: string | undefined,
  ) {
    const wanted = [...(trail?.landmarks ?? []), ...(trail?.check?.ahead?.firstRows ?? [])];
    this.wantedKeys = new Set(wanted.map(keyPrintOf));
  }

  add(keys: (string | undefined)[], items: unknown[]): void {
    const rows = keys.map((key, index): Row => [key, items[index]]);
    this.first ??= rows.slice(0, ROWS_AT_EACH_END);
    this.last = rows.slice(-ROWS_AT_EACH_END);
    this.keys.update(`${keys.join('\n')}\n`);
    if (this.cursorField) {
      const cursors = items.map((item) => this.cursorOf(item));
      this.hasTies ||= cursors.some((it, index) => it === cursors[index - 1]);
    }
    if (this.wantedKeys.size === 0) return;
    for (const row of rows) {
      if (this.wantedKeys.has(print(row[0]))) this.found.add(printOfRow(...row));
    }
  }

  get firstRows(): string[] {
    return (this.first ?? []).map((row) => printOfRow(...row));
  }

  get lastRows(): string[] {
    return this.last.map((row) => printOfRow(...row));
  }

  get cursors(): { first: string; last: string } {
    const [first, last] = [this.first?.[0], this.last.at(-1)];
    return { first: print(this.cursorOf(first?.[1])), last: print(this.cursorOf(last?.[1])) };
  }

  /** The same for pages with the same keys in the same order. */
  get fingerprint(): string {
    return this.keys.copy().digest('base64url').slice(0, 27);
  }

  holdsAny(rows: string[]): boolean {
    return rows.some((row) => this.found.has(row));
  }

  private cursorOf(item: unknown): string {
    return stringifyExactJson(valueAt(item, this.cursorField ?? '')) ?? '';
  }
}
