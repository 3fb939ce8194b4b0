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

const READ_CLOCK = "redis.call('TIME')";

/** Runs the real script on the real server, with `Date.now() + aheadMs` in place of its clock. */
export function onTestClock(client, aheadMs = 0) {
  let sha;
  return {
    status: 'ready',
    async call(command, [script, ...args]) {
      if (command === 'eval') {
        if (!script.includes(READ_CLOCK)) throw new Error('The script no longer reads TIME');
        sha = await client.script('LOAD', script.replace(READ_CLOCK, '{ ARGV[2], ARGV[3] }'));
      }
      if (!sha) throw new Error('NOSCRIPT');
      const now = Date.now() + aheadMs;
      return client.evalsha(sha, ...args, Math.floor(now / 1000), (now % 1000) * 1000);
    },
  };
}
