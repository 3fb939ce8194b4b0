import type { Attachment } from './outcome.js';

/** Declares a set of JSON values by key, which the engine keeps for a connector. */
export interface Collection<Value> {
  /** Up to 32 characters, unique within the connector. */
  name: string;
  /**
   * Whose entries they are. A job's go with the job, and a connection's with the connection. A
   * credential's are shared by its connections, and go when it has none and none has changed for 90 days.
   */
  scope: 'credential' | 'connection' | 'job';
  /** Encrypts the values, and hides their texts in causes, as with secrets. Keys stay in the clear. */
  isEncrypted?: boolean;
  /** When the connector's `upkeep` should see to an entry, in epoch milliseconds. Not for a job's. */
  dueAt?(value: Value): number | undefined;
}

/**
 * Gives an entry's new value from its present one. Undefined stands for no entry, so returning it
 * deletes. It may run more than once, and must change nothing else.
 */
export type Change<Value> = (value: Value | undefined) => Value | undefined;

/** One owner's entries of a collection. A key is up to 255 characters. */
export interface Entries<Value> {
  get(key: string): Promise<Value | undefined>;
  /** Those of the keys that have an entry. */
  getMany(keys: string[]): Promise<Map<string, Value>>;
  /** The entries in the order of their keys, starting after the key given. */
  list(after?: string): AsyncIterable<[key: string, value: Value]>;
  /**
   * Changes an entry now, atomically across replicas, and returns its new value. With `outlastsOutage`
   * it waits while the database is away, and may then be applied twice.
   */
  change(
    key: string,
    change: Change<Value>,
    options?: { outlastsOutage?: boolean },
  ): Promise<Value | undefined>;
  /** The same change as an attachment: it is made exactly when the step's `done` or a `commit` is. */
  changeOnCommit(key: string, change: Change<Value>): Attachment;
}

/** Opens a collection. Outside a task, a job's collection needs the job's id. */
export type State = <Value>(collection: Collection<Value>, jobId?: string) => Entries<Value>;
