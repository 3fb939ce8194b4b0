import { randomBytes } from 'node:crypto';
import { userInfo } from 'node:os';
import { startKafka, startMariaDb, startRedis } from '@catraca/local-servers';
import { createConnection } from 'mysql2/promise';

/** `npm test` starts one MariaDB and one Kafka for all the suites that leave them in peace. */
const { TEST_SHARED_DATABASE_URL, TEST_SHARED_KAFKA_BROKERS } = process.env;

/** A test's own session. Without TLS, MySQL's usual login needs the server's key. */
export const connectTo = (uri, options = {}) =>
  createConnection({ uri, allowPublicKeyRetrieval: true, ...options });

async function newSharedDatabase(name) {
  const connection = await connectTo(TEST_SHARED_DATABASE_URL);
  await connection.query(`CREATE DATABASE ${name}`).finally(() => connection.end());
  return new URL(`/${name}`, TEST_SHARED_DATABASE_URL).href;
}

/**
 * A database, a Redis and a set of topics that no other suite sees. A suite names in `breaks`
 * the servers that it stops, freezes or reconfigures ('mariadb', 'kafka'), and gets its own.
 */
export async function startServers(breaks = []) {
  const name = `catraca_${randomBytes(4).toString('hex')}`;
  const needsOwn = (server) => breaks.includes(server) || !TEST_SHARED_DATABASE_URL;
  const [mariadb, redis, kafka] = await Promise.all([
    needsOwn('mariadb') ? startMariaDb() : undefined,
    startRedis(),
    needsOwn('kafka') ? startKafka() : undefined,
  ]);
  const env = {
    DATABASE_URL: mariadb?.address ?? (await newSharedDatabase(name)),
    REDIS_URL: redis.address,
    KAFKA_BROKERS: kafka?.address ?? TEST_SHARED_KAFKA_BROKERS,
    ...(!kafka && { CATRACA_TOPIC_PREFIX: `${name}.`, CATRACA_TOPIC_PARTITIONS: '3' }),
  };
  const dispose = () => Promise.all([mariadb, redis, kafka].map((it) => it?.dispose()));
  return { mariadb, redis, kafka, env, dispose };
}

/** How the administrator of a test's own database server logs in: by its socket. */
export async function administratorOf(address) {
  const connection = await connectTo(address);
  const [[{ socketPath, version }]] = await connection
    .query('SELECT @@socket AS socketPath, VERSION() AS version')
    .finally(() => connection.end());
  const user = version.includes('MariaDB') ? userInfo().username : 'root';
  return { socketPath, user };
}
