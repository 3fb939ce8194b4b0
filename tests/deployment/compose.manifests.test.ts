import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runProgram, scratchFolder } from '@catraca/local-servers';
import { parse } from 'yaml';
import { composeConfig, composeProblems, copyComposeFiles } from './support/compose.js';
import { IMAGE_PORT } from './support/dockerfile.js';
import { doctored, read } from './support/repository.js';

let folder;
let refusal;
let refusalOfNoZone;
let config;
const writeEnv = (...zone) => runProgram(join(folder, 'infra/compose/write-env.sh'), zone);

beforeAll(async () => {
  folder = await scratchFolder('compose');
  await copyComposeFiles(folder);
  refusal = await composeConfig(folder).catch((error) => error.message);
  refusalOfNoZone = await writeEnv().catch((error) => error.message);
  await writeEnv('America/Manaus');
  config = await composeConfig(folder);
});
afterAll(() => rm(folder, { recursive: true }));

test('nothing starts until one command has written secrets, which it never replaces', async () => {
  expect(refusal).toMatch(/run infra\/compose\/write-env.sh|put the time zone/);
  const env = await readFile(join(folder, '.env'), 'utf8');
  expect((await stat(join(folder, '.env'))).mode & 0o077).toBe(0);
  const secrets = new Set(env.match(/(?<==)[0-9a-f]{48}$/gm));
  const used = Object.values(config.services)
    .flatMap(({ environment = {} }) => Object.entries(environment))
    .filter(([name]) => /PASSWORD|SECRET|TOKEN|AUTH/.test(name));
  expect(new Set(used.map(([, value]) => value))).toEqual(secrets);
  expect(secrets.size).toBe(env.trim().split('\n').length - 1);

  await expect(writeEnv('UTC')).rejects.toThrow('.env exists');
  expect(await readFile(join(folder, '.env'), 'utf8')).toBe(env);
});

test("nothing starts without the campus's time zone", async () => {
  expect(refusalOfNoZone).toContain('time zone, such as');
  expect(config.services.analytics.environment.CATRACA_TIME_ZONE).toBe('America/Manaus');

  const older = await scratchFolder('compose');
  await copyComposeFiles(older);
  const env = await readFile(join(folder, '.env'), 'utf8');
  await writeFile(join(older, '.env'), env.replace(/CATRACA_TIME_ZONE.*/, ''));
  const loading = composeConfig(older).finally(() => rm(older, { recursive: true }));
  await expect(loading).rejects.toThrow('put the time zone of the campus in .env');
});

test('Compose refuses a misspelt key', async () => {
  const misspelt = read('docker-compose.yml').replace('healthcheck:', 'health_check:');
  await writeFile(join(folder, 'misspelt.yml'), misspelt);
  await expect(composeConfig(folder, 'misspelt.yml')).rejects.toThrow('health_check');
});

test('the services accept their settings, which lead to the servers beside them', () => {
  expect(composeProblems(config)).toEqual([]);
  const { redis, proxy, prometheus } = config.services;
  expect(redis.command.join(' ')).toMatch(/--appendonly yes .*--maxmemory-policy noeviction/);
  expect(read('infra/compose/proxy.conf')).toContain(`listen ${proxy.ports[0].target};`);
  expect(Object.keys(prometheus.environment)).toEqual(['CATRACA_METRICS_TOKEN']);
});

test.each([
  ['CATRACA_TIMEZONE is not a setting', (it) => (it.sync.environment.CATRACA_TIMEZONE = 'UTC')],
  ['CATRACA_SECRET is required', (it) => delete it.sync.environment.CATRACA_SECRET],
  ['DATABASE_URL does not match', (it) => (it.mysql.environment.MYSQL_USER = 'app')],
  ['runs another service', (it) => (it.sync.command[1] = 'checkin')],
  ['has no health check', (it) => delete it.kafka.healthcheck],
  ['is open to all', (it) => (it.redis.ports = [{ target: 6379, published: '6379' }])],
  ['is missing', (it) => (it.proxy.volumes[0].source = `${folder}/nginx.conf`)],
])('the check notices: %s', (problem, change) => {
  expect(doctored(config, ({ services }) => change(services), composeProblems)).toContain(problem);
});

test('Prometheus scrapes each service with the token that its entrypoint writes', async () => {
  const text = read('infra/prometheus/prometheus.yml');
  const [{ authorization, dns_sd_configs: discovery }] = parse(text).scrape_configs;
  const built = Object.keys(config.services).filter((name) => config.services[name].build);
  expect(discovery[0].names.toSorted()).toEqual(built);
  expect(discovery[0].port).toBe(IMAGE_PORT);
  expect(config.services.prometheus.entrypoint[2]).toContain(
    `> ${authorization.credentials_file}\n`,
  );

  const check = async (yaml) => {
    const file = join(folder, 'infra/prometheus/checked.yml');
    await writeFile(file, yaml.replace(authorization.credentials_file, join(folder, '.env')));
    return runProgram('promtool', ['check', 'config', file]);
  };
  expect(await check(text)).toMatch(/SUCCESS: \d+ rules found/);
  await expect(check(text.replace('alerts.yml', 'rules.yml'))).rejects.toThrow('rules.yml');
});

test('Grafana looks for the dashboards where they are mounted', () => {
  const [{ options }] = parse(read('infra/grafana/provider.yml')).providers;
  expect(config.services.grafana.volumes).toContainEqual(
    expect.objectContaining({
      source: `${folder}/infra/grafana/dashboards`,
      target: options.path,
      read_only: true,
    }),
  );
});
