import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Database } from '../database/database.js';
import { addingColumn, addingIndex, COLUMN, creatingTables } from '../database/migration.js';
import type { Cache } from '../redis/cache.js';

/** No request that starts this long after a revocation was stored is let in by that service. */
export const REVOCATION_CACHE_MS = 500;

/** A token that was used this recently is looked up along with others, before its next request. */
const IN_USE = { max: 500, ttl: 10_000, ttlResolution: 0 };

/** How long `isRevokedPromptly` waits for the database. */
const SLOW_READ_MS = 1000;
/** Longer than Redis keeps any reply. */
const REMEMBERED_SECONDS = 2 * 3600;

const cacheKey = (tokenId: string): string => `revoked:${tokenId}`;

/** Marks revoked tokens in Redis, where every replica can see them while the database is away. */
export function rememberRevoked(cache: Cache, tokenIds: string[]): Promise<void> {
  return cache.write(
    tokenIds.map((id) => [cacheKey(id), '1']),
    REMEMBERED_SECONDS,
  );
}

/** Every service keeps its own table of revoked tokens. */
@Entity('revocations')
export class Revocation {
  @PrimaryColumn('varchar') id!: string;
  @Column('bigint') revokedAt!: number;
  /** When a session would have ended anyway, after which the row can go. Null for a token. */
  @Column('bigint', { nullable: true }) endsAt!: number | null;
}

export const CreateRevocations = creatingTables('CreateRevocations1798675200000', {
  revocations: { columns: { id: COLUMN.id, revokedAt: COLUMN.time } },
});

const table = 'revocations';
export const AddRevocationEnds = [
  addingColumn('AddRevocationEnds1798769000010', { table, column: 'endsAt', type: 'BIGINT' }),
  addingIndex('IndexRevocationEnds1798769000011', { table, columns: ['endsAt'] }),
];

/** One look-up of several tokens. */
interface Read {
  revoked: Promise<Set<string>>;
  /** The same, or undefined if the database is slow or fails. */
  promptly: Promise<Set<string> | undefined>;
}

/** Answers for all the services of a process. A token is revoked if any of their databases says so. */
export class RevocationCheck {
  // Holding the promise makes an entry age from the start of its read, and lets requests share it.
  private readonly reads = new LRUCache<string, Read>({
    max: 10_000,
    ttl: REVOCATION_CACHE_MS,
    ttlResolution: 0,
  });

  private readonly lastAnswers = new LRUCache<string, boolean>({ max: 10_000 });

  private readonly inUse = new LRUCache<string, true>(IN_USE);
  /** The read that has not begun, which the tokens of requests that came together can still join. */
  private next: { tokenIds: string[]; read: Read } | undefined;

  constructor(
    private readonly databases: Database[],
    private readonly cache: Cache,
  ) {}

  isRevoked(tokenId: string): Promise<boolean> {
    return this.readOf(tokenId).revoked.then((ids) => ids.has(tokenId));
  }

  /** Undefined if the database is slow or fails. */
  isRevokedPromptly(tokenId: string): Promise<boolean | undefined> {
    return this.readOf(tokenId).promptly.then((ids) => ids?.has(tokenId));
  }

  /** Falls back on the last answer while a database is away, so that metrics can still be read. */
  isRevokedAsLastKnown(tokenId: string): Promise<boolean> {
    return this.isRevoked(tokenId).catch(
      (error: Error) => this.lastAnswers.get(tokenId) ?? Promise.reject(error),
    );
  }

  /** Asks no database, so false only means that neither this process nor Redis has heard of it. */
  async isKnownAsRevoked(tokenId: string): Promise<boolean> {
    if (this.lastAnswers.get(tokenId)) return true;
    const [mark] = await this.cache.read([cacheKey(tokenId)]);
    return mark !== null;
  }

  private readOf(tokenId: string): Read {
    this.inUse.set(tokenId, true);
    return this.reads.get(tokenId) ?? this.joinNextRead(tokenId);
  }

  private joinNextRead(tokenId: string): Read {
    this.next ??= this.planRead();
    this.next.tokenIds.push(tokenId);
    this.reads.set(tokenId, this.next.read);
    return this.next.read;
  }

  /** It also renews the answers that will soon be too old, so that a campus's kiosks share one query. */
  private planRead(): { tokenIds: string[]; read: Read } {
    const tokenIds: string[] = [];
    const revoked = new Promise((resolve) => process.nextTick(resolve)).then(() => {
      for (const id of this.inUse.keys()) {
        if (this.reads.getRemainingTTL(id) < REVOCATION_CACHE_MS / 2) this.joinNextRead(id);
      }
      this.next = undefined;
      return this.lookUp(tokenIds);
    });
    const tooLate = sleep(SLOW_READ_MS, undefined, { ref: false });
    const promptly = Promise.race([revoked.catch(() => undefined), tooLate]);
    return { tokenIds, read: { revoked, promptly } };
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
