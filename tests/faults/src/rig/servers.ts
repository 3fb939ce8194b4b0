import { join } from 'node:path';
import {
  freePort,
  startKafkaCluster,
  startMariaDb,
  startRedis,
  type LocalServer,
} from '@catraca/local-servers';
import { Kafka, logLevel } from 'kafkajs';
import { createConnection } from 'mysql2/promise';
import type { Server } from '../schedule.js';
import { Proxy } from './proxy.js';

const DESTINATION = 'catraca_destination';
const REDIS_SETTINGS = ['--repl-diskless-sync-delay', '0'];

export const portOf = ({ address }: LocalServer): number =>
  Number(/:(\d+)(\/\w*)?$/.exec(address)?.[1]);

/** A cluster's servers, and the proxies through which the product reaches them. */
export class Servers {
  private readonly proxies: { server: Server; replica?: string; proxy: Proxy }[] = [];

  private constructor(
    readonly mariadb: LocalServer,
    /** The primary, and the one that takes its place in a failover. */
    public redis: [LocalServer, LocalServer],
    readonly brokers: LocalServer[],
    private readonly brokerAddresses: string[],
  ) {}

  static async start(brokerCount: number, logFolder: string): Promise<Servers> {
    const ports = await Promise.all(Array.from({ length: brokerCount }, () => freePort()));
    const addresses = ports.map((port) => `127.0.0.1:${port}`);
    const [mariadb, redis, brokers] = await Promise.all([
      startMariaDb(),
      Promise.all([startRedis(REDIS_SETTINGS), startRedis(REDIS_SETTINGS)]),
      startKafkaCluster(addresses.map((advertised) => ({ advertised }))),
    ]);
    for (const [name, all] of Object.entries({ mariadb: [mariadb], redis, kafka: brokers })) {
      all.forEach((it, index) => (it.logFile = join(logFolder, `${name}-${index}.log`)));
    }
    const servers = new Servers(mariadb, redis, brokers, addresses);
    for (const [index, it] of brokers.entries()) await servers.front('kafka', it, ports[index]);
    const database = await createConnection(mariadb.address);
    await database.query(`CREATE DATABASE ${DESTINATION}`).finally(() => database.end());
    return servers;
  }

  /** A user's own database, on the product's server. No proxy is in front of it. */
  get destinationUrl(): string {
    return new URL(`/${DESTINATION}`, this.mariadb.address).href;
  }

  /** Gives the replica its own ways to the database and to Redis. */
  async settingsFor(replica: string): Promise<Record<string, string>> {
    return {
      DATABASE_URL: await this.front('mariadb', this.mariadb, undefined, replica),
      REDIS_URL: await this.front('redis', this.redis[0], undefined, replica),
      KAFKA_BROKERS: this.brokerAddresses.join(),
    };
  }

  kafkaClient(): Kafka {
    const brokers = this.brokerAddresses;
    return new Kafka({ brokers, logLevel: logLevel.NOTHING, connectionTimeout: 10_000 });
  }

  processesOf(server: Server): LocalServer[] {
    return { mariadb: [this.mariadb], redis: [this.redis[0]], kafka: this.brokers }[server];
  }

  proxiesTo(server: Server, replica?: string): Proxy[] {
    return this.proxies
      .filter((it) => it.server === server && (replica ?? it.replica) === it.replica)
      .map(({ proxy }) => proxy);
  }

  async dispose(): Promise<void> {
    for (const { proxy } of this.proxies) proxy.close();
    await Promise.all([this.mariadb, ...this.redis, ...this.brokers].map((it) => it.dispose()));
  }

  /** Puts a proxy in front of `process`, and returns the address by way of it. */
  private async front(
    server: Server,
    process: LocalServer,
    port?: number,
    replica?: string,
  ): Promise<string> {
    const proxy = await new Proxy(port ?? (await freePort()), portOf(process)).listen();
    this.proxies.push({ server, replica, proxy });
    return process.address.replace(`127.0.0.1:${portOf(process)}`, `127.0.0.1:${proxy.port}`);
  }
}
