import { startMariaDb, startRedis } from '@catraca/local-servers';
import { databaseFailovers } from './failovers/database.suite.js';
import { redisFailovers } from './failovers/redis.suite.js';
import { addReplica, forgetLogs, movableAddress } from './failovers/support.js';
import { Deployment } from './support/deployment.js';

// Two replicas of all three services, which then need no Kafka.
const catraca = new Deployment();
/** The present primaries, and the addresses that lead to them. */
const rig = { disposables: [] };

beforeAll(async () => {
  [rig.mariadb, rig.redis] = await Promise.all([startMariaDb(), startRedis()]);
  rig.databaseAddress = await movableAddress(rig.mariadb);
  rig.redisAddresses = [await movableAddress(rig.redis), await movableAddress(rig.redis)];
  rig.disposables.push(rig.mariadb, rig.redis, rig.databaseAddress, ...rig.redisAddresses);
  catraca.servers = { env: { DATABASE_URL: rig.databaseAddress.address } };
  for (const { address } of rig.redisAddresses) await addReplica(catraca, { REDIS_URL: address });
});
beforeEach(() => forgetLogs(catraca));
afterAll(async () => {
  await Promise.all(catraca.processes.map((it) => it.kill()));
  await Promise.all(rig.disposables.map((it) => it.dispose()));
});

describe('the database', () => databaseFailovers(catraca, rig));
describe('Redis', () => redisFailovers(catraca, rig));
