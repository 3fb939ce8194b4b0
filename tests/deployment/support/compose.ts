import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { runProgram } from '@catraca/local-servers';
import { ROOT } from './repository.js';
import { settingsProblems } from './settings.js';

export async function copyComposeFiles(folder) {
  for (const path of ['docker-compose.yml', 'infra/compose', 'infra/grafana', 'infra/prometheus']) {
    await cp(join(ROOT, path), join(folder, path), { recursive: true });
  }
}

/** Validates and interpolates, which needs no engine. */
export async function composeConfig(cwd, file = 'docker-compose.yml') {
  const args = ['--file', file, 'config', '--format', 'json'];
  return JSON.parse(await runProgram(process.env.TEST_COMPOSE, args, { cwd }));
}

/** Whether the servers that `env` names are there, at those ports and with those passwords. */
function serverProblems(env, services) {
  const { mysql, redis, kafka } = services;
  const { MYSQL_USER, MYSQL_PASSWORD, MYSQL_DATABASE } = mysql.environment;
  const redisPassword = redis.command[redis.command.indexOf('--requirepass') + 1];
  const offered = {
    DATABASE_URL: `mysql://${MYSQL_USER}:${MYSQL_PASSWORD}@mysql:3306/${MYSQL_DATABASE}`,
    REDIS_URL: `redis://:${redisPassword}@redis:6379`,
    KAFKA_BROKERS: kafka.environment.KAFKA_ADVERTISED_LISTENERS.replace('PLAINTEXT://', ''),
    CATRACA_METRICS_TOKEN: services.prometheus.environment.CATRACA_METRICS_TOKEN,
  };
  return Object.keys(offered)
    .filter((name) => env[name] !== offered[name])
    .map((name) => `${name} does not match its server`);
}

export function composeProblems({ services }) {
  return Object.entries(services).flatMap(([name, service]) => {
    const { build, command, environment, healthcheck, ports = [], volumes = [] } = service;
    const mounted = volumes.filter(({ type }) => type === 'bind').map(({ source }) => source);
    return [
      ...(build
        ? [...settingsProblems(command, environment), ...serverProblems(environment, services)]
        : []),
      ...(build && command[1] !== name ? ['runs another service'] : []),
      // The image has a health check of its own.
      ...(build || healthcheck ? [] : ['has no health check']),
      ...ports.filter((it) => it.host_ip !== '127.0.0.1').map(() => 'is open to all'),
      ...mounted.filter((path) => !existsSync(path)).map((path) => `${path} is missing`),
    ].map((problem) => `${name}: ${problem}`);
  });
}
