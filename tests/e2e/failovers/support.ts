import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { freePort } from '@catraca/local-servers';
import { Redis } from 'ioredis';
import { CatracaProcess } from '../support/catraca-process.js';
import { ADMIN_TOKEN } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';

/** Stands for a DNS name: once it is moved, new connections go elsewhere and open ones stay. */
export async function movableAddress(server) {
  let port;
  const moveTo = ({ address }) => (port = Number(new URL(address).port));
  moveTo(server);
  const sockets = [];
  const proxy = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: '127.0.0.1', port, noDelay: true });
    sockets.push(client, upstream);
    client.on('error', () => upstream.destroy()).pipe(upstream);
    upstream.on('error', () => client.resetAndDestroy()).pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  const url = Object.assign(new URL(server.address), { port: proxy.address().port });
  const dispose = () => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  };
  return { address: url.href, moveTo, dispose };
}

/** Runs `service`, or all three, in one more process of the deployment. */
export async function addReplica(catraca, env, service?) {
  const replica = new CatracaProcess(service, {
    PORT: String(await freePort()),
    CATRACA_ADMIN_TOKEN: ADMIN_TOKEN,
    CATRACA_SECRET: 'dummy-secret-for-the-failover-suites',
    ...catraca.servers.env,
    ...env,
  });
  catraca.processes.push(replica);
  await replica.start();
  return replica;
}

export async function command({ address }, ...words) {
  const redis = new Redis(address, { enableReadyCheck: false });
  return redis.call(...words).finally(() => redis.disconnect());
}

export const expectMetric = (catraca, service, name, value, labels = {}) =>
  eventually(async () => expect(await catraca.metric(service, name, labels)).toBe(value));

/** What the processes have logged as a warning or worse, with its cause. */
export const complaints = ({ processes }) =>
  processes
    .flatMap(({ log }) => log)
    .filter(({ level }) => level !== 'info')
    .map(({ msg, err }) => `${msg}: ${err?.message}`)
    .join('\n');

export const forgetLogs = ({ processes }) => processes.forEach(({ log }) => log.splice(0));
