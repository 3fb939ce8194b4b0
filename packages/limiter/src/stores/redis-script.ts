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

const UNSUITABLE = /^UNSUITABLE (.*?)(?: script: .*)?$/;

function explain(error: unknown): never {
  const problem = UNSUITABLE.exec((error as Error).message)?.[1];
  throw problem ? new LimiterError('store_unsuitable', `Redis: ${problem}`) : error;
}

/** The named files of the `lua` folder, joined into one script. */
export class RedisScript {
  private readonly source: string;
  private readonly sha: string;
  private connecting: Promise<unknown> | undefined;

  constructor(
    private readonly redis: RedisClient,
    parts: string[],
  ) {
    this.source = parts
      .map((part) => readFileSync(new URL(`../../lua/${part}.lua`, import.meta.url), 'utf8'))
      .join('\n');
    this.sha = createHash('sha1').update(this.source).digest('hex');
  }

  async run<Result = string>(keys: string[], argument: string): Promise<Result> {
    if (this.redis.status !== 'ready') await this.connected();
    const args = [this.sha, keys.length, ...keys, argument];
    try {
      return (await this.redis.call('evalsha', args)) as Result;
    } catch (error) {
      if (!(error as Error).message.startsWith('NOSCRIPT')) return explain(error);
      return (await this.redis.call('eval', args.with(0, this.source)).catch(explain)) as Result;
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
