import { freePort } from '@catraca/local-servers';
import { SERVICES, type Shape } from '../schedule.js';
import { Replica, type ReplicaOptions } from './replica.js';
import { Servers } from './servers.js';

/** The product's processes, and in a cluster their servers. */
export class Deployment {
  readonly replicas: Replica[] = [];
  servers: Servers | undefined;

  constructor(readonly folder: string) {}

  async start({ size, brokers }: Shape): Promise<void> {
    if (size === 'cluster') await this.layOutCluster(brokers);
    else await this.addReplica({ name: 'embedded', servers: {} });
    await Promise.all(this.replicas.map((replica) => replica.start()));
  }

  replica(name: string): Replica {
    const found = this.replicas.find((it) => it.name === name);
    if (!found) throw new Error(`There is no replica ${name}.`);
    return found;
  }

  async dispose(): Promise<void> {
    await Promise.all(this.replicas.map((replica) => replica.stop('SIGKILL')));
    await this.servers?.dispose();
  }

  private async layOutCluster(brokers: number): Promise<void> {
    const servers = (this.servers = await Servers.start(brokers, this.folder));
    for (const service of SERVICES) {
      for (const name of [`${service}-1`, `${service}-2`]) {
        await this.addReplica({ name, service, servers: await servers.settingsFor(name) });
      }
    }
  }

  private async addReplica(options: Omit<ReplicaOptions, 'port' | 'folder'>): Promise<void> {
    this.replicas.push(new Replica({ ...options, port: await freePort(), folder: this.folder }));
  }
}
