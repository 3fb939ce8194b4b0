import {
  cellProblem,
  chunks,
  fieldErrorsOf,
  fieldsMessage,
  message,
  rowNote,
  WORDING,
  type Database,
  type Message,
  type Trace,
} from '@catraca/platform';
import type { Table, TableRow } from '@catraca/tables';
import { pickBy } from 'es-toolkit';
import {
  ROWS_PER_TRANSACTION,
  type Entry,
  type Identifier,
  type ImportKind,
  type Place,
  type Stored,
} from './import-kind.js';
import { ImportReport } from './import-report.js';
import type { ImportTrail } from './import-trail.js';
import type { ImportResult } from './import.schemas.js';
import { identifierKey, planBatch, storePlan, type Plan, type Releases } from './plan-batch.js';

const MOST_RETRIES = 10;

/** A file that has been read through once, so that nothing is wrong with it as a whole. */
export type ImportSource = Table<string> & Pick<ImportResult, 'notStudents'>;

export function placeOf({ layout }: ImportSource, { sheet, row }: TableRow<string>): Place {
  return layout.sheets.read.length > 1 ? { sheet, row } : { row };
}

export function alsoIn({ sheet, row }: Place): Message {
  return sheet === undefined
    ? message('also_in_row', `is also in row ${row}`, { row })
    : message('also_in_sheet', `is also in row ${row} of sheet "${sheet}"`, { row, sheet });
}

/** One pass of one file into the database, a short transaction at a time. */
export class ImportRun<Row extends Stored> {
  readonly report: ImportReport;
  /** The row in which each identifier first appears. */
  private readonly firstPlaces = new Map<string | undefined, Place>();
  private readonly releases: Releases = new Set();
  private blocked: Plan<Row>['blocked'] = [];

  constructor(
    private readonly database: Database,
    private readonly kind: ImportKind<Row>,
    private readonly source: ImportSource,
    /** With no `trail` it is a dry run, which stores nothing. */
    private readonly options: { trail?: ImportTrail<Row>; trace: Trace },
  ) {
    this.report = new ImportReport(source.layout, source.notStudents);
  }

  async apply(): Promise<ImportReport> {
    const batch: Entry<Row>[] = [];
    for await (const row of this.source.rows()) {
      const place = placeOf(this.source, row);
      const entry = this.read(row, place);
      if ('fields' in entry) batch.push(entry);
      else this.reject(place, entry);
      if (batch.length < ROWS_PER_TRANSACTION) continue;
      await this.store(await this.underStoredKeys(batch.splice(0)));
    }
    await this.store(await this.underStoredKeys(batch));
    await this.retryBlocked();
    for (const { entry, reason } of this.blocked) this.reject(entry.place, reason);
    return this.report;
  }

  /** Whether a row that could be read has this stored row's key, in whichever spelling. */
  lists(row: Row): boolean {
    return this.firstPlaces.has(identifierKey(row, { field: this.kind.key }));
  }

  private reject(place: Place, reason: Message): void {
    this.report.rejected.push(rowNote(place, reason));
  }

  /** Returns the reason, if the row is rejected. */
  private read({ cells, bare, problem }: TableRow<string>, place: Place): Entry<Row> | Message {
    if (problem) return problem;
    const { data: fields, error } = this.kind.cells.safeParse(pickBy(cells, Boolean), WORDING);
    if (error) {
      // Name the column, and not a place inside what its cell was read into.
      for (const { path } of error.issues) path.length = 1;
      return fieldsMessage(fieldErrorsOf(error));
    }
    const repeat = this.noteIdentifier(fields, place, { field: this.kind.key });
    if (repeat) return repeat;
    const repeats: Entry<Row>['repeats'] = {};
    for (const it of this.kind.identifiers)
      repeats[it.field] = this.noteIdentifier(fields, place, it);
    return { place, fields, bare, repeats };
  }

  /** Returns the reason, if an earlier row has this identifier. */
  private noteIdentifier(
    fields: Partial<Row>,
    place: Place,
    identifier: Identifier<Row>,
  ): Message | undefined {
    const key = identifierKey(fields, identifier);
    const first = this.firstPlaces.get(key);
    if (key && !first) this.firstPlaces.set(key, place);
    return first && cellProblem(identifier.field, alsoIn(first));
  }

  /** Gives each entry the stored spelling of its key, where the file writes that another way. */
  private async underStoredKeys(entries: Entry<Row>[]): Promise<Entry<Row>[]> {
    const { key } = this.kind;
    const known = await this.database.read((session) => this.kind.recognise(session, entries));
    return entries.flatMap((entry) => {
      const recognition = known.get(entry);
      if (!recognition) return entry;
      if ('reason' in recognition) {
        this.reject(entry.place, recognition.reason);
        return [];
      }
      const fields = { ...entry.fields, [key]: recognition.key };
      const repeat = this.noteIdentifier(fields, entry.place, { field: key });
      if (repeat) this.reject(entry.place, repeat);
      return repeat ? [] : { ...entry, fields };
    });
  }

  private async store(entries: Entry<Row>[]): Promise<void> {
    if (entries.length === 0) return;
    const { trail, trace } = this.options;
    const plan = await this.database.traced(trace, async (session) => {
      const planned = await planBatch(session, this.kind, entries, this.releases);
      if (!trail) return planned;
      const { created, updates } = planned;
      await storePlan(session, this.kind, planned);
      await trail.add(session, { created: created.length, updated: updates.length }, updates);
      return planned;
    });
    this.blocked.push(...plan.blocked);
    for (const release of plan.releases) this.releases.add(release);
    this.report.add(plan, this.kind);
  }

  /** A later row may have given up the card that an earlier one wanted. */
  private async retryBlocked(): Promise<void> {
    let releases = 0;
    for (let retry = 0; retry < MOST_RETRIES && this.releases.size > releases; retry += 1) {
      releases = this.releases.size;
      const waiting = this.blocked.reverse().map(({ entry }) => entry);
      this.blocked = [];
      for (const entries of chunks(waiting, ROWS_PER_TRANSACTION)) await this.store(entries);
    }
  }
}
