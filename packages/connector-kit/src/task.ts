import type { Context } from './context.js';
import type { Account, Outcome, Rows } from './outcome.js';

export interface StoredRecord<Data> {
  key: string;
  data: Data;
  /** Whether a task of this job has stored or confirmed it. */
  isSeen: boolean;
}

/** What earlier tasks left for this one. All of it is about the task's own connection and account. */
export interface Memory {
  /** A value that a step returned in `remember`. */
  recall<Value>(name: string): Promise<Value | undefined>;
  /** Whether this job has made the task with that step and key. */
  hasTask(step: string, key: string): Promise<boolean>;
  /** How many tasks of this one's group have failed. */
  failedTasksInGroup(): Promise<number>;
  /** The records with these keys, leaving out deleted ones. */
  records<Data>(kind: string, keys: string[]): Promise<StoredRecord<Data>[]>;
  /** Every record of a kind, leaving out deleted ones. */
  allRecords<Data>(kind: string): AsyncIterable<StoredRecord<Data>>;
}

/** What a step is given. */
export interface Task<Settings = unknown, Secrets = unknown, Input = unknown> extends Context<
  Settings,
  Secrets
> {
  /** What the job was asked to do. */
  input: Input;
  /** The shop, company or other account that the task is about. */
  account: Account;
  job: { id: string; isScheduled: boolean; createdAt: number };
  /** An earlier run of this task may have had a call answered, which matters if calls move a cursor. */
  isRepeat: boolean;
  /** It had ended, and a person's retry of the job gave it back. */
  isReopened: boolean;
  memory: Memory;
  /**
   * Hands over some rows of a reply that may be too large to hold at once. A few are stored with the
   * step's `done`; many are stored ahead of it, and stay even if the step then fails.
   */
  collect(rows: Rows): Promise<void>;
}

/** `params` are those of the `NewTask`, after a trip through JSON. */
export type Step<Settings, Secrets, Input> = (
  task: Task<Settings, Secrets, Input>,
  params: never,
) => Outcome | Promise<Outcome>;
