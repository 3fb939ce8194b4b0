import { startKafka } from './kafka.js';
import { startMariaDb } from './mariadb.js';
import { startRedis } from './redis.js';
import type { LocalServer } from './server-process.js';

export interface LocalCluster {
  mariadb: LocalServer;
  redis: LocalServer;
  kafka: LocalServer;
  /** The settings that point Catraca at these servers. */
  env: { DATABASE_URL: string; REDIS_URL: string; KAFKA_BROKERS: string };
  dispose(): Promise<void>;
}

/** Further command-line arguments for MariaDB and Redis, and Kafka's options. */
export interface ClusterSettings {
  mariadb?: string[];
  databasePassword?: string;
  redis?: string[];
  kafka?: Parameters<typeof startKafka>[0];
}

export async function startCluster(settings: ClusterSettings = {}): Promise<LocalCluster> {
  const starts = [
    startMariaDb(settings.mariadb, settings.databasePassword),
    startRedis(settings.redis),
    startKafka(settings.kafka),
  ] as const;
  const dispose = async (): Promise<void> => {
    await Promise.allSettled(starts.map(async (start) => (await start).dispose()));
  };
  try {
    const [mariadb, redis, kafka] = await Promise.all(starts);
    const env = {
      DATABASE_URL: mariadb.address,
      REDIS_URL: redis.address,
      KAFKA_BROKERS: kafka.address,
    };
    return { mariadb, redis, kafka, env, dispose };
  } catch (error) {
    await dispose();
    throw error;
  }
}
