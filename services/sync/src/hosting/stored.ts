import {
  DEFAULT_ACCOUNT,
  naturalId,
  parseExactJson,
  wait,
  type Account,
  type DayTotal,
  type ListedRecord,
  type Period,
  type RecordIndex,
  type SavedJob,
  type SavedRecord,
  type SavedTask,
  type ScanQuery,
  type Stored,
  type TaskState,
} from '@catraca/connector-kit';
import { clock, placeholders, Problem, type Database } from '@catraca/platform';
import { accountsAfter, countAccounts } from '../connections/accounts.js';
import { memoryId, MemoryRow } from '../connections/connection.entities.js';
import { PLAN_STEP } from '../jobs/add-tasks.js';
import { Job, JobInput, TaskRow, UNFINISHED } from '../jobs/job.entities.js';
import { scanIndex } from '../records/indexing/scan-index.js';
import { readTotals } from '../records/indexing/totals.js';
import { catchUp } from '../records/indexing/update-index.js';
import { findRecords, recordPages, recordsOfJob, recordsWhere } from '../records/read-records.js';
import { setIdOf, type RecordRow } from '../records/record.entities.js';

const ACCOUNTS_PER_READ = 500;
const JOBS_PER_READ = 100;
const INDEX_WAIT_MS = 5000;
const NOT_DONE: TaskState[] = ['held', 'delayed', 'ready', 'running', 'failed'];

function present<Data>({ account, key, version, json }: RecordRow): SavedRecord<Data> {
  return { account, key, version, data: parseExactJson(json) as Data };
}

const listed = <Data>(row: RecordRow, position: string): ListedRecord<Data> =>
  Object.assign(present<Data>(row), { position });

/** Each read is short, so that a slow reader holds neither a connection nor much memory. */
export class StoredData implements Stored {
  private caughtUp: Promise<void> | undefined;

  constructor(
    private readonly database: Pick<Database, 'read' | 'transaction'>,
    private readonly connectionId: string,
    private readonly index: RecordIndex | undefined,
    /** A report is refused while the index is far behind, but a task's job waits. */
    private readonly isForTask: boolean,
  ) {}

  async *accounts(after = ''): AsyncGenerator<Account> {
    for (let last: string | undefined = after; last !== undefined;) {
      const from: string = last;
      const rows = await this.database.read((session) =>
        accountsAfter(session, this.connectionId, from, ACCOUNTS_PER_READ),
      );
      yield* rows.map(({ account, fields }) => ({ ...fields, id: account }));
      last = rows[ACCOUNTS_PER_READ - 1]?.account;
    }
  }

  countAccounts(): Promise<number> {
    return this.database.read((session) => countAccounts(session, this.connectionId));
  }

  async records<Data>(
    kind: string,
    keys: string[],
    account = DEFAULT_ACCOUNT,
  ): Promise<SavedRecord<Data>[]> {
    const ids = keys.map((key) => naturalId(this.connectionId, account, kind, key));
    const rows = await this.database.read((it) => findRecords(it, 'naturalId', ids));
    return this.live(rows).map(present<Data>);
  }

  async *pages<Data>(
    kind: string,
    { account, job, after }: { account?: string; job?: string; after?: string } = {},
  ): AsyncGenerator<ListedRecord<Data>[]> {
    const all = account
      ? recordsWhere('setId', setIdOf(this.connectionId, account, kind))
      : recordsWhere('connectionId', this.connectionId);
    const source = job ? recordsOfJob(job) : all;
    for await (const rows of recordPages(this.database, source, { kind, account, after })) {
      const live = this.live(rows);
      if (live.length > 0) yield live.map((row) => listed<Data>(row, row.id));
    }
  }

  async *scan<Data>(kind: string, query: ScanQuery = {}): AsyncGenerator<ListedRecord<Data>[]> {
    await this.indexed(kind);
    for await (const rows of scanIndex(this.database, this.connectionId, kind, query)) {
      const live = this.live(rows);
      if (live.length > 0) yield live.map((row) => listed<Data>(row, row.position));
    }
  }

  async dailyTotals(
    kind: string,
    { account = DEFAULT_ACCOUNT, ...period }: Period & { account?: string } = {},
  ): Promise<DayTotal[]> {
    await this.indexed(kind);
    const setId = setIdOf(this.connectionId, account, kind);
    return this.database.read((it) => readTotals(it, this.connectionId, setId, period));
  }

  async recall<Value>(names: string[], account = DEFAULT_ACCOUNT): Promise<Map<string, Value>> {
    const named = new Map(names.map((name) => [memoryId(this.connectionId, account, name), name]));
    const rows = await this.database.read((it) => it.findBy(MemoryRow, 'id', [...named.keys()]));
    return new Map(rows.map(({ id, value }) => [named.get(id) as string, value as Value]));
  }

  async job(id: string): Promise<SavedJob | undefined> {
    return (await this.jobsWhere('id = ?', id))[0];
  }

  async *jobs({ isUnfinished = false } = {}): AsyncGenerator<SavedJob> {
    const where = isUnfinished ? `id < ? AND status IN ${UNFINISHED}` : 'id < ?';
    // "~" sorts after every id.
    for (let last: string | undefined = '~'; last !== undefined;) {
      const jobs = await this.jobsWhere(where, last);
      yield* jobs;
      last = jobs[JOBS_PER_READ - 1]?.id;
    }
  }

  private live<Row extends RecordRow>(rows: Row[]): Row[] {
    return rows.filter((row) => row.connectionId === this.connectionId && row.deletedAt === null);
  }

  /** Waits for the index to have what was stored before its first use. */
  private async indexed(kind: string): Promise<void> {
    if (!this.index?.kinds[kind]) throw new Error(`The connector's index has no kind "${kind}"`);
    try {
      await (this.caughtUp ??= catchUp(this.database, this.connectionId, this.index));
    } catch (error) {
      const waits = this.isForTask && error instanceof Problem && error.reason === 'catching_up';
      throw waits ? wait(clock.now() + INDEX_WAIT_MS, 'database', 'job') : error;
    }
  }

  private async jobsWhere(where: string, value: string): Promise<SavedJob[]> {
    const { database } = this;
    const clauses = `WHERE connectionId = ? AND ${where} ORDER BY id DESC LIMIT ${JOBS_PER_READ}`;
    const jobs = await database.read((it) => it.select(Job, clauses, [this.connectionId, value]));
    return jobs.map(({ id, windowEndsAt, finishedAt, tally }) => ({
      id,
      windowEndsAt,
      finishedAt,
      failedTasks: tally.failed,
      input: async <Input>() =>
        (await database.read((it) => it.findBy(JobInput, 'id', [id])))[0]?.input as Input,
      isPlanned: async () => (await this.tasks(id, NOT_DONE, PLAN_STEP)).length === 0,
      tasks: (states, step) => this.tasks(id, states, step),
    }));
  }

  private async tasks(jobId: string, states: TaskState[], step?: string): Promise<SavedTask[]> {
    // MySQL refuses an empty list.
    if (states.length === 0) return [];
    return this.database.read((session) =>
      session.select(
        TaskRow,
        `${session.byIndex(TaskRow, ['jobId', 'state', 'turn'])} ` +
          `WHERE jobId = ? AND state IN ${placeholders(states.length)} ${step ? 'AND step = ?' : ''}`,
        [jobId, ...states, ...(step ? [step] : [])],
        ['account', 'step', 'label', 'labelSaid', 'state', 'cause', 'said', 'attempts'],
      ),
    );
  }
}
