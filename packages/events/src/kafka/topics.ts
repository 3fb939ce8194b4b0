import { SERVICE_NAMES, type KafkaSettings, type ServiceName } from '@catraca/platform';
import type { Admin } from 'kafkajs';
import { CATALOG, TOPICS } from '../catalog.js';

export const TOPIC_RETENTION_MS = 7 * 86_400_000;
const BROKER_DEFAULT = -1;
const FOR_EVER = -1;

/** Tokens never expire, so a service that starts late must still learn of every revocation. */
const retentionMs = (topic: string): number =>
  topic === CATALOG.TokenRevoked.topic ? FOR_EVER : TOPIC_RETENTION_MS;

export function deadLetterTopic(consumer: ServiceName): string {
  return `${consumer}.dead-letters`;
}

/** Topics that exist are left as their operator made them. */
export async function createMissingTopics(
  admin: Admin,
  prefix: string,
  { partitions, replication = BROKER_DEFAULT }: KafkaSettings,
): Promise<void> {
  await admin.connect();
  const existing = await admin.listTopics();
  const topics = [
    ...TOPICS.map((name) => ({ name, numPartitions: partitions })),
    ...SERVICE_NAMES.map((service) => ({ name: deadLetterTopic(service), numPartitions: 1 })),
  ]
    .map(({ name, numPartitions }) => ({
      topic: prefix + name,
      numPartitions,
      replicationFactor: replication,
      configEntries: [{ name: 'retention.ms', value: String(retentionMs(name)) }],
    }))
    .filter(({ topic }) => !existing.includes(topic));
  if (topics.length === 0) return;
  // kafkajs's own message is only "Topic creation errors".
  await admin.createTopics({ topics }).catch((error: Error & { errors?: Error[] }) => {
    throw new Error(`Cannot create the topics: ${(error.errors?.[0] ?? error).message}`);
  });
}
