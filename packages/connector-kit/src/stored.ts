import type { Message } from './basics.js';
import type { Account } from './outcome.js';
import type { DayTotal, Period, ScanQuery } from './record-index.js';

export interface SavedRecord<Data> {
  account: string;
  key: string;
  /** Rises with each change of `data`. */
  version: number;
  data: Data;
}

export interface ListedRecord<Data> extends SavedRecord<Data> {
  /** As `after`, it makes the same list go on from the next record. */
  position: string;
}

/**
 * ready → running when a worker claims it. running → done, failed, delayed or ready by its outcome.
 * delayed → ready at its time, as does running when its lease ends. held → ready when its group
 * has nothing else to run. A `rejected` row is not work: it names an item that could not be used.
 */
export type TaskState = 'ready' | 'running' | 'delayed' | 'held' | 'done' | 'failed' | 'rejected';

export interface SavedTask {
  account: string;
  step: string;
  label: string | null;
  /** The label with its code and parameters, if it was given as a message. */
  labelSaid?: Message | null;
  state: TaskState;
  /** Why it is delayed, or why it failed. */
  cause: string | null;
  /** The cause with its code and parameters, if they were stored. */
  said?: Message | null;
  attempts: number;
}

export interface SavedJob {
  /** Later jobs have greater ids. */
  id: string;
  /** When a scheduled run should be over, in epoch milliseconds. */
  windowEndsAt: number | null;
  /** Null until it has ended. */
  finishedAt: number | null;
  failedTasks: number;
  /** What it was asked to do. */
  input<Input>(): Promise<Input>;
  /** Whether every account has been given its `start` task. */
  isPlanned(): Promise<boolean>;
  /** Its tasks in these states, of one step if given. Done tasks are not kept. */
  tasks(states: Exclude<TaskState, 'done'>[], step?: string): Promise<SavedTask[]>;
}

/** What the engine holds for one connection. Deleted records are left out. */
export interface Stored {
  /** Its accounts in the order of their ids, starting after the id given. */
  accounts(after?: string): AsyncIterable<Account>;
  countAccounts(): Promise<number>;
  /** The records with these keys, of the default account unless one is given. */
  records<Data>(kind: string, keys: string[], account?: string): Promise<SavedRecord<Data>[]>;
  /** All records of a kind, some at a time, or only those of an account or that a job saw. */
  pages<Data>(
    kind: string,
    only?: { account?: string; job?: string; after?: string },
  ): AsyncIterable<ListedRecord<Data>[]>;
  /** Records of a kind in the connector's `index`, some at a time: the flagged ones first, then by date. */
  scan<Data>(kind: string, query?: ScanQuery): AsyncIterable<ListedRecord<Data>[]>;
  /** The index's sums for each day that has records, in order. Of the default account unless one is given. */
  dailyTotals(kind: string, only?: Period & { account?: string }): Promise<DayTotal[]>;
  /** What steps returned in `remember` under these names, for the default account unless one is given. */
  recall<Value>(names: string[], account?: string): Promise<Map<string, Value>>;
  /** One of its jobs. Another connection's is not found. */
  job(id: string): Promise<SavedJob | undefined>;
  /** Its jobs, newest first. */
  jobs(only?: { isUnfinished?: true }): AsyncIterable<SavedJob>;
}
