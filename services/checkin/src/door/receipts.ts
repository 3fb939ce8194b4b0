import { createHmac } from 'node:crypto';
import { Background, Platform, type Credential, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import type { Identity } from '../campus/students/identify.js';
import { oldestScanMs } from './scan-times.js';
import { Receipt } from './scan.entities.js';
import type { Key, Movement } from './scan.js';

const CACHE_SECONDS = 3600;
const CACHE_DELAY_MS = 50;

type CachedReceipt = Pick<Receipt, 'fingerprint' | 'reply'>;

/** Idempotency keys, and the life of their receipts: an hour in Redis, 90 days in the database. */
@Injectable()
export class Receipts {
  private readonly hashKey: Buffer;
  private readonly uncached: Receipt[] = [];

  constructor(
    private readonly platform: Platform,
    background: Background,
  ) {
    this.hashKey = platform.deriveKey('receipts');
    background.prune({
      entity: Receipt,
      column: 'createdAt',
      keepMs: (session) => oldestScanMs(session, platform.settings),
    });
  }

  keyFor(text: string, caller: Credential, movement: Movement, identity: Identity): Key {
    const roomId = movement.direction === 'in' ? movement.roomId : null;
    return {
      id: this.digest([caller.id, text]),
      fingerprint: this.digest([movement.direction, roomId, identity.method, identity.value]),
    };
  }

  async cached(key: Key): Promise<CachedReceipt | undefined> {
    const [json] = await this.platform.cache.read([`idempotency:${key.id}`]);
    return json ? (JSON.parse(json) as CachedReceipt) : undefined;
  }

  /** Call it after the commit. It waits a little, so that several batches share one Redis command. */
  cache(receipts: Receipt[]): void {
    if (this.uncached.length === 0 && receipts.length > 0) {
      setTimeout(() => void this.writeCache(this.uncached.splice(0)), CACHE_DELAY_MS).unref();
    }
    this.uncached.push(...receipts);
  }

  private writeCache(receipts: Receipt[]): Promise<void> {
    return this.platform.cache.write(
      receipts.map(({ id, fingerprint, reply }) => [
        `idempotency:${id}`,
        JSON.stringify({ fingerprint, reply }),
      ]),
      CACHE_SECONDS,
    );
  }

  /** Keyed, because a plain hash of a CPF is undone by trying them all. */
  readonly digest = (parts: (string | null)[]): string =>
    createHmac('sha256', this.hashKey).update(JSON.stringify(parts)).digest('base64url');
}

/**
 * Writes to the receipts whose reply is about to be repeated. InnoDB shows a commit to others
 * before it is on disk, and only a transaction that writes waits until all earlier commits are.
 */
export function renewReceipts(session: Session, receipts: Receipt[]): Promise<void> {
  const renewed = receipts.map(({ id, createdAt }) => ({ id, createdAt: createdAt + 1 }));
  return session.update(Receipt, renewed, ['createdAt']);
}
