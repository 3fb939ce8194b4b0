import type { Limit } from '@catraca/limiter';
import type { Documents } from './documents.js';
import type { Files } from './files.js';
import type { Login, ProviderClient } from './provider-client.js';
import type { State } from './state.js';
import type { Stored } from './stored.js';

export interface Config<Settings = unknown, Secrets = unknown> {
  settings: Settings;
  secrets: Secrets;
}

/** What a connector's code is given about one connection, in a task, an action, upkeep or a route. */
export interface Context<Settings = unknown, Secrets = unknown> extends Config<Settings, Secrets> {
  /** The connection's name. */
  connection: string;
  /** The only way out. It charges every call to the connection's limits. */
  http: ProviderClient;
  /** The credential's current login, which all tasks and replicas share. */
  login: Login;
  /** The shared limits on data calls, for code that sizes its calls to fit. */
  limit: Limit;
  /** The limits of one of the connector's `sideBudgets`. */
  sideLimit: (budget: string) => Limit;
  /** The deadline of one call. */
  timeoutMs: number;
  /** Reads the connection's accounts, records and jobs. */
  stored: Stored;
  /** Reads and writes the connector's own collections. */
  state: State;
  /** Writes files on the server, whole or not at all. */
  files: Files;
  /** Reads the documents that users have uploaded. */
  documents: Documents;
}
