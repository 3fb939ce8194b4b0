import { BatchQueue, chunks, pause } from '@catraca/platform';
import type { Batch, Consumer, EachBatchPayload, KafkaMessage } from 'kafkajs';
import { Unsendable } from '../bus.js';
import type { Message } from '../cloud-event.js';
import type { Inbox } from '../inbox/inbox.js';
import { AppliedCache } from '../inbox/applied-cache.js';
import type { DeadLetter } from '../tables.js';
import type { KafkaConnection } from './connection.js';
import { readProgress, renewGeneration, storePositions, type Position } from './positions.js';
import { deadLetterTopic } from './topics.js';

const MESSAGES_PER_CHUNK = 250;
const MESSAGES_PER_TRANSACTION = 1000;
const RETRY_MS = 1000;
export const HEARTBEAT_MS = 1000;

/** Consecutive messages of one partition. */
interface Chunk {
  payload: EachBatchPayload;
  messages: KafkaMessage[];
  start: Position;
  end: Position;
}

/**
 * Feeds a consumer's partitions to its inbox. Those that were fetched together share a transaction,
 * since they tend to change the same totals. Offsets are stored with the data before Kafka is told, so
 * a database that is behind Kafka has been restored from a backup, and the consumer seeks back.
 */
export class PartitionReader {
  private readonly queue = new BatchQueue<Chunk, boolean>({
    capacity: MESSAGES_PER_TRANSACTION,
    sizeOf: (chunk) => chunk.messages.length,
    work: (batch) => this.store(batch),
  });
  private reading = 0;

  constructor(
    private readonly kafka: KafkaConnection,
    private readonly consumer: Consumer,
    private readonly inbox: Inbox,
  ) {}

  get isIdle(): boolean {
    return this.reading === 0;
  }

  read(payload: EachBatchPayload): Promise<void> {
    this.reading += 1;
    return this.readChunks(payload).finally(() => (this.reading -= 1));
  }

  /** Waits out any outage, keeping its place in the group meanwhile. */
  private async readChunks(payload: EachBatchPayload): Promise<void> {
    const { topic, partition, fetchedOffset } = payload.batch as Batch & { fetchedOffset: string };
    let start = { topic, partition, nextOffset: Number(fetchedOffset) };
    for (const messages of chunks(payload.batch.messages, MESSAGES_PER_CHUNK)) {
      const end = { topic, partition, nextOffset: Number(messages.at(-1)?.offset) + 1 };
      while (start !== end) {
        if (!payload.isRunning() || payload.isStale()) return;
        const storing = this.queue.add({ payload, messages, start, end });
        if (await storing.catch(() => pause(RETRY_MS))) start = end;
        await payload.heartbeat();
      }
    }
  }

  /** Returns the generation to go on with from these positions, or undefined after seeking back. */
  async seekBackIfBehind(positions: Position[]): Promise<string | undefined> {
    const { generation, nextOffsetIn } = await readProgress(this.inbox.database, positions);
    const behind = positions.filter((it) => nextOffsetIn(it) < it.nextOffset);
    for (const at of behind) await this.seekBack({ ...at, nextOffset: nextOffsetIn(at) });
    return behind.length === 0 ? generation : undefined;
  }

  /** Goes back to the position, or to the oldest message left if that one is gone. */
  async seekBack({ topic, partition, nextOffset }: Position): Promise<void> {
    const { database, consumer } = this.inbox;
    const bounds = await this.kafka.admin.fetchTopicOffsets(topic);
    const oldest = Number(bounds.find((it) => it.partition === partition)?.low ?? 0);
    const resumeAt = Math.max(nextOffset, oldest);
    await database.transaction(async (session) => {
      await renewGeneration(session);
      await storePositions(session, [{ topic, partition, nextOffset: resumeAt }]);
    });
    this.consumer.seek({ topic, partition, offset: String(resumeAt) });
    this.kafka.platform.log.warn(
      { consumer, topic, partition, resumeAt, pastRetention: resumeAt - nextOffset },
      'the database is behind Kafka; reading again',
    );
  }

  /** Tells each chunk whether it was stored. None is if a partition had to go back. */
  private async store(batch: Chunk[]): Promise<boolean[]> {
    // A batch full of dead letters can outlast the session. `read` gets any error from its own heartbeat.
    const beat = (): void => void batch[0]?.payload.heartbeat().catch(() => undefined);
    const beating = setInterval(beat, HEARTBEAT_MS);
    try {
      const generation = await this.seekBackIfBehind(batch.map((chunk) => chunk.start));
      if (generation) await this.deliver(batch, generation);
      return batch.map(() => generation !== undefined);
    } catch (err) {
      this.kafka.platform.log.warn({ err, consumer: this.inbox.consumer }, 'consumer is waiting');
      throw err;
    } finally {
      clearInterval(beating);
    }
  }

  private async deliver(batch: Chunk[], generation: string): Promise<void> {
    const ends = batch.map((chunk) => chunk.end);
    const messages = batch.flatMap((chunk) => this.messagesOf(chunk));
    const cachePrefix = `${this.kafka.prefix}${this.inbox.consumer}:${generation}`;
    await this.inbox.receive(messages, {
      cache: new AppliedCache(this.kafka.platform.cache, cachePrefix),
      forward: (letters) => this.forward(letters),
      checkpoint: (session) => storePositions(session, ends),
    });
    for (const { payload, end } of batch) payload.resolveOffset(String(end.nextOffset - 1));
    // One commit for all partitions. If it fails, kafkajs commits each by itself and reports the error.
    const { payload } = batch[0] as Chunk;
    await payload.commitOffsetsIfNecessary(payload.uncommittedOffsets()).catch(() => undefined);
  }

  private messagesOf({ start, messages }: Chunk): Message[] {
    const topic = start.topic.slice(this.kafka.prefix.length);
    return messages.map(({ key, value }) => ({
      topic,
      key: key?.toString() ?? '',
      payload: value?.toString() ?? '',
    }));
  }

  /** One at a time, because several together could pass the topic's size limit. */
  private async forward(letters: DeadLetter[]): Promise<void> {
    const destination = deadLetterTopic(this.inbox.consumer);
    for (const { id, topic, key, payload, cause } of letters) {
      const headers = { 'dead-letter-id': id, 'source-topic': this.kafka.prefix + topic, cause };
      await this.kafka
        .send([{ topic: destination, messages: [{ key, value: payload, headers }] }])
        .catch((error: unknown) => {
          // The database still gets it, and replays are made from there.
          if (!(error instanceof Unsendable)) throw error;
        });
    }
  }
}
