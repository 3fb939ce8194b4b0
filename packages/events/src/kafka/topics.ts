import { DAY_MS, SERVICE_NAMES, type KafkaSettings, type ServiceName } from '@catraca/platform';
import kafkajs, { type Admin, type ITopicMetadata } from 'kafkajs';
import { CATALOG, TOPICS } from '../catalog.js';

export const TOPIC_RETENTION_MS = 7 * DAY_MS;
const BROKER_DEFAULT = -1;
const FOR_EVER = -1;
const MIN_IN_SYNC = 'min.insync.replicas';
/** The `configSource` of a setting that was made on the topic itself. */
const SET_ON_TOPIC = 1;

/** Tokens never expire, so a service that starts late must still learn of every revocation. */
const retentionMs = (topic: string): number =>
  topic === CATALOG.TokenRevoked.topic ? FOR_EVER : TOPIC_RETENTION_MS;

export function deadLetterTopic(consumer: ServiceName): string {
  return `${consumer}.dead-letters`;
}

/** Without the prefix. */
export const ALL_TOPICS: string[] = [...TOPICS, ...SERVICE_NAMES.map(deadLetterTopic)];

/** With Kafka's default of 1, a leader that is left alone acknowledges what only it holds. */
function majorityOf(replicas: number): { name: string; value: string } {
  return { name: MIN_IN_SYNC, value: String(Math.floor(replicas / 2) + 1) };
}

export async function createTopics(
  admin: Admin,
  names: string[],
  prefix: string,
  { partitions, replication }: KafkaSettings,
): Promise<void> {
  if (names.length === 0) return;
  const topics = names.map((name) => ({
    topic: prefix + name,
    numPartitions: TOPICS.includes(name) ? partitions : 1,
    replicationFactor: replication ?? BROKER_DEFAULT,
    configEntries: [
      { name: 'retention.ms', value: String(retentionMs(name)) },
      ...(replication ? [majorityOf(replication)] : []),
    ],
  }));
  // kafkajs's own message is only "Topic creation errors".
  await admin.createTopics({ topics }).catch((error: Error & { errors?: Error[] }) => {
    throw new Error(`Cannot create the topics: ${(error.errors?.[0] ?? error).message}`);
  });
}

/** For replicated topics on which neither the operator nor the brokers' default asks for more than 1. */
export async function requireMajority(admin: Admin, topics: ITopicMetadata[]): Promise<void> {
  for (const { name, partitions } of topics) {
    const replicas = Math.min(...partitions.map((it) => it.replicas.length));
    if (replicas === 1) continue;
    const topic = { type: kafkajs.ConfigResourceTypes.TOPIC, name };
    const { resources } = await admin.describeConfigs({
      resources: [topic],
      includeSynonyms: false,
    });
    const entries = resources[0]?.configEntries ?? [];
    const own = entries.filter(({ configSource }) => Number(configSource) === SET_ON_TOPIC);
    const present = entries.find(({ configName }) => configName === MIN_IN_SYNC);
    if (present?.configValue !== '1' || own.includes(present)) continue;
    // The request replaces all of a topic's settings.
    const kept = own.map((it) => ({ name: it.configName, value: it.configValue }));
    await admin.alterConfigs({
      validateOnly: false,
      resources: [{ ...topic, configEntries: [...kept, majorityOf(replicas)] }],
    });
  }
}
