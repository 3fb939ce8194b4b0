import { createHash, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scramUsers, secureProperties, type SecureListener } from './kafka-security.js';
import { CACHE, runProgram } from './programs.js';
import { freePort, LocalServer, scratchFolder } from './server-process.js';

const POM = fileURLToPath(new URL('../kafka.pom.xml', import.meta.url));

/** Returns the folder of the broker's jars, which Maven fetches the first time. */
async function fetchKafka(): Promise<string> {
  const pomHash = createHash('sha256')
    .update(await readFile(POM))
    .digest('hex');
  const jars = join(CACHE, `kafka-${pomHash.slice(0, 12)}`);
  if (existsSync(jars)) return jars;

  await mkdir(CACHE, { recursive: true });
  const staging = await mkdtemp(`${jars}-partial-`);
  try {
    await runProgram('mvn', [
      '--batch-mode',
      `--file=${POM}`,
      'org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies',
      `-DoutputDirectory=${staging}`,
    ]);
    if (!existsSync(jars)) await rename(staging, jars);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
  return jars;
}

/** Rejects if Maven cannot fetch the broker, or this Java is too old to run it. */
export async function checkKafka(): Promise<void> {
  await runProgram('java', [
    '-cp',
    join(await fetchKafka(), '*'),
    'kafka.tools.StorageTool',
    'random-uuid',
  ]);
}

/**
 * One Apache Kafka node in KRaft mode, as both broker and controller. It sends its clients to
 * `advertised`, which may be a proxy in front of it.
 */
export async function startKafka({
  advertised,
  secure,
}: { advertised?: string; secure?: SecureListener } = {}): Promise<LocalServer> {
  const classPath = join(await fetchKafka(), '*');
  const broker = `127.0.0.1:${await freePort()}`;
  const controller = `127.0.0.1:${await freePort()}`;
  const folder = await scratchFolder('kafka');
  const listeners = `PLAINTEXT://${broker},CONTROLLER://${controller}${secure ? `,SASL_SSL://${secure.address}` : ''}`;
  const properties = join(folder, 'server.properties');
  await writeFile(
    properties,
    [
      'process.roles=broker,controller',
      'node.id=1',
      `controller.quorum.bootstrap.servers=${controller}`,
      'controller.listener.names=CONTROLLER',
      `listeners=${listeners}`,
      `advertised.listeners=${listeners.replace(broker, advertised ?? broker)}`,
      'listener.security.protocol.map=CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT,SASL_SSL:SASL_SSL',
      ...(secure ? secureProperties(secure) : []),
      `log.dirs=${join(folder, 'data')}`,
      'offsets.topic.replication.factor=1',
      'offsets.topic.num.partitions=1',
      'transaction.state.log.replication.factor=1',
      'transaction.state.log.min.isr=1',
      'group.initial.rebalance.delay.ms=0',
      // After a kill, the broker cannot register again until its old session has expired.
      'broker.session.timeout.ms=4000',
      'broker.heartbeat.interval.ms=500',
    ].join('\n'),
  );

  const java = ['-Xmx512m', '-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-cp', classPath];
  const clusterId = randomBytes(16).toString('base64url');
  await runProgram('java', [
    ...java,
    'kafka.tools.StorageTool',
    'format',
    '--standalone',
    `--cluster-id=${clusterId}`,
    `--config=${properties}`,
    ...(secure ? scramUsers(secure) : []),
  ]);
  return LocalServer.launch({
    address: broker,
    folder,
    program: 'java',
    args: [...java, 'kafka.Kafka', properties],
    readyLine: /Kafka Server started/,
  });
}
