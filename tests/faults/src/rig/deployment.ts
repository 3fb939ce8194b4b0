import { join } from 'node:path';
import { freePort, startCluster, type LocalCluster } from '@catraca/local-servers';
import type { Size } from '../history.js';
import { SERVERS, SERVICES, type Server } from '../schedule.js';
import { Proxy } from './proxy.js';
import { Replica, type ReplicaOptions } from './replica.js';

const portOf = (address: string): number => Number(/:(\d+)(\/\w*)?$/.exec(address)?.[1]);

/** The product's processes, their servers, and the proxies between the two. */
export class Deployment {
  readonly replicas: Replica[] = [];
  cluster: LocalCluster | undefined;
  private readonly proxies: { server: Server; replica?: string; proxy: Proxy }[] = [];

  constructor(readonly folder: string) {}

  async start(size: Size): Promise<void> {
    if (size === 'cluster') await this.layOutCluster();
    else await this.addReplica({ name: 'embedded', servers: {} });
    await Promise.all(this.replicas.map((replica) => replica.start()));
  }

  replica(name: string): Replica {
    const found = this.replicas.find((it) => it.name === name);
    if (!found) throw new Error(`There is no replica ${name}.`);
    return found;
  }

  proxiesTo(server: Server, replica?: string): Proxy[] {
    return this.proxies
      .filter((it) => it.server === server && (replica ?? it.replica) === it.replica)
      .map(({ proxy }) => proxy);
  }

  async dispose(): Promise<void> {
    await Promise.all(this.replicas.map((replica) => replica.stop('SIGKILL')));
    for (const { proxy } of this.proxies) proxy.close();
    await this.cluster?.dispose();
  }

  private async layOutCluster(): Promise<void> {
    const kafkaPort = await freePort();
    const KAFKA_BROKERS = `127.0.0.1:${kafkaPort}`;
    const cluster = (this.cluster = await startCluster({ kafka: { advertised: KAFKA_BROKERS } }));
    for (const server of SERVERS) cluster[server].logFile = join(this.folder, `${server}.log`);

    const through = async (server: Server, port: number, replica?: string): Promise<string> => {
      const { address } = cluster[server];
      this.proxies.push({
        server,
        replica,
        proxy: await new Proxy(port, portOf(address)).listen(),
      });
      return address.replace(`127.0.0.1:${portOf(address)}`, `127.0.0.1:${port}`);
    };
    await through('kafka', kafkaPort);
    for (const service of SERVICES) {
      for (const name of [`${service}-1`, `${service}-2`]) {
        const DATABASE_URL = await through('mariadb', await freePort(), name);
        const REDIS_URL = await through('redis', await freePort(), name);
        await this.addReplica({
          name,
          service,
          servers: { DATABASE_URL, REDIS_URL, KAFKA_BROKERS },
        });
      }
    }
  }

  private async addReplica(options: Omit<ReplicaOptions, 'port' | 'folder'>): Promise<void> {
    this.replicas.push(new Replica({ ...options, port: await freePort(), folder: this.folder }));
  }
}
