import { execFileSync } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, scratchFolder } from '@catraca/local-servers';
import { Api, request } from './api.js';
import { CatracaProcess, runCatraca } from './catraca-process.js';
import { connectTo, startServers } from './servers.js';

export const ADMIN_TOKEN = 'dummy-admin-token-for-the-test-suites';
const SECRET = 'dummy-secret-for-the-test-suites-only';

const QUERY_SQLITE = `
  const [file, sql, values] = JSON.parse(require('node:fs').readFileSync(0, 'utf8'));
  const statement = new (require('libsql'))(file).prepare(sql);
  process.stdout.write(JSON.stringify(/^select/i.test(sql) ? statement.all(values) : statement.run(values)));`;

/** `x.cluster.test.ts` imports `x.test.ts`, which then runs on MariaDB, Redis and Kafka. */
export const isCluster = expect.getState().testPath.match(/\.(cluster|mysql)\.test\.ts$/) !== null;

function serviceOf(path) {
  const [, first, second] = path.split(/[/?]/);
  if (first === 'events') return second;
  if (['connections', 'connectors', 'jobs', 'projects', 'quotas'].includes(first)) return 'sync';
  return first === 'analytics' ? 'analytics' : 'checkin';
}

export class Deployment {
  /** MariaDB, Redis and Kafka, in a cluster. */
  servers;
  folder;
  processes: CatracaProcess[] = [];
  api = new Api((path) => this.next(serviceOf(path)).url, ADMIN_TOKEN);
  private requests = 0;

  async start(replicas, env, breaks?) {
    this.folder = await scratchFolder('e2e');
    this.servers ??= isCluster ? await startServers(breaks) : undefined;
    const services = Object.entries(replicas).flatMap(([name, count]) => Array(count).fill(name));
    for (const service of isCluster ? services : [undefined]) {
      const settings = {
        PORT: String(await freePort()),
        CATRACA_DATA_DIR: join(this.folder, 'data'),
        CATRACA_ADMIN_TOKEN: ADMIN_TOKEN,
        CATRACA_SECRET: SECRET,
        CATRACA_REQUESTS_PER_SECOND: '100000',
        CATRACA_TIME_ZONE: 'America/Sao_Paulo',
        // Nothing may depend on the zone of the process.
        TZ: 'Asia/Tokyo',
      };
      this.processes.push(
        new CatracaProcess(service, { ...settings, ...this.servers?.env, ...env }),
      );
    }
    await this.startAll();
  }

  startAll() {
    return Promise.all(this.processes.map((it) => it.start()));
  }

  async dispose() {
    await Promise.all(this.processes.map((it) => it.kill()));
    await this.servers?.dispose();
    await rm(this.folder, { recursive: true, force: true });
  }

  /** A topic's name on the broker, which other suites may share. */
  topic(name) {
    return `${this.servers.env.CATRACA_TOPIC_PREFIX ?? ''}${name}`;
  }

  /** The processes that serve a service: the only one, when embedded. */
  of(service) {
    return this.processes.filter((it) => (it.service ?? service) === service);
  }

  /** Runs a command against the service. */
  cli(service, args, env = {}) {
    const server = { CATRACA_URL: this.next(service).url, CATRACA_TOKEN: ADMIN_TOKEN };
    return runCatraca(args, { ...server, ...env }, this.folder);
  }

  /** The sum, over a service's processes, of the series that have all the labels given. */
  async metric(service, name, labels = {}) {
    const wanted = Object.entries(labels).map(([label, value]) => `${label}="${value}"`);
    const pages = await Promise.all(
      this.of(service).map(({ url }) => request(`${url}/metrics`, { token: ADMIN_TOKEN })),
    );
    return pages
      .flatMap(({ text }) => text.split('\n'))
      .filter((line) => line.split(/[{ ]/)[0] === name && wanted.every((it) => line.includes(it)))
      .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
  }

  /** An embedded server owns its files, so it is stopped meanwhile. */
  async sql(service, sql, values = []) {
    if (isCluster) {
      const connection = await connectTo(this.servers.env.DATABASE_URL);
      const [rows] = await connection.query(sql, values).finally(() => connection.end());
      return rows;
    }
    const wasRunning = this.processes[0].running;
    await this.processes[0].stop();
    const input = JSON.stringify([join(this.folder, 'data', `${service}.db`), sql, values]);
    const rows = execFileSync(process.execPath, ['-e', QUERY_SQLITE], {
      cwd: import.meta.dirname,
      input,
      maxBuffer: 2 ** 28,
    });
    if (wasRunning) await this.processes[0].start();
    return JSON.parse(rows.toString());
  }

  private next(service) {
    const replicas = this.of(service);
    const running = replicas.filter((it) => it.running);
    return running[this.requests++ % running.length] ?? replicas[0];
  }
}

/** Deploys the built product for the length of the enclosing suite. See `startServers` for `breaks`. */
export function useCatraca(
  replicas = { checkin: 2, sync: 1, analytics: 1 },
  env = {},
  { breaks = [] } = {},
) {
  const deployment = new Deployment();
  beforeAll(() => deployment.start(replicas, env, breaks));
  afterAll(() => deployment.dispose());
  return deployment;
}
