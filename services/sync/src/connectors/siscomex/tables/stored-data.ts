import { byId, isoTime, type Database } from '@catraca/platform';
import { DEFAULT_ACCOUNT } from '../../../connections/accounts.js';
import { MemoryRow } from '../../../connections/connection.entities.js';
import { Job, JobInput, TaskRow } from '../../../jobs/job.entities.js';
import { unfinishedJobs } from '../../../jobs/unfinished.js';
import { naturalId } from '../../../natural-id.js';
import { parseExactJson } from '../../../records/exact-json.js';
import { pagesOf, recordsOfJob, recordsWhere } from '../../../records/read-records.js';
import { RecordRow, setIdOf } from '../../../records/record.entities.js';
import { memoryId } from '../../../worker/task-memory.js';
import { LISTED_KEYS, UNANSWERED_KEYS, type Check } from '../marks.js';
import type { Input } from '../settings.js';
import type { Standing } from './invoice-rows.js';

const JOBS_SEARCHED_FOR_FAILURES = 100;

type Failure = Pick<TaskRow, 'jobId' | 'label' | 'cause'>;

const parsed = <Data>(rows: RecordRow[]): Map<string, Data> =>
  new Map(rows.map(({ key, json }) => [key, parseExactJson(json) as Data]));

/** What one export reads: a connection's data, or the part of it that a job is about. */
export class StoredData {
  private failures: Promise<Map<string | null, Failure>> | undefined;

  constructor(
    private readonly database: Database,
    private readonly connectionId: string,
    private readonly jobId?: string,
  ) {}

  async *pages<Data>(kind: string): AsyncGenerator<Map<string, Data>> {
    const source = this.jobId ? recordsOfJob(this.jobId) : this.allOfKind(kind);
    for await (const rows of pagesOf(this.database, source, { kind })) yield parsed<Data>(rows);
  }

  async records<Data>(kind: string, keys: string[]): Promise<Map<string, Data>> {
    const ids = [...new Set(keys)].map((key) =>
      naturalId(this.connectionId, DEFAULT_ACCOUNT, kind, key),
    );
    return parsed(await this.database.read((it) => it.findBy(RecordRow, 'naturalId', ids)));
  }

  /** The job's own keys in their order, or else every key that the connection knows or is about to. */
  async invoiceKeys(): Promise<string[]> {
    const given = this.jobId ? await this.keysGivenTo([this.jobId]) : [];
    if (given.length > 0) return [...new Set(given)];

    const jobs = await this.database.read((it) => unfinishedJobs(it, this.connectionId));
    const marks = await this.recall<string[]>([LISTED_KEYS, UNANSWERED_KEYS]);
    const pending = await this.keysGivenTo(jobs.map(({ id }) => id));
    const keys = new Set([...[...marks.values()].flatMap((it) => it ?? []), ...pending]);
    for await (const rows of pagesOf(this.database, this.allOfKind('invoice'))) {
      for (const { key } of rows) keys.add(key);
    }
    return [...keys].sort();
  }

  async standings(labels: string[]): Promise<(label: string) => Standing> {
    const checks = await this.recall<Check>(labels);
    const failures = await (this.failures ??= this.latestFailures());
    return (label) => {
      const [check, failure] = [checks.get(label), failures.get(label)];
      // Job ids rise with time.
      const isCurrent = failure && failure.jobId >= (check?.jobId ?? '');
      return {
        checkedAt: check && isoTime(check.at),
        problem: isCurrent ? (failure.cause ?? '') : undefined,
      };
    };
  }

  private allOfKind(kind: string): ReturnType<typeof recordsWhere> {
    return recordsWhere('setId', setIdOf(this.connectionId, DEFAULT_ACCOUNT, kind));
  }

  private async keysGivenTo(jobIds: string[]): Promise<string[]> {
    const rows = await this.database.read((it) => it.findBy(JobInput, 'id', jobIds));
    return rows.flatMap(({ input }) => (input as Input).invoiceKeys ?? []);
  }

  private async recall<Value>(names: string[]): Promise<Map<string, Value | undefined>> {
    const idOf = (name: string): string => memoryId(this.connectionId, DEFAULT_ACCOUNT, name);
    const ids = [...new Set(names)].map(idOf);
    const rows = byId(await this.database.read((it) => it.findBy(MemoryRow, 'id', ids)));
    return new Map(names.map((name) => [name, rows.get(idOf(name))?.value as Value | undefined]));
  }

  private async latestFailures(): Promise<Map<string | null, Failure>> {
    const newest = `WHERE connectionId = ? ORDER BY id DESC LIMIT ${JOBS_SEARCHED_FOR_FAILURES}`;
    const jobs = await this.database.read((session) =>
      session.select(Job, newest, [this.connectionId], ['id', 'tally']),
    );
    const failures = new Map<string | null, Failure>();
    for (const { id } of jobs.filter(({ tally }) => tally.failed > 0).reverse()) {
      const tasks = await this.database.read((session) =>
        session.select(
          TaskRow,
          "WHERE jobId = ? AND state = 'failed'",
          [id],
          ['jobId', 'label', 'cause'],
        ),
      );
      for (const task of tasks) failures.set(task.label, task);
    }
    return failures;
  }
}
