import type { RowNote } from '@catraca/platform';
import type { TableLayout } from '@catraca/tables';
import { MOST_NAMED, type ImportKind, type Stored } from './import-kind.js';
import type { Change, ImportResult } from './import.schemas.js';
import type { Plan } from './plan-batch.js';

/** Gathers an import's reply. It counts every row, and names the first `MOST_NAMED` of each action. */
export class ImportReport {
  readonly counts = { created: 0, updated: 0, unchanged: 0 };
  readonly rejected: RowNote[] = [];
  readonly overruled: RowNote[] = [];
  private readonly named: Record<Change['action'], Change[]> = {
    created: [],
    updated: [],
    deactivated: [],
  };

  constructor(
    private readonly layout: TableLayout,
    private readonly notStudents?: number,
  ) {}

  add<Row extends Stored>(plan: Plan<Row>, kind: ImportKind<Row>): void {
    const named = (row: Row): Pick<Change, 'key' | 'name'> => ({
      key: String(row[kind.key]),
      name: kind.nameOf(row),
    });
    this.counts.created += plan.created.length;
    this.counts.updated += plan.updates.length;
    this.counts.unchanged += plan.unchanged;
    this.rejected.push(...plan.rejected);
    this.overruled.push(...plan.overruled);
    for (const row of plan.created) this.name({ action: 'created', ...named(row) });
    for (const { before, after, fields } of plan.updates) {
      const action = kind.isActive?.(before) && !kind.isActive(after) ? 'deactivated' : 'updated';
      this.name({ action, ...named(after), fields });
    }
  }

  name(change: Change): void {
    const others = this.named[change.action];
    if (others.length < MOST_NAMED) others.push(change);
  }

  toResult(): ImportResult {
    return {
      ...this.counts,
      notStudents: this.notStudents,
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
