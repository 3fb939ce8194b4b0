import type {
  ActionContext,
  Changes,
  Context,
  Documents,
  ReportContext,
} from '@catraca/connector-kit';
import { Database, outlastOutage, type ConnectionScope, type Trace } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import type { ChargedClient } from '../calls/charged-client.js';
import { Logins } from '../calls/logins.js';
import { accountRowId, addAccounts } from '../connections/accounts.js';
import { AccountRow } from '../connections/connection.entities.js';
import { lockConnectionById } from '../connections/find-connection.js';
import type { Setup } from '../connections/setups.js';
import { Vault } from '../connections/vault.js';
import { documentsIn } from '../documents/read-documents.js';
import { Jobs } from '../jobs/jobs.js';
import { settleAll, storeAll } from './attachments.js';
import { StagedFiles } from './files/files.js';
import { StateEntries } from './state.js';
import { StoredData } from './stored.js';

type Store = Pick<Database, 'read' | 'transaction'>;

/** A connection's actions commit in turn, and one that gave up would lose its provider's reply. */
const COMMIT_ATTEMPTS = { lock_timeout: 20 };

/** In whose name jobs are started. */
export interface Requester extends ConnectionScope {
  requester: string;
  trace?: Trace;
}

/** The client is told of them, so that they are removed from whatever a provider quotes back. */
function openSecrets(setup: Setup, http: ChargedClient): unknown {
  const { secrets } = setup.unseal();
  if (!http.secrets.includes(secrets)) http.secrets.push(secrets);
  return secrets;
}

/** Builds what a connector's code is given. */
@Injectable()
export class Contexts {
  private readonly documents: Documents;
  /** For tasks, whose reads outlast an outage, since they may have a reply in hand. */
  private readonly outlasting: Store;

  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly logins: Logins,
    private readonly files: StagedFiles,
    private readonly jobs: Jobs,
  ) {
    this.documents = documentsIn(database);
    this.outlasting = {
      read: (work) => outlastOutage(() => database.read(work)),
      transaction: (work) => database.transaction(work),
    };
  }

  /**
   * `ownJobId` is given for a task, and `secrets` is the list of the client that makes its calls.
   * State is changed through `store`, if one is given.
   */
  forReading(
    { connection, connector }: Setup,
    ownJobId?: string,
    secrets?: unknown[],
    store?: Store,
  ): ReportContext {
    const database = ownJobId ? this.outlasting : this.database;
    return {
      connection: connection.name,
      settings: connection.settings,
      stored: new StoredData(database, connection.id, connector.index, Boolean(ownJobId)),
      state: (collection, job = ownJobId) => {
        const { name, scope } = collection;
        const owners = { credential: connection.credentialId, connection: connection.id, job };
        const ownerId = owners[scope];
        if (!ownerId) throw new Error(`The collection "${name}" needs the id of a job`);
        const set = { connector: connector.name, collection: name, scope, ownerId };
        return new StateEntries(store ?? database, this.vault, collection, set, secrets);
      },
    };
  }

  forTask(setup: Setup, http: ChargedClient, jobId: string): Context {
    const secrets = openSecrets(setup, http);
    return Object.assign(this.forCalls(setup, http, jobId), { secrets });
  }

  /** Every change that it makes goes through `store`. */
  forAction(
    setup: Setup,
    http: ChargedClient,
    requester: Requester,
    store: Store = this.database,
  ): ActionContext {
    const { name } = setup.connection;
    return {
      ...this.forCalls(setup, http, undefined, store),
      // Opened on demand, so that what is stored can be read even when the secrets cannot.
      get secrets() {
        return openSecrets(setup, http);
      },
      documents: this.documentsFor(requester),
      commit: (changes) => this.commit(store, setup, changes),
      startJob: (input) =>
        store.transaction(
          async (it) => (await this.jobs.start(it, name, { input, ...requester })).id,
        ),
      jobStatus: (id) => this.jobs.status(id),
    };
  }

  documentsFor(caller: ConnectionScope): Documents {
    return documentsIn(this.database, caller);
  }

  private forCalls(
    setup: Setup,
    http: ChargedClient,
    jobId?: string,
    store?: Store,
  ): Omit<Context, 'secrets'> {
    const { budget, call } = setup;
    // Every task pays for this, and Node 20 is ten times slower at adding fields after a spread.
    return Object.assign(this.forReading(setup, jobId, http.secrets, store), {
      http,
      login: http.withLogin(this.logins.forTask(budget.credentialId)),
      limit: budget.shared,
      sideLimit: (name: string) => budget.side(name),
      timeoutMs: call.timeoutMs,
      files: this.files,
      documents: this.documents,
    });
  }

  private async commit(store: Store, { connection }: Setup, changes: Changes): Promise<void> {
    const { attachments, accounts = [], removedAccounts = [], removedLogins = [] } = changes;
    const { id, credentialId } = connection;
    const removed = removedAccounts.map((account) => accountRowId(id, account));
    try {
      await store.transaction(async (session) => {
        const { hasGivenAccounts } = await lockConnectionById(session, id);
        await storeAll(session, attachments);
        if (!hasGivenAccounts) await addAccounts(session, id, accounts);
        await session.delete(AccountRow, removed);
        await this.logins.remove(session, credentialId, removedLogins);
      }, COMMIT_ATTEMPTS);
    } finally {
      await settleAll(attachments);
    }
  }
}
