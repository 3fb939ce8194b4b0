// Runs every suite whose servers are here or can be installed. Arguments go to jest.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { relative } from 'node:path';
import {
  checkKafka,
  installCommand,
  installKeycloak,
  installServers,
  startKafka,
  startMariaDb,
} from '../infra/local-servers/dist/index.js';

/** @typedef {import('../infra/local-servers/dist/index.js').ServerName} ServerName */

/**
 * A suite says in its file name which servers it starts: `*.redis.test.ts`, for example.
 * @type {Record<string, ServerName[]>}
 */
const SERVERS_BY_TIER = {
  redis: ['redis'],
  mariadb: ['mariadb'],
  postgres: ['postgres', 'chromium'],
  cluster: ['mariadb', 'redis', 'kafka'],
  mysql: ['mariadb', 'redis', 'kafka'],
  tools: ['tools'],
  manifests: ['tools'],
  office: ['office'],
  browser: ['chromium'],
  keycloak: ['chromium', 'keycloak'],
};

/**
 * Most processes of a test are short, and no core is idle, so V8 is to optimise later and collect
 * garbage less often. The servers that tests start inherit this. Later releases of Node differ.
 */
const V8_FLAGS = process.versions.node.startsWith('20.')
  ? [
      '--interrupt-budget=700000',
      '--single-threaded-gc',
      '--min-semi-space-size=16',
      '--initial-old-space-size=128',
    ]
  : [];

/**
 * @param {string} suite
 * @returns {string}
 */
const tierOf = (suite) => suite.split('.').at(-3) ?? '';

/**
 * @param {string} suite
 * @returns {ServerName[]}
 */
function serversOf(suite) {
  return SERVERS_BY_TIER[tierOf(suite)] ?? [];
}

/**
 * @param {string[]} jest The command, of which `--json` and `--outputFile` are meant for the run.
 * @returns {string[]}
 */
function listSuites(jest) {
  const words = jest.filter(
    (word, at) => !/^--(json|outputFile)\b/.test(word) && jest[at - 1] !== '--outputFile',
  );
  const { stdout } = spawnSync(process.execPath, [...words, '--listTests'], { encoding: 'utf8' });
  return stdout.split('\n').filter(Boolean);
}

/** Servers flush as usual, but wait for no disk. A killed process leaves the same files behind. */
function keepScratchFoldersInMemory() {
  const memory = existsSync('/dev/shm') ? statfsSync('/dev/shm') : undefined;
  if (!memory || memory.bavail * memory.bsize < 4 * 2 ** 30) return;
  const folder = mkdtempSync('/dev/shm/catraca-');
  // PostgreSQL runs as another user, who must be able to reach its own folder.
  chmodSync(folder, 0o711);
  process.env.TEST_SCRATCH_DIR = folder;
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
}

const jest = [createRequire(import.meta.url).resolve('jest/bin/jest'), ...process.argv.slice(2)];
const suites = listSuites(jest);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));
keepScratchFoldersInMemory();

const needed = [...new Set(suites.flatMap(serversOf))];
const missing = await installServers(needed);
if (needed.includes('kafka') && !missing.includes('kafka')) {
  await checkKafka().catch((error) => {
    console.error(`Kafka needs Java 17 or later, and its jars from Maven. ${error}`);
    missing.push('kafka');
  });
}
if (needed.includes('keycloak') && !missing.includes('keycloak')) {
  await installKeycloak().catch((error) => {
    console.error(`Keycloak needs Java 17 or later, and its archive from Maven. ${error}`);
    missing.push('keycloak');
  });
}

const leftOut = suites.filter((suite) => serversOf(suite).some((name) => missing.includes(name)));
const toRun = suites.filter((suite) => !leftOut.includes(suite));
const shared = toRun.some((suite) => tierOf(suite) === 'cluster')
  ? await Promise.all([startMariaDb(['--max-connections=1000']), startKafka()])
  : [];
const env = {
  ...process.env,
  TEST_SHARED_DATABASE_URL: shared[0]?.address,
  TEST_SHARED_KAFKA_BROKERS: shared[1]?.address,
  TEST_LEFT_OUT: [...new Set(leftOut.map(tierOf))].join(),
};
const run = spawn(process.execPath, [...V8_FLAGS, ...jest], { env, stdio: 'inherit' });
process.prependOnceListener('exit', () => run.kill());
const [status] = await once(run, 'close');
await Promise.all(shared.map((server) => server.dispose()));

if (leftOut.length > 0) {
  console.error(`\nThese suites were left out, for lack of ${missing.join(', ')}:`);
  for (const suite of leftOut) console.error(`  ${relative('.', suite)}`);
  console.error(`On Debian, install their servers with: ${installCommand(missing)}`);
}
process.exitCode = leftOut.length > 0 && process.env.CI === 'true' ? 1 : (status ?? 1);
