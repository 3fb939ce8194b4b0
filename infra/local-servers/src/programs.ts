import { execFile } from 'node:child_process';
import { delimiter } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';

export type ServerName = 'mariadb' | 'redis' | 'kafka' | 'chromium';

/** The programs that each server needs, and the Debian package that holds each program. */
const DEBIAN_PACKAGES: Record<ServerName, Record<string, string>> = {
  mariadb: { mariadbd: 'mariadb-server', 'mariadb-install-db': 'mariadb-server' },
  redis: { 'redis-server': 'redis-server' },
  kafka: { java: 'default-jre-headless', mvn: 'maven' },
  chromium: { chromium: 'chromium' },
};

const CLUSTER_SERVERS: ServerName[] = ['mariadb', 'redis', 'kafka'];

/** Debian keeps mariadbd in /usr/sbin, which ordinary users do not have on their path. */
export const programEnvironment = {
  ...process.env,
  PATH: [process.env.PATH, '/usr/sbin'].join(delimiter),
};

export const isRoot = process.getuid?.() === 0;

function isInstalled(program: string): boolean {
  return which.sync(program, { path: programEnvironment.PATH, nothrow: true }) !== null;
}

export async function runProgram(program: string, args: string[]): Promise<void> {
  await promisify(execFile)(program, args, {
    env: { ...programEnvironment, DEBIAN_FRONTEND: 'noninteractive' },
    maxBuffer: 64 * 2 ** 20,
  });
}

function missingPackages(servers: readonly ServerName[]): string[] {
  const needs = servers.flatMap((server) => Object.entries(DEBIAN_PACKAGES[server]));
  return [...new Set(needs.filter(([program]) => !isInstalled(program)).map(([, name]) => name))];
}

export function installCommand(servers: readonly ServerName[]): string {
  const packages = servers.flatMap((server) => Object.values(DEBIAN_PACKAGES[server]));
  return `sudo apt-get install ${[...new Set(packages)].join(' ')}`;
}

/** Installs what it may (as root on Debian), and returns the servers that still cannot run. */
export async function installServers(
  servers: readonly ServerName[] = CLUSTER_SERVERS,
): Promise<ServerName[]> {
  const packages = missingPackages(servers);
  if (packages.length > 0 && isRoot && isInstalled('apt-get')) {
    console.error(`Installing ${packages.join(', ')}.`);
    await runProgram('apt-get', ['update']);
    await runProgram('apt-get', ['install', '--yes', '--no-install-recommends', ...packages]);
  }
  return servers.filter((server) => missingPackages([server]).length > 0);
}
