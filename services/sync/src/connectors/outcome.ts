import type { Session } from '@catraca/platform';

export interface NewRecord {
  kind: string;
  /** The natural key: unique within the connection, kind and account. */
  key: string;
  data: unknown;
  /** A few fields for `RecordChanged`. No personal data. */
  summary?: Record<string, unknown>;
}

export interface NewTask {
  /** The name of one of the connector's steps. */
  step: string;
  params?: unknown;
  /** Names the task among the job's failures. */
  label?: string;
  /** A job makes one task per account, step and key. A task with no key is always made. */
  key?: string;
  /** By default, the account and the group of the task that asks for this one. */
  account?: string;
  group?: string;
  /** Holds the task until no other task of its account and group can run. No breaker stops it. */
  afterGroup?: boolean;
  notBefore?: number;
}

export interface Account {
  id: string;
  [field: string]: unknown;
}

/** Something besides records that stands or falls with a task's commit, such as a staged file. */
export interface Attachment {
  /** Runs in the task's transaction, perhaps more than once. */
  store(session: Session): Promise<void>;
  /** Runs when the task has been committed, or has lost its lease. A crash may prevent it. */
  settle(): Promise<void>;
}

/** All of it is stored in one transaction, or none of it. */
export interface Done {
  kind: 'done';
  records?: NewRecord[];
  next?: NewTask[];
  attachments?: Attachment[];
  /** Items that were read and cannot be used. They are listed among the job's failures. */
  rejected?: { label: string; cause: string }[];
  /** What later tasks and jobs of this account can recall, by name. */
  remember?: Record<string, unknown>;
  /** Accounts that were discovered. */
  accounts?: Account[];
  /** Added to the job's `counts`. */
  counts?: Record<string, number>;
  stage?: string;
  /** How many more tasks are likely, besides `next`, for the job's progress. */
  moreTasks?: number;
}

/** `task` delays this task, `job` all the job's tasks, `provider` every call on the budget. */
export type WaitScope = 'task' | 'job' | 'provider';

export type Setback =
  /** Spends an attempt. */
  | { kind: 'retry'; cause: string }
  /** Trying again cannot help. */
  | { kind: 'fail'; cause: string }
  /** The provider said to slow down. It spends no attempt. */
  | { kind: 'throttled' }
  | { kind: 'wait'; until: number; reason: string; scope: WaitScope }
  /** Pauses the connection. */
  | { kind: 'bad-credentials'; cause: string };

export type Outcome = Done | Setback;

/** Ends a task from deep inside a connector. */
export class TaskEnd extends Error {
  override readonly name = 'TaskEnd';

  constructor(readonly outcome: Setback) {
    super(outcome.kind);
  }
}

export const done = (result: Omit<Done, 'kind'> = {}): Done => ({ kind: 'done', ...result });
export const retry = (cause: string): TaskEnd => new TaskEnd({ kind: 'retry', cause });
export const fail = (cause: string): TaskEnd => new TaskEnd({ kind: 'fail', cause });
export const wait = (until: number, reason: string, scope: WaitScope = 'task'): TaskEnd =>
  new TaskEnd({ kind: 'wait', until, reason, scope });
export const badCredentials = (cause: string): TaskEnd =>
  new TaskEnd({ kind: 'bad-credentials', cause });
