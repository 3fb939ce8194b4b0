import {
  startCatraca,
  startCluster,
  type Catraca,
  type LocalCluster,
} from '@catraca/local-servers';
import { createConnection, type Connection } from 'mysql2/promise';
import { populate, totalsOf, type Campus } from './campus.js';
import { startRival, type RivalName } from './rivals/start-rival.js';
import type { Site } from './site.js';
import { addTimetable, KEEPS_SEATS } from './timetable.js';

/** MariaDB's defaults, 128 MiB and 96 MiB, suit no server with millions of rows. */
const MARIADB_SETTINGS = ['--innodb-buffer-pool-size=8G', '--innodb-log-file-size=1G'];
/** The request limit is counted and never reached, and each request is logged. */
const SETTINGS = { CATRACA_REQUESTS_PER_SECOND: '1000000', CATRACA_LOG_LEVEL: 'info' };

interface CampusOptions {
  /** Check-in processes, beside one of analytics. Embedded is one process for everything. */
  replicas?: 1 | 2 | 'embedded';
  hasTimetable?: boolean;
  /** The folder of another build. */
  checkout?: string;
}

/** One MariaDB, Redis and Kafka, on which each contender has its own database and topics. */
export class Testbed {
  private readonly stops: (() => Promise<void>)[] = [];
  private databases = 0;

  constructor(private readonly cluster: LocalCluster) {}

  async campus({ replicas = 1, hasTimetable, checkout }: CampusOptions = {}): Promise<Campus> {
    const isEmbedded = replicas === 'embedded';
    const env = isEmbedded ? SETTINGS : { ...SETTINGS, ...(await this.newDatabase()) };
    const start = async (...services: string[]): Promise<Catraca> => {
      const catraca = await startCatraca(services, env, checkout);
      this.stops.push(() => catraca.stop());
      return catraca;
    };
    const checkin = await (isEmbedded ? start() : start('checkin'));
    const analytics = isEmbedded ? checkin : await start('analytics');
    const second = replicas === 2 ? await start('checkin') : undefined;

    const doors = await populate(checkin, hasTimetable ? KEEPS_SEATS : {});
    if (hasTimetable) await addTimetable(checkin, analytics, doors);
    const beside = isEmbedded ? {} : { analytics: analytics.pid, ...this.servers };
    return {
      checkin,
      analytics,
      env,
      doors,
      urls: second ? [checkin.url, second.url] : [checkin.url],
      processes: { server: checkin.pid, ...(second && { second: second.pid }), ...beside },
      totals: () => totalsOf(analytics),
    };
  }

  async rival(name: RivalName): Promise<Site> {
    const env = await this.newDatabase();
    const { stop, ...site } = await startRival(name, env, await this.connect(env));
    this.stops.push(stop);
    const { mariadb, redis } = this.servers;
    return { ...site, processes: { ...site.processes, mariadb, redis } };
  }

  /** To the database in these settings. */
  async connect(env: Record<string, string>): Promise<Connection> {
    const connection = await createConnection(env.DATABASE_URL ?? '');
    this.stops.push(() => connection.end());
    return connection;
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.stops.map((stop) => stop()));
    await this.cluster.dispose();
  }

  private get servers(): Record<'mariadb' | 'redis' | 'kafka', number | undefined> {
    const { mariadb, redis, kafka } = this.cluster;
    return { mariadb: mariadb.pid, redis: redis.pid, kafka: kafka.pid };
  }

  private async newDatabase(): Promise<Record<string, string>> {
    const { env } = this.cluster;
    const number = (this.databases += 1);
    await (await this.connect(env)).query(`CREATE DATABASE catraca_${number}`);
    const DATABASE_URL = `${env.DATABASE_URL}_${number}`;
    return { ...env, DATABASE_URL, CATRACA_TOPIC_PREFIX: `site${number}.` };
  }
}

export async function withTestbed<T>(work: (testbed: Testbed) => Promise<T>): Promise<T> {
  const testbed = new Testbed(await startCluster({ mariadb: MARIADB_SETTINGS }));
  try {
    return await work(testbed);
  } finally {
    await testbed.close();
  }
}
