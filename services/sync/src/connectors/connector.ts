import type { NewEvent } from '@catraca/events';
import type { CallOptions, Limit, Rule } from '@catraca/limiter';
import type { z } from 'zod';
import type { ConnectionRule } from '../limits/rules.js';
import type { ScheduleDefinition } from '../schedules/schedule.schemas.js';
import type { Account, NewRecord, Outcome, Rows } from './outcome.js';
import type { Login, ProviderClient } from './provider-client.js';

export interface Config<Settings = unknown, Secrets = unknown> {
  settings: Settings;
  secrets: Secrets;
}

export interface RetryPolicy {
  attempts: number;
  /** The first delay. Each later one doubles, up to `maxMs`, and all vary by 30%. */
  baseMs: number;
  maxMs: number;
}

export interface StoredRecord<Data> {
  key: string;
  data: Data;
  /** Whether a task of this job has stored or confirmed it. */
  isSeen: boolean;
}

/** What a task may read. All of it is about the task's own connection and account. */
export interface Memory {
  recall<Value>(name: string): Promise<Value | undefined>;
  /** Whether this job has made the task with that step and key. */
  hasTask(step: string, key: string): Promise<boolean>;
  failedTasksInGroup(): Promise<number>;
  records<Data>(kind: string, keys: string[]): Promise<StoredRecord<Data>[]>;
  allRecords<Data>(kind: string): AsyncIterable<StoredRecord<Data>>;
}

export interface Task<Settings = unknown, Secrets = unknown, Input = unknown> extends Config<
  Settings,
  Secrets
> {
  input: Input;
  account: Account;
  job: { id: string; isScheduled: boolean; createdAt: number };
  /** An earlier run of this task may have had a call answered, which matters if calls move a cursor. */
  isRepeat: boolean;
  /** It had ended, and a person's retry of the job gave it back. */
  isReopened: boolean;
  /** The only way out. It charges every call to the connection's limits. */
  http: ProviderClient;
  /** The shared limits on data calls and a call's deadline, for a task that sizes its calls to fit. */
  limit: Limit;
  timeoutMs: number;
  login: Login;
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

export interface ChangedRecord extends NewRecord {
  id: string;
  connection: string;
  version: number;
  time: number;
}

/** What is particular to one provider. It holds no loop, limiter, retry or SQL. */
export interface Connector<Settings = unknown, Secrets = unknown, Input = unknown> {
  name: string;
  settings: z.ZodType<Settings>;
  secrets: z.ZodType<Secrets>;
  input: z.ZodType<Input>;
  /** Names the fields that are wrong together, such as a login URL with no client id. */
  check?(config: Config<Settings, Secrets>): Record<string, string | false | undefined>;

  /** The only origins that calls may go to. */
  urls(settings: Settings): (string | undefined)[];
  /** What the provider counts calls by. Connections that give the same answer share one budget. */
  credential(config: Config<Settings, Secrets>): string;
  /**
   * Whose data the calls return; the credential by default. When an edit changes the answer, what was
   * remembered is forgotten, and unfinished jobs start again. Null if it holds under any credential.
   */
  source?: ((config: Config<Settings, Secrets>) => string) | null;
  /** The limits on data calls, unless the connection has its own. */
  limits: ConnectionRule[];
  /** Budgets that the provider counts apart from data calls, by name. */
  sideBudgets?: Record<string, Rule[]>;
  call: CallOptions & { timeoutMs: number };
  /** How long a task keeps its place in the limiter's queue rather than be parked. 2.5 s by default. */
  longestSleepMs?: number;
  retry: RetryPolicy;
  /** The delays of a task that is throttled again and again. From 250 ms to a minute by default. */
  throttleDelays?: Omit<RetryPolicy, 'attempts'>;
  /** Used unless the connection has its own. */
  schedules?: ScheduleDefinition[];

  /** Jobs of a connection that give the same answer run one after the other. */
  queueName?(input: Input): string | undefined;
  /** From -100 to 100. Jobs are 0 by default, and 10 when they have a window to keep. */
  priority?(input: Input): number;
  /** The fewest calls that a job makes per account, to check that a schedule fits. 1 by default. */
  callsPerAccount?(input: Input): number;

  /** `start` runs once per account. `discover` runs before it, on a connection given no accounts. */
  steps: Record<'start', Step<Settings, Secrets, Input>> &
    Record<string, Step<Settings, Secrets, Input>>;
  /** An event to publish, besides `RecordChanged`, when a record is new or has changed. */
  announce?(record: ChangedRecord): NewEvent | undefined;
}

export function defineConnector<Settings, Secrets, Input>(
  connector: Connector<Settings, Secrets, Input>,
): Connector {
  return connector as Connector;
}
