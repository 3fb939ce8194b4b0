import { createHash } from 'node:crypto';
import { once, type EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { LimiterError } from '../errors.js';

/** The part of an ioredis client that the store uses. */
export interface RedisClient extends EventEmitter {
  readonly status: string;
  connect(): Promise<void>;
  call(command: string, args: (string | number)[]): Promise<unknown>;
}

const PARTS = [
  'request',
  'meter',
  'storage',
  'shortcut',
  'marker',
  'pace',
  'ledger',
  'admission',
  'operations',
  'main',
];
const UNSUITABLE = /^UNSUITABLE (.*?)(?: script: .*)?$/;

export class RedisScript {
  private readonly source: string;
  private readonly sha: string;
  private connecting: Promise<unknown> | undefined;

  constructor(
    private readonly redis: RedisClient,
    parts = PARTS,
  ) {
    this.source = parts
      .map((part) => readFileSync(new URL(`../../lua/${part}.lua`, import.meta.url), 'utf8'))
      .join('\n');
    this.sha = createHash('sha1').update(this.source).digest('hex');
  }

  async run(keys: string[], argument: string): Promise<string> {
    if (this.redis.status !== 'ready') await this.connected();
    const args = [keys.length, ...keys, argument];
    try {
      return (await this.redis.call('evalsha', [this.sha, ...args]).catch((error: Error) => {
        if (!error.message.startsWith('NOSCRIPT')) throw error;
        return this.redis.call('eval', [this.source, ...args]);
      })) as string;
    } catch (error) {
      const problem = UNSUITABLE.exec((error as Error).message)?.[1];
      throw problem ? new LimiterError('store_unsuitable', `Redis: ${problem}`) : error;
    }
  }

  /** Waits for an attempt that is under way. Nothing is left to pile up in an offline queue. */
  private async connected(): Promise<void> {
    const { status } = this.redis;
    if (status === 'wait') return this.redis.connect();
    if (status !== 'connecting' && status !== 'connect') {
      throw new Error(`Redis is not connected (${status})`);
    }
    this.connecting ??= once(this.redis, 'ready').finally(() => (this.connecting = undefined));
    await this.connecting;
  }
}
