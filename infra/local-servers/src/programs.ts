import { execFile } from 'node:child_process';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';

export type ServerName =
  'mariadb' | 'postgres' | 'redis' | 'kafka' | 'keycloak' | 'chromium' | 'office' | 'tools';

/** The programs that each server needs, and the Debian package that holds each program. */
const DEBIAN_PACKAGES: Record<ServerName, Record<string, string>> = {
  mariadb: {
    mariadbd: 'mariadb-server',
    'mariadb-install-db': 'mariadb-server',
    'mariadb-dump': 'mariadb-client',
  },
  postgres: { postgres: 'postgresql', initdb: 'postgresql', openssl: 'openssl' },
  redis: { 'redis-server': 'redis-server' },
  kafka: { java: 'default-jre-headless', mvn: 'maven', kcat: 'kcat', openssl: 'openssl' },
  keycloak: { java: 'default-jre-headless', mvn: 'maven' },
  tools: { nginx: 'nginx', promtool: 'prometheus' },
  office: { localc: 'libreoffice-calc', lowriter: 'libreoffice-writer' },
  chromium: { 'chromium-headless-shell': 'chromium-headless-shell' },
};

const CLUSTER_SERVERS: ServerName[] = ['mariadb', 'redis', 'kafka'];

/** Installing these would start a daemon, and they need no library that Debian lacks. */
const ONLY_UNPACKED = ['nginx', 'prometheus'];

export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'catraca');
const UNPACKED = join(CACHE, 'debian');

/** Debian has a folder for each version, newest first here. None may exist until it is installed. */
const POSTGRES_FOLDERS = Array.from({ length: 12 }, (_, n) => `/usr/lib/postgresql/${24 - n}/bin`);

/** Debian keeps mariadbd in /usr/sbin, which ordinary users do not have on their path. */
export const programEnvironment = {
  ...process.env,
  PATH: [
    process.env.PATH,
    '/usr/sbin',
    `${UNPACKED}/usr/bin`,
    `${UNPACKED}/usr/sbin`,
    ...POSTGRES_FOLDERS,
  ].join(delimiter),
};

export const isRoot = process.getuid?.() === 0;

function isInstalled(program: string): boolean {
  return which.sync(program, { path: programEnvironment.PATH, nothrow: true }) !== null;
}

/** Resolves to what the program printed, and rejects if it fails. */
export async function runProgram(
  program: string,
  args: string[],
  { cwd, env }: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<string> {
  const { stdout } = await promisify(execFile)(program, args, {
    cwd,
    env: { ...programEnvironment, DEBIAN_FRONTEND: 'noninteractive', ...env },
    maxBuffer: 64 * 2 ** 20,
  });
  return stdout;
}

async function unpack(name: string): Promise<void> {
  const cwd = join(CACHE, `${name}-download`);
  await mkdir(cwd, { recursive: true });
  await runProgram('apt-get', ['download', name], { cwd });
  for (const file of await readdir(cwd)) {
    await runProgram('dpkg-deb', ['--extract', file, UNPACKED], { cwd });
  }
  await rm(cwd, { recursive: true });
}

function missingPackages(servers: readonly ServerName[]): string[] {
  const needs = servers.flatMap((server) => Object.entries(DEBIAN_PACKAGES[server]));
  return [...new Set(needs.filter(([program]) => !isInstalled(program)).map(([, name]) => name))];
}

export function installCommand(servers: readonly ServerName[]): string {
  const packages = servers.flatMap((server) => Object.values(DEBIAN_PACKAGES[server]));
  return `sudo apt-get install --no-install-recommends ${[...new Set(packages)].join(' ')}`;
}

/** Installs what it may (as root on Debian), and returns the servers that still cannot run. */
export async function installServers(
  servers: readonly ServerName[] = CLUSTER_SERVERS,
): Promise<ServerName[]> {
  const packages = missingPackages(servers);
  if (packages.length > 0 && isRoot && isInstalled('apt-get')) {
    console.error(`Installing ${packages.join(', ')}.`);
    await runProgram('apt-get', ['update']);
    const installed = packages.filter((name) => !ONLY_UNPACKED.includes(name));
    await runProgram('apt-get', ['install', '--yes', '--no-install-recommends', ...installed]);
    for (const name of packages.filter((it) => ONLY_UNPACKED.includes(it))) await unpack(name);
  }
  return servers.filter((server) => missingPackages([server]).length > 0);
}
