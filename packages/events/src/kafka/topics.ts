import { SERVICE_NAMES, type ServiceName } from '@catraca/platform';
import type { Admin } from 'kafkajs';
import { CATALOG, TOPICS } from '../catalog.js';

export const TOPIC_RETENTION_MS = 7 * 86_400_000;
const PARTITIONS = 6;
const BROKER_DEFAULT = -1;
const FOR_EVER = -1;

/** Tokens never expire, so a service that starts late must still learn of every revocation. */
const retentionMs = (topic: string): number =>
  topic === CATALOG.TokenRevoked.topic ? FOR_EVER : TOPIC_RETENTION_MS;

export function deadLetterTopic(consumer: ServiceName): string {
  return `${consumer}.dead-letters`;
}

/** Topics that exist are left as their operator made them. */
export async function createMissingTopics(admin: Admin, prefix: string): Promise<void> {
  await admin.connect();
  const existing = await admin.listTopics();
  const topics = [
    ...TOPICS.map((name) => ({ name, numPartitions: PARTITIONS })),
    ...SERVICE_NAMES.map((service) => ({ name: deadLetterTopic(service), numPartitions: 1 })),
  ]
    .map(({ name, numPartitions }) => ({
      topic: prefix + name,
      numPartitions,
      replicationFactor: BROKER_DEFAULT,
      configEntries: [{ name: 'retention.ms', value: String(retentionMs(name)) }],
    }))
    .filter(({ topic }) => !existing.includes(topic));
  if (topics.length > 0) await admin.createTopics({ topics });
}
