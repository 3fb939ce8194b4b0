import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { JAVA_OPTIONS } from './java.js';
import { CACHE, runProgram } from './programs.js';
import { freePort, LocalServer, scratchFolder } from './server-process.js';

const VERSION = '26.5.6';
const INSTALLED = join(CACHE, `keycloak-${VERSION}`);

/** With health and metrics off there is no management port. */
const BUILD_OPTIONS = [
  '--db=dev-file',
  '--health-enabled=false',
  '--metrics-enabled=false',
  '--tracing-enabled=false',
];

/** What bin/kc.sh passes. That script runs Java as its child, which killing it would leave behind. */
const javaArguments = (home: string): string[] => [
  ...JAVA_OPTIONS,
  ...['util', 'util.concurrent', 'security'].map(
    (name) => `--add-opens=java.base/java.${name}=ALL-UNNAMED`,
  ),
  '-Djava.util.concurrent.ForkJoinPool.common.threadFactory=io.quarkus.bootstrap.forkjoin.QuarkusForkJoinWorkerThreadFactory',
  '-Djava.util.logging.manager=org.jboss.logmanager.LogManager',
  '-Dfile.encoding=UTF-8',
  '-Dpicocli.disable.closures=true',
  `-Dkc.home.dir=${home}`,
  '-cp',
  join(home, 'lib', 'quarkus-run.jar'),
  'io.quarkus.bootstrap.runner.QuarkusEntryPoint',
];

/** A local cache means no clustering, whose ports would not keep to the loopback address. */
async function launch(home: string): Promise<LocalServer> {
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  return LocalServer.launch({
    address,
    folder: home,
    program: 'java',
    args: [
      ...javaArguments(home),
      'start',
      '--optimized',
      '--import-realm',
      '--cache=local',
      '--http-enabled=true',
      '--http-host=127.0.0.1',
      `--http-port=${port}`,
      `--hostname=${address}`,
    ],
    readyLine: /Listening on: http/,
    startTimeoutMs: 400_000,
  });
}

/**
 * Has Maven fetch Keycloak, the first time. It is then built and started once, because making its
 * tables is most of a first start. Rejects if that fails, as it does with a Java older than 17.
 */
export async function installKeycloak(): Promise<void> {
  if (existsSync(INSTALLED)) return;
  await mkdir(CACHE, { recursive: true });
  const cwd = await mkdtemp(`${INSTALLED}-partial-`);
  try {
    const fetching = [
      '--batch-mode',
      'org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy',
      `-Dartifact=org.keycloak:keycloak-quarkus-dist:${VERSION}:tar.gz`,
      `-DoutputDirectory=${cwd}`,
    ];
    await runProgram('mvn', fetching, { cwd });
    await runProgram('tar', ['-xzf', `keycloak-quarkus-dist-${VERSION}.tar.gz`], { cwd });
    const home = join(cwd, `keycloak-${VERSION}`);
    await runProgram('java', [...javaArguments(home), 'build', ...BUILD_OPTIONS], { cwd });
    await (await launch(home)).kill('SIGTERM');
    if (!existsSync(INSTALLED)) await rename(home, INSTALLED);
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}

/** `realm` is in the form of Keycloak's own export. Its issuer is `ADDRESS/realms/NAME`. */
export async function startKeycloak(realm: { realm: string }): Promise<LocalServer> {
  await installKeycloak();
  const home = await scratchFolder('keycloak');
  const imports = join(home, 'data', 'import');
  await cp(join(INSTALLED, 'data', 'h2'), join(home, 'data', 'h2'), { recursive: true });
  for (const name of ['conf', 'lib', 'providers', 'themes']) {
    await symlink(join(INSTALLED, name), join(home, name));
  }
  await mkdir(imports);
  await writeFile(join(imports, `${realm.realm}-realm.json`), JSON.stringify(realm));
  return launch(home);
}
