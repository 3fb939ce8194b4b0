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
  private readonly answers = new LRUCache<string, Promise<boolean>>({
    max: 10_000,
    ttl: REVOCATION_CACHE_MS,
    ttlResolution: 0,
  });

  private readonly lastAnswers = new LRUCache<string, boolean>({ max: 10_000 });

  constructor(private readonly databases: Database[]) {}

  isRevoked(tokenId: string): Promise<boolean> {
    let answer = this.answers.get(tokenId);
    if (!answer) {
      answer = this.lookUp(tokenId);
      this.answers.set(tokenId, answer);
    }
    return answer;
  }

  /** For what is needed most while a database is away. */
  isRevokedAsLastKnown(tokenId: string): Promise<boolean> {
    return this.isRevoked(tokenId).catch(
      (error: Error) => this.lastAnswers.get(tokenId) ?? Promise.reject(error),
    );
  }

  private async lookUp(tokenId: string): Promise<boolean> {
    const found = await Promise.all(
      this.databases.map((it) => it.read((session) => session.findBy(Revocation, 'id', [tokenId]))),
    );
    const isRevoked = found.flat().length > 0;
    this.lastAnswers.set(tokenId, isRevoked);
    return isRevoked;
  }
}
