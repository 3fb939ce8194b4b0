import { now } from '../clock.js';
import type { SourceRow } from '../history.js';
import type { Random } from '../random.js';

export const PAGE_SIZE = 5;
const LENGTH = 14;
/** More than the row by which offset pages overlap. */
const ROWS_PER_SLIDE = 2;

/**
 * `slide` removes rows that were read, which moves unread ones onto their page. It adds as many at
 * the end, where they cannot hide the removal.
 */
export type Change = 'slide' | 'edit';

/** One account's rows, which change between two pages of a reading. */
export class ChangingList {
  readonly rows: SourceRow[] = [];
  /** Made once, when a page after the first is asked for. */
  nextChange: Change | undefined;

  constructor(
    private readonly account: string,
    private readonly random: Random,
  ) {
    while (this.rows.length < LENGTH) this.add(0);
  }

  pageAt(offset: number): unknown[] {
    if (offset > 0 && this.nextChange) this.change(this.nextChange, offset);
    const page = this.present().slice(offset, offset + PAGE_SIZE);
    return page.map(({ revisions }) => JSON.parse(revisions.at(-1) ?? '') as unknown);
  }

  private change(change: Change, offset: number): void {
    const { random } = this;
    const [read, unread] = [this.present().slice(0, offset), this.present().slice(offset)];
    this.nextChange = undefined;
    if (change === 'edit') {
      for (const rows of [read, unread]) if (rows.length > 0) revise(random.pick(rows));
      return;
    }
    for (const row of random.shuffled(read).slice(0, ROWS_PER_SLIDE)) {
      row.removedAt = now();
      this.add(now());
    }
  }

  private present(): SourceRow[] {
    return this.rows.filter(({ removedAt }) => removedAt === null);
  }

  private add(addedAt: number): void {
    const key = `row-${this.rows.length}`;
    const row = { account: this.account, key, addedAt, removedAt: null, revisions: [] };
    revise(row);
    this.rows.push(row);
  }
}

function revise({ key, revisions }: SourceRow): void {
  revisions.push(JSON.stringify({ id: key, revision: revisions.length }));
}
