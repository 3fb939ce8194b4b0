import { chunks, type Database, type Trace } from '@catraca/platform';
import { TableError, type TableRow } from '@catraca/tables';
import type { ImportKind, Stored } from './import-kind.js';
import type { ImportResult } from './import.schemas.js';
import { claimOf, planBatch, storePlan, type Entry, type Releases } from './plan-batch.js';

const MOST_ROWS = 200_000;
/** Few enough that a scan never waits long for SQLite, or for a locked student. */
const ROWS_PER_TRANSACTION = 200;
const MOST_RETRIES = 10;
/** A report's sums, which would otherwise become a room called "Total". */
const TOTAL_LABEL = /^(grand |sub ?-?)?tota(l|ls|is)( geral)?:?$/i;

/** Meets whatever is wrong with the file as a whole, before any of it is stored. */
export async function readThrough(rows: AsyncIterable<TableRow<string>>): Promise<void> {
  let count = 0;
  for await (const { row } of rows) {
    if (++count <= MOST_ROWS) continue;
    const message = `An import takes at most ${MOST_ROWS} rows. Split the file before row ${row}.`;
    throw new TableError('too_large', message);
  }
}

/** One pass of one file into the database, a short transaction at a time. */
export class ImportRun<Row extends Stored> {
  private readonly result: ImportResult = { created: 0, updated: 0, unchanged: 0, rejected: [] };
  /** The row in which each identifier first appears. */
  private readonly firstRows = new Map<string, number>();
  private readonly releases: Releases = new Map();
  private blocked: (Entry<Row> & { reason: string })[] = [];

  constructor(
    private readonly database: Database,
    private readonly kind: ImportKind<Row>,
    private readonly isDry: boolean,
    private readonly trace: Trace,
  ) {}

  async apply(rows: AsyncIterable<TableRow<string>>): Promise<ImportResult> {
    const batch: Entry<Row>[] = [];
    for await (const row of rows) {
      if (TOTAL_LABEL.test(row.cells[this.kind.key] ?? '')) continue;
      const fields = this.read(row);
      if (typeof fields === 'string') this.result.rejected.push({ row: row.row, reason: fields });
      else batch.push({ row: row.row, fields });
      if (batch.length === ROWS_PER_TRANSACTION) await this.store(batch.splice(0));
    }
    await this.store(batch);
    await this.retryBlocked();

    const blocked = this.blocked.map(({ row, reason }) => ({ row, reason }));
    const rejected = this.result.rejected.concat(blocked).sort((a, b) => a.row - b.row);
    return { ...this.result, rejected };
  }

  /** The row's fields, or the reason to reject it. */
  private read({ row, cells, fault }: TableRow<string>): Partial<Row> | string {
    if (fault) return fault;
    const filled = Object.fromEntries(Object.entries(cells).filter(([, text]) => text));
    const { data: fields, error } = this.kind.cells.safeParse(filled, {
      error: (issue) => (issue.input === undefined ? 'is required' : undefined),
    });
    if (error) return error.issues.map((it) => `${String(it.path[0])}: ${it.message}`).join('; ');

    const claims = [this.kind.key, ...this.kind.identifiers]
      .filter((field) => fields[field])
      .map((field) => ({ field, claim: claimOf(fields, field) }));
    for (const { field, claim } of claims) {
      const first = this.firstRows.get(claim);
      if (first) return `${field}: is also in row ${first}`;
    }
    for (const { claim } of claims) this.firstRows.set(claim, row);
    return fields;
  }

  private async store(entries: Entry<Row>[]): Promise<void> {
    if (entries.length === 0) return;
    const plan = await this.database.traced(this.trace, async (session) => {
      const planned = await planBatch(session, this.kind, entries, this.releases);
      if (!this.isDry) await storePlan(session, this.kind, planned);
      return planned;
    });
    this.result.created += plan.created.length;
    this.result.updated += plan.changed.length;
    this.result.unchanged += plan.unchanged;
    this.result.rejected.push(...plan.rejected);
    this.blocked.push(...plan.blocked);
    for (const [claim, holder] of plan.releases) this.releases.set(claim, holder);
  }

  /** A later row may have given up the card that an earlier one wanted. */
  private async retryBlocked(): Promise<void> {
    let releases = 0;
    for (let retry = 0; retry < MOST_RETRIES && this.releases.size > releases; retry += 1) {
      releases = this.releases.size;
      const waiting = this.blocked.reverse();
      this.blocked = [];
      for (const entries of chunks(waiting, ROWS_PER_TRANSACTION)) await this.store(entries);
    }
  }
}
