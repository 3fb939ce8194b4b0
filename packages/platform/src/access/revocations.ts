import { LRUCache } from 'lru-cache';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Database } from '../database/database.js';
import { COLUMN, creatingTables } from '../database/migration.js';

/** No request that starts this long after a revocation was stored is let in by that service. */
export const REVOCATION_CACHE_MS = 500;

/** Every service keeps its own table of revoked tokens. */
@Entity('revocations')
export class Revocation {
  @PrimaryColumn('varchar') id!: string;
  @Column('bigint') revokedAt!: number;
}

export const CreateRevocations = creatingTables('CreateRevocations1798675200000', {
  revocations: { columns: { id: COLUMN.id, revokedAt: COLUMN.time } },
});

/** Answers for all the services of a process: a token that any of them knows as revoked is. */
export class RevocationCheck {
  // Holding the promise makes an entry age from the start of its read, and lets requests share it.
  private readonly reads = new LRUCache<string, Promise<Set<string>>>({
    max: 10_000,
    ttl: REVOCATION_CACHE_MS,
    ttlResolution: 0,
  });

  private readonly lastAnswers = new LRUCache<string, boolean>({ max: 10_000 });

  /** Tokens used again since their last read. They go along with the next, so all kiosks share one. */
  private readonly reused = new Set<string>();

  constructor(private readonly databases: Database[]) {}

  isRevoked(tokenId: string): Promise<boolean> {
    this.reused.add(tokenId);
    const revoked = this.reads.get(tokenId) ?? this.readReused();
    return revoked.then((ids) => ids.has(tokenId));
  }

  /** For what is needed most while a database is away. */
  isRevokedAsLastKnown(tokenId: string): Promise<boolean> {
    return this.isRevoked(tokenId).catch(
      (error: Error) => this.lastAnswers.get(tokenId) ?? Promise.reject(error),
    );
  }

  private readReused(): Promise<Set<string>> {
    const tokenIds = [...this.reused];
    this.reused.clear();
    const revoked = this.lookUp(tokenIds);
    for (const id of tokenIds) this.reads.set(id, revoked);
    return revoked;
  }

  private async lookUp(tokenIds: string[]): Promise<Set<string>> {
    const found = await Promise.all(
      this.databases.map((it) => it.read((session) => session.findBy(Revocation, 'id', tokenIds))),
    );
    const revoked = new Set(found.flat().map(({ id }) => id));
    for (const id of tokenIds) this.lastAnswers.set(id, revoked.has(id));
    return revoked;
  }
}
