import { createHash, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { JAVA_OPTIONS } from './java.js';
import { scramUsers, secureProperties, type SecureListener } from './kafka-security.js';
import { CACHE, runProgram } from './programs.js';
import { freePort, LocalServer, scratchFolder } from './server-process.js';

const POM = fileURLToPath(new URL('../kafka.pom.xml', import.meta.url));

/** Of the log, only warnings and the ready line remain. */
const BROKER_FLAGS = [
  ...JAVA_OPTIONS,
  '-Dorg.slf4j.simpleLogger.defaultLogLevel=warn',
  '-Dorg.slf4j.simpleLogger.log.kafka.server.KafkaRaftServer=info',
];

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
    ...BROKER_FLAGS,
    '-cp',
    join(await fetchKafka(), '*'),
    'kafka.tools.StorageTool',
    'random-uuid',
  ]);
}

export interface KafkaOptions {
  /** Where it listens. A free port by default. */
  address?: string;
  /** Where it sends its clients, which may be a proxy in front of it. */
  advertised?: string;
  secure?: SecureListener;
}

/** What the nodes of one cluster agree on. */
interface Quorum {
  clusterId: string;
  controllers: string[];
}

const freeAddress = async (): Promise<string> => `127.0.0.1:${await freePort()}`;

async function newQuorum(size: number): Promise<Quorum> {
  return {
    clusterId: randomBytes(16).toString('base64url'),
    controllers: await Promise.all(Array.from({ length: size }, freeAddress)),
  };
}

/** One Apache Kafka node in KRaft mode, as both broker and controller. */
export async function startKafka(options: KafkaOptions = {}): Promise<LocalServer> {
  return startNode(await newQuorum(1), 0, options);
}

/** A node for each of `nodes`, three by default. Each holds a copy of every topic. */
export async function startKafkaCluster(
  nodes: KafkaOptions[] = [{}, {}, {}],
): Promise<LocalServer[]> {
  const quorum = await newQuorum(nodes.length);
  return Promise.all(nodes.map((options, id) => startNode(quorum, id, options)));
}

async function startNode(
  { clusterId, controllers }: Quorum,
  id: number,
  { address, advertised, secure }: KafkaOptions,
): Promise<LocalServer> {
  const classPath = join(await fetchKafka(), '*');
  const broker = address ?? (await freeAddress());
  const folder = await scratchFolder('kafka');
  // Brokers reach each other directly, even if their clients go through a proxy.
  const peers = advertised && controllers.length > 1 ? await freeAddress() : undefined;
  const listeners = [
    `PLAINTEXT://${broker}`,
    `CONTROLLER://${controllers[id]}`,
    ...(peers ? [`PEERS://${peers}`] : []),
    ...(secure ? [`SASL_SSL://${secure.address}`] : []),
  ].join();
  const properties = join(folder, 'server.properties');
  await writeFile(
    properties,
    [
      'process.roles=broker,controller',
      `node.id=${id}`,
      `controller.quorum.voters=${controllers.map((it, index) => `${index}@${it}`).join()}`,
      'controller.listener.names=CONTROLLER',
      `listeners=${listeners}`,
      `advertised.listeners=${listeners.replace(broker, advertised ?? broker)}`,
      'listener.security.protocol.map=CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT,PEERS:PLAINTEXT,SASL_SSL:SASL_SSL',
      ...(peers ? ['inter.broker.listener.name=PEERS'] : []),
      ...(secure ? secureProperties(secure) : []),
      `log.dirs=${join(folder, 'data')}`,
      `default.replication.factor=${controllers.length}`,
      `offsets.topic.replication.factor=${controllers.length}`,
      'offsets.topic.num.partitions=1',
      'transaction.state.log.replication.factor=1',
      'transaction.state.log.min.isr=1',
      'group.initial.rebalance.delay.ms=0',
      // After a kill, the broker cannot register again until its old session has expired.
      'broker.session.timeout.ms=4000',
      'broker.heartbeat.interval.ms=500',
      'log.cleaner.dedupe.buffer.size=4194304',
      'num.network.threads=1',
      'num.io.threads=2',
    ].join('\n'),
  );

  const java = [...BROKER_FLAGS, '-cp', classPath];
  await runProgram('java', [
    ...java,
    'kafka.tools.StorageTool',
    'format',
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
