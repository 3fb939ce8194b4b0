import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { runProgram, scratchFolder, startCluster } from '@catraca/local-servers';
import { races } from '../e2e/checkin/races.suite.js';
import { values } from '../e2e/destinations/values.suite.js';
import { Deployment } from '../e2e/support/deployment.js';
import { rosterPath } from '../e2e/sync/roster-path.suite.js';
import { composeConfig, copyComposeFiles } from './support/compose.js';

// Under emulation, MySQL takes minutes to make its files and start.
const START_MS = 600_000;

const catraca = new Deployment();
let folder;
let services;

/** Compose's URL, with a loopback address in place of its container's. */
const movedTo = (server, url) => Object.assign(new URL(url), { host: new URL(server).host }).href;

beforeAll(async () => {
  folder = await scratchFolder('compose');
  await copyComposeFiles(folder);
  await runProgram(join(folder, 'infra/compose/write-env.sh'), ['America/Sao_Paulo']);
  ({ services } = await composeConfig(folder));
  const { mysql, redis, checkin } = services;
  const servers = await startCluster({
    mariadb: mysql.command,
    databasePassword: mysql.environment.MYSQL_PASSWORD,
    redis: redis.command,
  });
  const { DATABASE_URL, REDIS_URL, CATRACA_SECRET } = checkin.environment;
  servers.env.DATABASE_URL = movedTo(servers.mariadb.address, DATABASE_URL);
  servers.env.REDIS_URL = movedTo(servers.redis.address, REDIS_URL);
  catraca.servers = servers;
  await catraca.start({ checkin: 2, sync: 1, analytics: 1 }, { CATRACA_SECRET });
}, START_MS);

afterAll(async () => {
  await catraca.dispose();
  await rm(folder, { recursive: true });
});

test("the server is MySQL in Compose's version, with its default way to log in", async () => {
  const version = process.env.MYSQL_VERSION ?? services.mysql.image.split(':')[1];
  const [server] = await catraca.sql('checkin', 'SELECT VERSION() AS version');
  expect(server.version.split('.', 2).join('.')).toBe(version);
  const [user] = await catraca.sql('checkin', 'SHOW CREATE USER CURRENT_USER()');
  expect(Object.values(user)[0]).toContain('caching_sha2_password');
});

describe('from roster to occupancy', () => rosterPath(catraca, 1000));
describe('races', () => races(catraca));
describe('a destination', () => values(catraca, () => catraca.servers.env.DATABASE_URL));
