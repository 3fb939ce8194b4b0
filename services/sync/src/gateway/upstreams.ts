import type { Gateway } from '@catraca/connector-kit';
import { Database, message, Problem, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { findConnection, type LiveConnection } from '../connections/find-connection.js';
import { refuseUnknownConnector, Setups, type Setup } from '../connections/setups.js';
import { percentKeptForJobs } from './waiting-jobs.js';

/** How old the other connections' limits, and what is known of their jobs, may be. */
const FRESH_MS = 250;

/** A connection, as the gateway needs it. */
export interface Upstream {
  setup: Setup;
  gateway: Gateway;
  /** The only place that calls go to. */
  origin: string;
  /** Changes when the connection is edited, or another on its budget changes the limits. */
  edition: string;
  percentKeptForJobs: number;
}

@Injectable()
export class Upstreams {
  private readonly recent = new LRUCache<string, Promise<Upstream>>({ max: 1000, ttl: FRESH_MS });

  constructor(
    private readonly database: Database,
    private readonly setups: Setups,
  ) {}

  /** The connection's own row is read each time, so that an edit or a deletion holds at once. */
  async find(name: string): Promise<Upstream> {
    const connection = await this.database.read((session) => findConnection(session, name));
    const id = `${connection.id} ${connection.version}`;
    let upstream = this.recent.get(id);
    if (!upstream) {
      upstream = this.database.read((session) => this.load(session, connection));
      this.recent.set(id, upstream);
    }
    return upstream;
  }

  private async load(session: Session, connection: LiveConnection): Promise<Upstream> {
    const [setup, percent] = await Promise.all([
      this.setups.one(session, connection),
      percentKeptForJobs(session, connection.credentialId),
    ]);
    refuseUnknownConnector(setup);
    const { gateway, name } = setup.connector;
    const [origin] = setup.origins;
    if (!gateway || !origin) {
      const text = `The connector ${name} declares no gateway.`;
      throw new Problem(409, 'no_gateway', message('no_gateway', text, { name }));
    }
    const edition = JSON.stringify([connection.id, connection.version, setup.budget.limitsFor('')]);
    return { setup, gateway, origin, edition, percentKeptForJobs: percent };
  }
}
