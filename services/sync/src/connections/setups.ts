import type { Connector, RetryPolicy } from '@catraca/connector-kit';
import { groupBy, Problem, type Message, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Budget } from './budget.js';
import { Connection } from './connection.entities.js';
import { findConnection, isLive, type LiveConnection } from './find-connection.js';
import { Connectors } from './registry.js';
import { Vault } from './vault.js';

export interface Sealed {
  secrets: Record<string, unknown>;
  webhook: { url: string; secret: string } | null;
}

/** How a connection is set up to run: its connector, its limits, and the defaults filled in. */
export interface Setup {
  connection: LiveConnection;
  connector: Connector;
  /** Why nothing can be run: this release lacks the connector. */
  problem?: Message;
  /** Where calls may go. */
  origins: string[];
  budget: Budget;
  call: Connector['call'];
  retry: RetryPolicy;
  /** Throws `UnreadableSecret`. */
  unseal(): Sealed;
}

export function refuseUnknownConnector({ problem }: Pick<Setup, 'problem'>): void {
  if (problem) throw new Problem(409, 'unknown_connector', problem);
}

/** Loads the setups of stored connections. */
@Injectable()
export class Setups {
  constructor(
    private readonly connectors: Connectors,
    private readonly vault: Vault,
  ) {}

  async of(session: Session, connections: Connection[]): Promise<Setup[]> {
    const credentialIds = connections.map(({ credentialId }) => credentialId);
    const columns = ['credentialId', 'limits', 'margin'] as const;
    const sharers = groupBy(
      await session.findBy(Connection, 'credentialId', credentialIds, columns),
      ({ credentialId }) => credentialId,
    );
    return connections.filter(isLive).map((connection) => {
      const { id, credentialId, timeoutMs } = connection;
      const { connector, problem } = this.connectors.get(connection.connector);
      let sealed: Sealed | undefined;
      return {
        connection,
        connector,
        problem,
        origins: connector
          .urls(connection.settings)
          .flatMap((it) => (it ? new URL(it).origin : [])),
        budget: new Budget(credentialId, connector, sharers.get(credentialId) ?? [connection]),
        call: { ...connector.call, ...(timeoutMs && { timeoutMs }) },
        retry: { ...connector.retry, ...connection.retry },
        unseal: () => (sealed ??= this.vault.open<Sealed>(id, connection.sealed)),
      };
    });
  }

  async byConnectionId(
    session: Session,
    owned: { connectionId: string }[],
  ): Promise<Map<string, Setup>> {
    const ids = owned.map(({ connectionId }) => connectionId);
    const setups = await this.of(session, await session.findBy(Connection, 'id', ids));
    return new Map(setups.map((setup) => [setup.connection.id, setup]));
  }

  async named(session: Session, name: string): Promise<Setup> {
    return this.one(session, await findConnection(session, name));
  }

  async one(session: Session, connection: LiveConnection): Promise<Setup> {
    return (await this.of(session, [connection]))[0] as Setup;
  }
}
