import { isIP } from 'node:net';
import type { Redis, RedisOptions } from 'ioredis';
import type { Settings } from '../settings/settings.js';
import { takeTlsParameters } from '../settings/tls-parameters.js';

export type RedisSettings = Pick<Settings, 'redisCa' | 'redisSentinels'>;

type Tls = { ca: string | undefined } | undefined;

const SILENT_SERVER_MS = 1000;
const LONGEST_RETRY_MS = 1000;

function directly({ hostname }: URL, tls: Tls): RedisOptions {
  // Hosted servers pick their certificate by this name, which ioredis does not send.
  const servername = isIP(hostname.replace(/^\[|\]$/g, '')) ? undefined : hostname;
  return { tls: tls && { ...tls, servername } };
}

/** The URL's host is then the name under which the sentinels know the primary. */
function throughSentinels(
  { hostname }: URL,
  tls: Tls,
  { addresses, password }: NonNullable<Settings['redisSentinels']>,
): RedisOptions {
  return {
    name: hostname,
    sentinels: addresses.map((address) => {
      const [host, port] = address.split(':');
      return { host, port: Number(port) };
    }),
    sentinelPassword: password,
    sentinelCommandTimeout: SILENT_SERVER_MS,
    sentinelRetryStrategy: () => LONGEST_RETRY_MS,
    // The old primary takes writes for some seconds after the sentinels have chosen another.
    failoverDetector: true,
    tls,
    sentinelTLS: tls,
    enableTLSForSentinelMode: tls !== undefined,
  };
}

/**
 * The connection's state is the circuit breaker. A second of silence drops it; from then on commands
 * fail at once, with no queue and no retry, until a new connection has been answered.
 */
export async function createRedis(
  address: string,
  { redisCa: ca, redisSentinels }: RedisSettings,
): Promise<Redis> {
  const { url, asked } = takeTlsParameters(address);
  const tls = url.protocol === 'rediss:' || asked.length > 0 || ca ? { ca } : undefined;
  const { Redis } = await import('ioredis');
  return new Redis(url.href, {
    ...(redisSentinels ? throughSentinels(url, tls, redisSentinels) : directly(url, tls)),
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    socketTimeout: SILENT_SERVER_MS,
    connectTimeout: 2000,
    retryStrategy: (attempt) => Math.min(attempt * 100, LONGEST_RETRY_MS),
  });
}
