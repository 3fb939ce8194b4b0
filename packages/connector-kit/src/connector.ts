import type { NewEvent } from '@catraca/events';
import type { CallOptions, Rule } from '@catraca/limiter';
import type { z } from 'zod';
import type { Action, Upkeep } from './actions.js';
import type { Message } from './basics.js';
import type { Config } from './context.js';
import type { Gateway } from './gateway.js';
import type { ConnectionRule } from './limits.js';
import type { ListReader } from './lists/index.js';
import type { NewRecord } from './outcome.js';
import type { Preview, PreviewContext } from './preview.js';
import type { RecordIndex } from './record-index.js';
import type { Report } from './reports.js';
import type { Route } from './routes.js';
import type { StudentRecords } from './students.js';
import type { Step } from './task.js';
import type { ConnectorWords } from './words.js';

export interface RetryPolicy {
  attempts: number;
  /** The first delay. Each later one doubles, up to `maxMs`, and all vary by 30%. */
  baseMs: number;
  maxMs: number;
}

export interface ScheduleDefinition {
  name: string;
  /** Such as "0 6 * * *". */
  cron: string;
  /** The campus's by default. */
  timeZone?: string;
  /** How long a run has, such as "2h". Its accounts are spread over that time. */
  window?: string;
  /** The input of each run's job. */
  input?: Record<string, unknown>;
}

export interface ChangedRecord extends NewRecord {
  id: string;
  connection: string;
  version: number;
  time: number;
}

/** What is particular to one provider. It holds no loop, limiter, retry or SQL. */
export interface Connector<
  Settings = unknown,
  Secrets = unknown,
  Input = unknown,
> extends ConnectorWords {
  /** What a connection gives as its `connector`. */
  name: string;
  /** A connection's settings, which are stored in the clear and shown. */
  settings: z.ZodType<Settings>;
  /** A connection's secrets, which are encrypted and never shown. */
  secrets: z.ZodType<Secrets>;
  /** What a job is asked to do. */
  input: z.ZodType<Input>;
  /** Names the fields that are wrong together, such as a login URL with no client id. */
  check?(config: Config<Settings, Secrets>): Record<string, string | Message | false | undefined>;

  /** Checks the id of an account that is added on its own, and spells it as the connector's lists do. */
  readAccountId?(typed: string): { id: string } | { problem: Message };

  /** The only origins that calls may go to. */
  urls(settings: Settings): (string | undefined)[];
  /** More of them, for a connector whose address is itself a secret. Keep its path out of causes. */
  secretUrls?(secrets: Secrets): (string | undefined)[];
  /** What the provider counts calls by. Connections that give the same answer share one budget. */
  credential(config: Config<Settings, Secrets>): string;
  /**
   * Whose data the calls return; the credential by default. When an edit changes the answer, what was
   * remembered and the connection's state are forgotten, and unfinished jobs start again. Null if
   * they hold under any credential.
   */
  source?: ((config: Config<Settings, Secrets>) => string) | null;

  /** The limits on data calls, unless the connection has its own. */
  limits: ConnectionRule[];
  /** Budgets that the provider counts apart from data calls, by name. */
  sideBudgets?: Record<string, Rule[]>;
  /** The deadline of each call, and how the limiter counts a slow one. */
  call: CallOptions & { timeoutMs: number };
  /** How long a task keeps its place in the limiter's queue rather than be parked. 2.5 s by default. */
  longestSleepMs?: number;
  /** How a task is tried again, unless the connection says otherwise. */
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
  /**
   * Whether `discover` runs even though the connection was given accounts, as when it also follows a
   * list of them. It is asked with no `input` whether an edit should keep the `listed` accounts.
   */
  rediscovers?(config: Config<Settings, Secrets>, input?: Input): boolean;
  /** `start` runs once per account. `discover` runs before it, on a connection given no accounts. */
  steps: Record<'start', Step<Settings, Secrets, Input>> &
    Record<string, Step<Settings, Secrets, Input>>;
  /** An event to publish, besides `RecordChanged`, when a record is new or has changed. */
  announce?(record: ChangedRecord): NewEvent | undefined;
  /** For a connector whose records are students, so that an erasure reaches them. */
  students?: StudentRecords<NoInfer<Settings>>;
  /** Reads a little of a connection before it is saved, for `POST /connections/preview`. */
  preview?(context: PreviewContext<NoInfer<Settings>, NoInfer<Secrets>>): Promise<Preview>;

  /** What its records can be found and summed by, for reports over many of them. */
  index?: RecordIndex;
  /** Tables of what a connection has stored, the main one first. */
  reports?: Report<NoInfer<Settings>>[];
  /** What a person can ask of a connection besides a job, such as linking a shop. */
  actions?: Action<NoInfer<Settings>, NoInfer<Secrets>>[];
  /** Lets other programs call the provider through a connection, within its limits. */
  gateway?: Gateway<NoInfer<Settings>, NoInfer<Secrets>>;
  /** Work between jobs, such as renewing a grant. */
  upkeep?: Upkeep<NoInfer<Settings>, NoInfer<Secrets>>[];
  /** Readers of users' spreadsheets, by kind. Each is served at `POST /connectors/lists/KIND`. */
  lists?: Record<string, ListReader>;
  /** URLs of its own. Reports and actions are served without any. */
  routes?: Route<NoInfer<Settings>, NoInfer<Secrets>>[];
}

export function defineConnector<Settings, Secrets, Input>(
  connector: Connector<Settings, Secrets, Input>,
): Connector {
  return connector as Connector;
}
