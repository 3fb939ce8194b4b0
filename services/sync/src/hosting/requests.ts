import {
  DEFAULT_ACCOUNT,
  TaskEnd,
  type ActionContext,
  type RouteContext,
} from '@catraca/connector-kit';
import {
  Database,
  mayUseConnection,
  message,
  newId,
  notFound,
  Problem,
  refuseOtherConnection,
} from '@catraca/platform';
import { Injectable, StreamableFile, type OnModuleDestroy } from '@nestjs/common';
import type { ChargedClient } from '../calls/charged-client.js';
import { Clients } from '../calls/clients.js';
import { Connection } from '../connections/connection.entities.js';
import { Setups, refuseUnknownConnector, type Setup } from '../connections/setups.js';
import { findJob } from '../jobs/jobs.js';
import { Contexts, type Requester } from './contexts.js';
import { asProblem } from './problems.js';
import { Reports } from './reports/reports.js';
import type { TrailEntry } from './trail-entry.js';

/** A person is waiting, so these calls go ahead of those of jobs, and do not queue for long. */
const PRIORITY = 100;
const LONGEST_SLEEP_MS = 20_000;
/** No call starts after this, which is under a proxy's usual minute. */
const TIME_LIMIT_MS = 50_000;

/** One HTTP request that a connector's code answers. */
export interface Served extends Requester {
  connector: string;
  wrongConnector?: Problem;
  entry?: TrailEntry;
  setStatus?: (status: number) => void;
}

function otherConnector({ connection: { connector } }: Setup): Problem {
  const said = message('wrong_connector', `The connection uses ${connector}.`, { connector });
  return new Problem(409, 'wrong_connector', said);
}

/** Runs a connector's code for an action or a route. */
@Injectable()
export class Requests implements OnModuleDestroy {
  private readonly stopping = new AbortController();

  constructor(
    private readonly database: Database,
    private readonly setups: Setups,
    private readonly clients: Clients,
    private readonly contexts: Contexts,
    private readonly reports: Reports,
  ) {}

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  /** Throws unless the connection exists, and this release has its connector. */
  async setup(name: string): Promise<Setup> {
    const setup = await this.find(name);
    refuseUnknownConnector(setup);
    return setup;
  }

  async serve<T>(served: Served, work: (context: RouteContext) => Promise<T>): Promise<T> {
    const clients: ChargedClient[] = [];
    try {
      return await work(this.contextFor(served, clients));
    } catch (error) {
      if (error instanceof TaskEnd) await clients.at(-1)?.conclude(error.outcome);
      const secrets = clients.map((it) => it.secrets);
      throw asProblem(error, secrets);
    } finally {
      await Promise.all(clients.map((it) => it.freeSlot()));
    }
  }

  private find(name: string): Promise<Setup> {
    return this.database.read((session) => this.setups.named(session, name));
  }

  /** Adds to `clients` each one that the connector's code is given. */
  private contextFor(served: Served, clients: ChargedClient[]): RouteContext {
    const { database } = this;
    const { connector, wrongConnector, setStatus, entry, ...requester } = served;
    const terms = {
      account: DEFAULT_ACCOUNT,
      priority: PRIORITY,
      longestSleepMs: LONGEST_SLEEP_MS,
    };
    const stop = AbortSignal.timeout(TIME_LIMIT_MS);
    const opened = new Map<string, Setup>();
    const open = (setup: Setup): ActionContext => {
      refuseOtherConnection(served, setup.connection.name);
      if (setup.connector.name !== connector) throw wrongConnector ?? otherConnector(setup);
      const http = this.clients.open({ ...terms, id: newId(), setup, stop });
      clients.push(http);
      opened.set(setup.connection.name, setup);
      return this.contexts.forAction(setup, http, requester, entry);
    };
    return {
      connection: async (name) => {
        refuseOtherConnection(served, name);
        return open(await this.find(name));
      },
      connectionOfJob: async (id) => {
        const job = await database.read((session) => findJob(session, id));
        const setups = await database.read((it) => this.setups.byConnectionId(it, [job]));
        const setup = setups.get(job.connectionId);
        if (!setup) throw notFound('job');
        return open(setup);
      },
      connections: async () => {
        const setups = await database.read(async (it) =>
          this.setups.of(it, await it.findBy(Connection, 'connector', [connector])),
        );
        return setups.filter((it) => mayUseConnection(served, it.connection.name)).map(open);
      },
      documents: this.contexts.documentsFor(served),
      stopping: this.stopping.signal,
      setStatus: (status) => setStatus?.(status),
      download: (name, type, content) =>
        new StreamableFile(Buffer.from(content), {
          type,
          disposition: `attachment; filename="${name.replace(/[^\w. -]/g, '_')}"`,
        }),
      exportReport: ({ connection }, report, { filters = {}, ...options }) =>
        this.reports.download(opened.get(connection) as Setup, report, { ...options, filters }),
    };
  }
}
