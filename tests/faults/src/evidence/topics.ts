import { randomUUID } from 'node:crypto';
import type { Kafka } from 'kafkajs';
import { now, pause } from '../clock.js';
import type { TopicEvent } from '../history.js';

const TOPICS = ['attendance.events', 'sync.events'];
const READ_TIMEOUT_MS = 60_000;

/** Every message, repeats included, as an outside consumer would get them. */
export async function readTopics(kafka: Kafka): Promise<TopicEvent[]> {
  const admin = kafka.admin();
  const consumer = kafka.consumer({ groupId: randomUUID(), maxWaitTimeInMs: 100 });
  const events: TopicEvent[] = [];
  try {
    const partitions = await Promise.all(TOPICS.map((topic) => admin.fetchTopicOffsets(topic)));
    const total = partitions.flat().reduce((sum, { high }) => sum + Number(high), 0);
    await consumer.subscribe({ topics: TOPICS, fromBeginning: true });
    await consumer.run({
      eachBatch: ({ batch }) => {
        events.push(...batch.messages.map(({ value }) => JSON.parse(String(value)) as TopicEvent));
        return Promise.resolve();
      },
    });
    const deadline = now() + READ_TIMEOUT_MS;
    while (events.length < total) {
      if (now() > deadline) throw new Error(`Read only ${events.length} of ${total} messages.`);
      await pause(100);
    }
    return events;
  } finally {
    await Promise.all([admin.disconnect(), consumer.disconnect()]);
  }
}
