import type { z } from 'zod';
import type { Context } from './context.js';
import type { Account, Attachment } from './outcome.js';
import type { Collection } from './state.js';
import type { Words } from './words.js';

/** Who may call something. `admin` always may, and `staff` is read as `operator`. */
export type Roles = [Role, ...Role[]];
type Role = 'admin' | 'operator' | 'staff';

/** What can be stored outside a task. */
export interface Changes {
  /** Changes of state, and staged files. */
  attachments?: Attachment[];
  /** Accounts that were discovered. A connection that was given its accounts ignores them. */
  accounts?: Account[];
  /** The ids of accounts to stop reading. Their records stay. */
  removedAccounts?: string[];
  /** The names of logins whose tokens are of no more use. */
  removedLogins?: string[];
}

/** The main fields of `GET /jobs/:id/status`. */
export interface JobStatus {
  status: string;
  waiting: { reason: string; until: string | null } | null;
  failures: { task: string; cause: string; code: string; params: Record<string, unknown> }[];
}

/** What actions, upkeep and routes are given. With no outcome to return, they store by `commit`. */
export interface ActionContext<Settings = unknown, Secrets = unknown> extends Context<
  Settings,
  Secrets
> {
  /** Stores all of the changes in one transaction, or none. */
  commit(changes: Changes): Promise<void>;
  /** Starts a job of this connection in the caller's name, and returns its id. */
  startJob(input?: unknown): Promise<string>;
  jobStatus(id: string): Promise<JobStatus>;
}

/** Served at `POST /connections/:name/actions/NAME`. Its calls go ahead of those of jobs. */
export interface Action<Settings = unknown, Secrets = unknown, Input = unknown> {
  name: string;
  label?: Words;
  roles: Roles;
  /** The request's body, from which the console draws a form. */
  input: z.ZodType<Input>;
  /** Describes what `run` returns. */
  output?: z.ZodType;
  /**
   * Returns the reply's body, or throws a `Problem`. What would end a task is answered too: 422 for
   * bad credentials, 503 for a wait, and 502 for any other failure.
   */
  run(context: ActionContext<Settings, Secrets>, input: Input): Promise<object | void>;
}

/** Sees to a collection's entries as they fall due, while their owner has a connection that is not paused. */
export interface Upkeep<Settings = unknown, Secrets = unknown, Value = unknown> {
  /** It must have a `dueAt`. */
  collection: Collection<Value>;
  /** The priority of its calls, as for a job. -10 by default, so that jobs go first. */
  priority?(value: Value): number;
  /**
   * One replica at a time runs it for an entry. It should delete the entry or move its due time.
   * Otherwise, as when it throws, it runs again within ten minutes.
   */
  run(context: ActionContext<Settings, Secrets>, key: string, value: Value): Promise<void>;
}

/** Infers the type of `run`'s input from the schema. */
export const defineAction = <Settings, Secrets, Input>(
  action: Action<Settings, Secrets, Input>,
): Action<Settings, Secrets, Input> => action;
