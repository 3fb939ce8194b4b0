import type { PoolConnection } from 'mysql2';
import type { DataSource, QueryRunner } from 'typeorm';
import { DatabaseError } from './database-error.js';

/**
 * Hands out the pool's connections. A failover leaves them open to a server that is now read-only, and
 * only new ones follow the address to the new primary.
 */
export class Connections {
  private generation = 0;
  private readonly generations = new WeakMap<PoolConnection, number>();

  constructor(private readonly source: DataSource) {}

  /** The caller releases it. */
  async take(): Promise<QueryRunner> {
    for (;;) {
      const runner = this.source.createQueryRunner();
      const connection = (await runner.connect().catch(async (error: unknown) => {
        await runner.release();
        throw DatabaseError.from(error);
      })) as PoolConnection;
      if (!this.generations.has(connection)) this.generations.set(connection, this.generation);
      if (this.generations.get(connection) === this.generation) return runner;
      // Not `destroy`, since a server logs each connection that is merely dropped.
      connection.end();
      await runner.release();
    }
  }

  /** Connections that are in use finish their work first. */
  retireAll(): void {
    this.generation += 1;
  }
}
