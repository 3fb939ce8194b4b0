import { userInfo } from 'node:os';
import { until, type LocalServer } from '@catraca/local-servers';
import { Redis } from 'ioredis';
import type { Admin } from 'kafkajs';
import { createConnection } from 'mysql2/promise';
import { now } from '../clock.js';
import type { Action, Server } from '../schedule.js';
import { portOf, type Servers } from './servers.js';

export type Undo = () => unknown;

const PATIENCE = { longestMs: 90_000, everyMs: 500 };
const SURELY_DELETED_MS = 10_000;

async function command(
  { address }: LocalServer,
  name: string,
  ...words: string[]
): Promise<unknown> {
  const redis = new Redis(address, { enableReadyCheck: false });
  return redis.call(name, ...words).finally(() => redis.disconnect());
}

const follow = (replica: LocalServer, primary: LocalServer): Promise<unknown> =>
  command(replica, 'replicaof', '127.0.0.1', String(portOf(primary)));

/**
 * A replica is promoted, and one of sync's two processes moves to it, so that there are two primaries.
 * In the end the old one is demoted, with its connections still open.
 */
async function failOver(servers: Servers): Promise<Undo> {
  const [old, promoted] = servers.redis;
  await follow(promoted, old);
  const isCopied = async (): Promise<boolean> =>
    ((await command(promoted, 'role')) as unknown[]).includes('connected');
  await until("Redis's replica", isCopied, { ...PATIENCE, everyMs: 100 });
  await command(promoted, 'replicaof', 'no', 'one');
  for (const proxy of servers.proxiesTo('redis', 'sync-2')) {
    proxy.serverPort = portOf(promoted);
    proxy.cutConnections();
  }
  return async () => {
    await follow(old, promoted);
    for (const proxy of servers.proxiesTo('redis')) proxy.serverPort = portOf(promoted);
    servers.redis = [promoted, old];
  };
}

/** Only the server's own administrator may, who logs in by its socket. */
async function setReadOnly({ address }: LocalServer, value: 'ON' | 'OFF'): Promise<void> {
  const user = await createConnection(address);
  const [rows] = await user.query('SELECT @@socket AS socketPath').finally(() => user.end());
  const [{ socketPath }] = rows as unknown as [{ socketPath: string }];
  const admin = await createConnection({ socketPath, user: userInfo().username });
  await admin.query(`SET GLOBAL read_only = ${value}`).finally(() => admin.end());
}

/** The fault ends when the product has created the topics again. */
async function loseTopics(servers: Servers, topics: string[]): Promise<Undo> {
  // A broker that has just come back refuses requests for a while.
  const untilAdmin = (what: string, isDone: (admin: Admin) => Promise<boolean>): Promise<void> =>
    until(
      what,
      async () => {
        const admin = servers.kafkaClient().admin();
        return isDone(admin)
          .catch(() => false)
          .finally(() => admin.disconnect());
      },
      PATIENCE,
    );
  const present = async (admin: Admin): Promise<string[]> =>
    (await admin.listTopics()).filter((it) => topics.includes(it));

  let deletedAt = Infinity;
  await untilAdmin(`the loss of ${topics.join()}`, async (admin) => {
    const left = await present(admin);
    // A replica that is starting creates them at once, so they may never be seen to be gone.
    if (left.length === 0 || now() > deletedAt + SURELY_DELETED_MS) return true;
    if (deletedAt < Infinity) return false;
    await admin.deleteTopics({ topics: left });
    deletedAt = now();
    return false;
  });
  return () =>
    untilAdmin(
      `the product to create ${topics.join()} again`,
      async (admin) => (await present(admin)).length === topics.length,
    );
}

export async function breakServer(servers: Servers, server: Server, action: Action): Promise<Undo> {
  const all = servers.processesOf(server);
  const broker = 'broker' in action ? action.broker : undefined;
  const chosen = all.filter((_, index) => index === (broker ?? index));
  switch (action.kind) {
    case 'silence': {
      const proxies = servers.proxiesTo(server, action.replica);
      for (const proxy of proxies) proxy.silence(action.silence);
      return () => proxies.forEach((proxy) => proxy.restore());
    }
    case 'flush':
      await command(servers.redis[0], 'flushall');
      return () => undefined;
    case 'failover':
      return failOver(servers);
    case 'read-only':
      await setReadOnly(servers.mariadb, 'ON');
      return () => setReadOnly(servers.mariadb, 'OFF');
    case 'lose-topic':
      return loseTopics(servers, action.topics);
    case 'freeze':
      for (const it of chosen) it.freeze();
      return () => chosen.forEach((it) => it.thaw());
    case 'kill':
      await Promise.all(chosen.map((it) => it.kill()));
      return () => Promise.all(chosen.map((it) => it.start()));
    case 'skew':
    case 'full-disk':
      throw new Error(`Only a replica can have the fault ${action.kind}.`);
  }
}
