// Runs every suite whose servers are here or can be installed. Arguments go to jest.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { relative } from 'node:path';
import { checkKafka, installCommand, installServers } from '../infra/local-servers/dist/index.js';

/** @typedef {import('../infra/local-servers/dist/index.js').ServerName} ServerName */

/**
 * A suite says in its file name which servers it starts: `*.redis.test.ts`, for example.
 * @type {Record<string, ServerName[]>}
 */
const SERVERS_BY_TIER = {
  redis: ['redis'],
  mariadb: ['mariadb'],
  cluster: ['mariadb', 'redis', 'kafka'],
  tools: ['tools'],
  browser: ['chromium'],
};

/**
 * @param {string} suite
 * @returns {ServerName[]}
 */
function serversOf(suite) {
  return SERVERS_BY_TIER[suite.split('.').at(-3) ?? ''] ?? [];
}

const jest = [createRequire(import.meta.url).resolve('jest/bin/jest'), ...process.argv.slice(2)];
const listing = spawnSync(process.execPath, [...jest, '--listTests'], { encoding: 'utf8' });
const suites = listing.stdout.split('\n').filter(Boolean);

const needed = [...new Set(suites.flatMap(serversOf))];
const missing = await installServers(needed);
if (needed.includes('kafka') && !missing.includes('kafka')) {
  await checkKafka().catch((error) => {
    console.error(`Kafka needs Java 17 or later, and its jars from Maven. ${error}`);
    missing.push('kafka');
  });
}

const leftOut = suites.filter((suite) => serversOf(suite).some((name) => missing.includes(name)));
const ignored = leftOut.map((suite) => suite.split('.').at(-3));
const { status } = spawnSync(
  process.execPath,
  [...jest, ...ignored.map((tier) => `--testPathIgnorePatterns=\\.${tier}\\.test\\.ts$`)],
  { stdio: 'inherit' },
);

if (leftOut.length > 0) {
  console.error(`\nThese suites were left out, for lack of ${missing.join(', ')}:`);
  for (const suite of leftOut) console.error(`  ${relative('.', suite)}`);
  console.error(`On Debian, install their servers with: ${installCommand(missing)}`);
}
process.exitCode = leftOut.length > 0 && process.env.CI === 'true' ? 1 : (status ?? 1);
