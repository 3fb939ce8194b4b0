import { hkdfSync } from 'node:crypto';
import type { Redis } from 'ioredis';
import { Registry } from 'prom-client';
import { LastHeard } from './access/last-heard.js';
import { SignInCodes } from './access/sign-in-codes.js';
import { TokenSigner } from './access/token-signer.js';
import { createLogger, type Logger } from './log.js';
import { Cache } from './redis/cache.js';
import { createRedis } from './redis/connect.js';
import { Locks } from './redis/locks.js';
import { watchRedis } from './redis/watch-redis.js';
import type { Settings } from './settings/settings.js';

/** What the services of one process share. */
export class Platform {
  readonly metrics = new Registry();
  readonly lastHeard = new LastHeard();
  readonly cache: Cache;
  readonly locks: Locks;
  readonly tokens: TokenSigner;
  readonly signInCodes: SignInCodes;
  private readonly closing = new AbortController();

  private constructor(
    readonly settings: Settings,
    readonly log: Logger,
    readonly redis: Redis | undefined,
  ) {
    // An embedded database is nearer than Redis, whose answers would also outlive a restore.
    this.cache = new Cache(settings.databaseUrl ? redis : undefined);
    this.locks = new Locks(redis, settings.topicPrefix);
    this.tokens = new TokenSigner(this.deriveKey('tokens'), settings.adminToken);
    this.signInCodes = new SignInCodes(this.deriveKey('sign-in'), settings.adminToken);
  }

  static async open(settings: Settings): Promise<Platform> {
    const redis = settings.redisUrl ? await createRedis(settings.redisUrl, settings) : undefined;
    const platform = new Platform(settings, createLogger(settings.logLevel), redis);
    if (redis) await watchRedis(redis, platform, platform.closing.signal);
    return platform;
  }

  /** A 256-bit key from `CATRACA_SECRET`, different for each purpose. */
  deriveKey(purpose: string): Buffer {
    return Buffer.from(hkdfSync('sha256', this.settings.secret, 'catraca', purpose, 32));
  }

  close(): void {
    this.closing.abort();
    this.redis?.disconnect();
  }
}
