import type { Message } from './basics.js';
import { brand } from './brand.js';

export interface NewRecord {
  kind: string;
  /** The natural key: unique within the connection, kind and account. */
  key: string;
  data: unknown;
  /** A few fields for `RecordChanged`. No personal data. */
  summary?: Record<string, unknown>;
  /** The row itself says that it changed during this job, so a new content needs no `recheck`. */
  wasJustEdited?: boolean;
}

export interface NewTask {
  /** The name of one of the connector's steps. */
  step: string;
  params?: unknown;
  /** Names the task among the job's failures. A `message` is translated, as a cause is. */
  label?: string | Message;
  /** A job makes one task per account, step and key. A task with no key is always made. */
  key?: string;
  /** By default, the account and the group of the task that asks for this one. */
  account?: string;
  group?: string;
  /** Holds the task until no other task of its account and group can run. No breaker stops it. */
  afterGroup?: boolean;
  notBefore?: number;
}

/** The one account of a connection that is given none and discovers none. */
export const DEFAULT_ACCOUNT = 'default';

export interface Account {
  id: string;
  /** It came from a list that each job reads, rather than from a person, and goes when it leaves that list. */
  listed?: unknown;
  [field: string]: unknown;
}

declare const madeByEngine: unique symbol;

/** Something besides records that stands or falls with a commit. `files` and `state` make them. */
export interface Attachment {
  readonly [madeByEngine]: true;
}

export interface Rejection {
  label: string | Message;
  cause: string | Message;
}

/** What some rows of a reply give. */
export interface Rows {
  records?: NewRecord[];
  next?: NewTask[];
  /** Items that were read and cannot be used. They are listed among the job's failures. */
  rejected?: Rejection[];
  /**
   * Says that the records are rows of a list, where no two may share a key. A key that comes again with
   * other content was either edited or is shared, so the engine adds `recheck`, a task with a key that
   * reads the list once more. If the replaced content comes back, the key is shared, and is rejected.
   */
  list?: { recheck?: NewTask };
}

/** All of it is stored in one transaction, or none of it. */
export interface Done extends Rows {
  kind: 'done';
  attachments?: Attachment[];
  /**
   * Kinds of which the job will have seen every record of this account, once this task's group has
   * ended with no failure and no rejected item. The records that it has not seen are then deleted.
   */
  wholeKinds?: string[];
  /**
   * A task with a key that reads those lists again. It runs before anything is deleted, since a row that
   * was edited meanwhile may have jumped to a page that had been read.
   */
  confirm?: NewTask;
  /**
   * Records of this account that the step knows the provider has dropped, as when a row's key has
   * changed. They are marked as deleted, unless a job has seen them since this one began.
   */
  gone?: Pick<NewRecord, 'kind' | 'key'>[];
  /** What later tasks and jobs of this account can recall, by name. */
  remember?: Record<string, unknown>;
  /** Accounts that were discovered. */
  accounts?: Account[];
  /** The ids of accounts to stop reading. Their records stay. */
  removedAccounts?: string[];
  /** Added to the job's `counts`. */
  counts?: Record<string, number>;
  stage?: string;
  /**
   * How many more tasks are likely besides `next`, counting all that those lead to. Without it, the
   * job shows no percentage while it has a task of a step that is untried or has led to others.
   */
  moreTasks?: number;
}

/** `task` delays this task, `job` all the job's tasks, `provider` every call on the budget. */
export type WaitScope = 'task' | 'job' | 'provider';

export interface Fault {
  /** In the connector's words. It goes to logs and events, so it holds no query and no reply body. */
  cause: string;
  /** The cause with its code and parameters, if it was given as a message. */
  said?: Message;
  /** In the provider's words. The engine shortens it, removes secrets, and shows it only with the job. */
  explanation?: string;
}

export type NotDone =
  /** Spends an attempt. */
  | ({ kind: 'retry' } & Fault)
  /** Trying again cannot help. */
  | ({ kind: 'fail' } & Fault)
  /** The provider said to slow down. It spends no attempt. */
  | { kind: 'throttled' }
  | { kind: 'wait'; until: number; reason: string; scope: WaitScope }
  /** Pauses the connection. */
  | ({ kind: 'bad-credentials' } & Fault);

export type Outcome = Done | NotDone;

/** Ends a task from deep inside a connector. */
export class TaskEnd extends Error {
  override readonly name = 'TaskEnd';

  constructor(readonly outcome: NotDone) {
    super(outcome.kind);
  }
}
brand(TaskEnd, 'TaskEnd');

export const done = (result: Omit<Done, 'kind'> = {}): Done => ({ kind: 'done', ...result });
export const textOf = (said: string | Message): string =>
  typeof said === 'string' ? said : said.text;

export function faultOf(cause: string | Message, explanation?: string): Fault {
  return { cause: textOf(cause), ...(typeof cause !== 'string' && { said: cause }), explanation };
}

export const retry = (cause: string | Message, explanation?: string): TaskEnd =>
  new TaskEnd({ kind: 'retry', ...faultOf(cause, explanation) });

export const fail = (cause: string | Message, explanation?: string): TaskEnd =>
  new TaskEnd({ kind: 'fail', ...faultOf(cause, explanation) });

export const wait = (until: number, reason: string, scope: WaitScope = 'task'): TaskEnd =>
  new TaskEnd({ kind: 'wait', until, reason, scope });

export const badCredentials = (cause: string | Message, explanation?: string): TaskEnd =>
  new TaskEnd({ kind: 'bad-credentials', ...faultOf(cause, explanation) });
