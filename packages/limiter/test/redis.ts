import { createHash } from 'node:crypto';
import { startRedis } from '@catraca/local-servers';
import { Redis } from 'ioredis';

/** A client that neither queues nor repeats commands. */
export const FAIL_FAST = {
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  autoResendUnfulfilledCommands: false,
  socketTimeout: 1_000,
};

/** Gives the suite a Redis of its own, running and empty at the start of each test. */
export function useRedis() {
  const clients = [];
  const redis = {
    server: undefined,
    admin: undefined,
    connect(options = {}) {
      const client = new Redis(redis.server.address, {
        retryStrategy: () => 50,
        disconnectTimeout: 0,
        ...options,
      });
      clients.push(client.on('error', () => undefined));
      return client;
    },
  };
  beforeAll(async () => {
    redis.server = await startRedis();
  });
  beforeEach(async () => {
    redis.server.thaw();
    await redis.server.start();
    redis.admin = redis.connect({ maxRetriesPerRequest: null });
    await redis.admin.flushall();
  });
  afterEach(() => {
    for (const client of clients.splice(0)) client.disconnect();
  });
  afterAll(() => redis.server.dispose());
  return redis;
}

/** How a key is stored. A ledger's state is a MessagePack map. */
export async function formOf(client, key) {
  const value = await client.getBuffer(`limiter:key:${key}`);
  if (!value) return 'none';
  return value[0] >= 0x80 ? 'ledger' : 'window';
}

const READ_CLOCK = "redis.call('TIME')";

/** Runs the real script on the real server, with `Date.now() + aheadMs` in place of its clock. */
export function onTestClock(client, aheadMs = 0) {
  const loaded = new Map();
  return {
    status: 'ready',
    async call(command, [script, ...args]) {
      const sha = command === 'eval' ? createHash('sha1').update(script).digest('hex') : script;
      if (command === 'eval') {
        if (!script.includes(READ_CLOCK)) throw new Error('The script no longer reads TIME');
        const source = script.replace(READ_CLOCK, '{ ARGV[#ARGV - 1], ARGV[#ARGV] }');
        loaded.set(sha, await client.script('LOAD', source));
      }
      if (!loaded.has(sha)) throw new Error('NOSCRIPT');
      const now = Date.now() + aheadMs;
      return client.evalsha(loaded.get(sha), ...args, Math.floor(now / 1000), (now % 1000) * 1000);
    },
  };
}
