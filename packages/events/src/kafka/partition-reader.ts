import { chunks, pause, type Platform } from '@catraca/platform';
import type { Consumer, EachBatchPayload, KafkaMessage } from 'kafkajs';
import { Unsendable } from '../bus.js';
import type { Inbox } from '../inbox/inbox.js';
import { Marks } from '../inbox/marks.js';
import type { DeadLetter } from '../tables.js';
import type { KafkaConnection } from './connection.js';
import { readPosition, renewGeneration, storeOffset, type Partition } from './positions.js';
import { deadLetterTopic } from './topics.js';

const MESSAGES_PER_TRANSACTION = 250;
const RETRY_MS = 1000;

/**
 * Feeds a consumer's partitions to its inbox. Offsets are stored with the data before Kafka is told, so
 * a database that is behind Kafka has been restored from a backup, and the consumer seeks back.
 */
export class PartitionReader {
  constructor(
    private readonly platform: Platform,
    private readonly kafka: KafkaConnection,
    private readonly consumer: Consumer,
    private readonly inbox: Inbox,
  ) {}

  /** Waits out any outage, keeping its place in the group meanwhile. */
  async read(payload: EachBatchPayload): Promise<void> {
    const { batch } = payload;
    let from = Number((batch as unknown as { fetchedOffset: string }).fetchedOffset);
    for (const messages of chunks(batch.messages, MESSAGES_PER_TRANSACTION)) {
      const last = Number(messages.at(-1)?.offset);
      while (from <= last) {
        if (!payload.isRunning() || payload.isStale()) return;
        try {
          const generation = await this.seekBackIfBehind(batch, from);
          if (!generation) return;
          await this.deliver(batch, messages, generation, last + 1);
          payload.resolveOffset(String(last));
          from = last + 1;
        } catch (err) {
          this.platform.log.warn({ err, consumer: this.inbox.consumer }, 'consumer is waiting');
          await pause(RETRY_MS);
        }
        await payload.heartbeat();
      }
    }
  }

  /** Returns the generation to go on with from `offset`, or undefined after seeking back. */
  async seekBackIfBehind(at: Partition, offset: number): Promise<string | undefined> {
    const { database, consumer } = this.inbox;
    const stored = await readPosition(database, at);
    if (stored.nextOffset >= offset) return stored.generation;

    const { topic, partition } = at;
    const bounds = await this.kafka.admin.fetchTopicOffsets(topic);
    const oldest = Number(bounds.find((it) => it.partition === partition)?.low ?? 0);
    const resumeAt = Math.max(stored.nextOffset, oldest);
    await database.transaction(async (session) => {
      await renewGeneration(session);
      await storeOffset(session, at, resumeAt);
    });
    this.consumer.seek({ topic, partition, offset: String(resumeAt) });
    this.platform.log.warn(
      { consumer, topic, partition, resumeAt, pastRetention: resumeAt - stored.nextOffset },
      'the database is behind Kafka; reading again',
    );
    return undefined;
  }

  private async deliver(
    at: Partition,
    messages: KafkaMessage[],
    generation: string,
    nextOffset: number,
  ): Promise<void> {
    const { prefix } = this.kafka;
    const topic = at.topic.slice(prefix.length);
    await this.inbox.receive(
      messages.map(({ key, value }) => ({
        topic,
        key: key?.toString() ?? '',
        payload: value?.toString() ?? '',
      })),
      {
        marks: new Marks(this.platform.cache, `${prefix}${this.inbox.consumer}:${generation}`),
        forward: (letters) => this.forward(at, letters),
        checkpoint: (session) => storeOffset(session, at, nextOffset),
      },
    );
  }

  /** One at a time, because several together could pass the topic's size limit. */
  private async forward(from: Partition, letters: DeadLetter[]): Promise<void> {
    const topic = deadLetterTopic(this.inbox.consumer);
    for (const { id, key, payload, cause } of letters) {
      const headers = { 'dead-letter-id': id, 'source-topic': from.topic, cause };
      await this.kafka
        .send([{ topic, messages: [{ key, value: payload, headers }] }])
        .catch((error: unknown) => {
          // The database still gets it, and replays are made from there.
          if (!(error instanceof Unsendable)) throw error;
        });
    }
  }
}
