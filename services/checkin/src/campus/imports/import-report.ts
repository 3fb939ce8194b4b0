import type { TableLayout } from '@catraca/tables';
import type { Change, ImportResult, RowNote } from './import.schemas.js';
import { MOST_NAMED } from './limits.js';

/** Gathers an import's reply. Counts are whole, while the names stop at `MOST_NAMED` of each action. */
export class ImportReport {
  readonly counts = { created: 0, updated: 0, unchanged: 0 };
  readonly rejected: RowNote[] = [];
  readonly overruled: RowNote[] = [];
  private readonly named: Record<Change['action'], Change[]> = {
    created: [],
    updated: [],
    deactivated: [],
  };

  constructor(private readonly layout: TableLayout) {}

  name(change: Change): void {
    const others = this.named[change.action];
    if (others.length < MOST_NAMED) others.push(change);
  }

  toResult(): ImportResult {
    return {
      ...this.counts,
      rejected: this.inFileOrder(this.rejected),
      overruled: this.inFileOrder(this.overruled),
      changes: Object.values(this.named).flat(),
      ...this.layout,
    };
  }

  private inFileOrder(notes: RowNote[]): RowNote[] {
    const tabOf = ({ sheet = '' }: RowNote): number => this.layout.sheets.read.indexOf(sheet);
    return notes.sort((a, b) => tabOf(a) - tabOf(b) || a.row - b.row);
  }
}
