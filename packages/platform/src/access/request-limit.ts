import { InboundLimiter, MemoryStore, RedisStore, type Rule } from '@catraca/limiter';
import { Problem } from '../http/problem.js';
import { message, type Message } from '../message.js';
import type { Platform } from '../platform.js';

/** One allowance per credential across all services and replicas; per process while Redis is away. */
export class RequestLimit {
  private readonly limiter: InboundLimiter;
  private readonly rules: Rule[];
  private readonly refusal: Message;

  constructor({ redis, settings }: Platform) {
    const limit = settings.requestsPerSecond;
    const prefix = `${settings.topicPrefix}requests`;
    this.limiter = new InboundLimiter({
      store: redis ? new RedisStore(redis, { prefix }) : MemoryStore.steady(),
    });
    this.rules = [{ kind: 'rolling', limit, window: '1s' }];
    this.refusal = message(
      'rate_limited',
      `This token is over its limit of ${limit} requests a second.`,
      { limit },
    );
  }

  async charge(credentialId: string): Promise<void> {
    const admission = await this.limiter.tryAcquire({ key: credentialId, rules: this.rules });
    if (admission.granted) return;
    const seconds = Math.max(1, Math.ceil(admission.retryAfterMs / 1000));
    throw new Problem(429, 'rate_limited', this.refusal, {
      headers: { 'retry-after': String(seconds) },
    });
  }
}
