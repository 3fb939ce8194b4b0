import { once } from 'node:events';
import { isIP } from 'node:net';
import type { Redis } from 'ioredis';
import { Gauge, type Registry } from 'prom-client';
import type { Logger } from '../log.js';
import { takeTlsParameters } from '../settings/tls-parameters.js';

/**
 * The connection's state is the circuit breaker. A second of silence drops it; from then on commands
 * fail at once, with no queue and no retry, until a new connection has been answered.
 */
export async function connectRedis(address: string, log: Logger, ca?: string): Promise<Redis> {
  const { url, asked } = takeTlsParameters(address);
  const isSecure = url.protocol === 'rediss:' || asked.length > 0 || ca !== undefined;
  // Hosted servers pick their certificate by this name, which ioredis does not send.
  const servername = isIP(url.hostname.replace(/^\[|\]$/g, '')) ? undefined : url.hostname;
  const { Redis } = await import('ioredis');
  const redis = new Redis(url.href, {
    tls: isSecure ? { ca, servername } : undefined,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    socketTimeout: 1000,
    connectTimeout: 2000,
    retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
  });
  // Each cause once: a refused connection may turn into a refused password.
  const causes = new Set<string>();
  redis.on('error', (err) => {
    if (causes.has(err.message)) return;
    log.warn({ err }, causes.size === 0 ? 'Redis is away' : 'Redis is still away');
    causes.add(err.message);
  });
  redis.on('ready', () => {
    if (causes.size > 0) log.info('Redis is back');
    causes.clear();
  });
  // The doors open without Redis, so its first failure ends the wait too.
  await once(redis, 'ready').catch(() => undefined);
  return redis;
}

export function reportConnection(redis: Redis, registry: Registry): void {
  const gauge: Gauge = new Gauge({
    name: 'redis_connected',
    help: '1 while Redis answers.',
    registers: [registry],
    collect: () => gauge.set(redis.status === 'ready' ? 1 : 0),
  });
}
