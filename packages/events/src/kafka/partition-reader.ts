import { BatchQueue, chunks, pause, type Platform } from '@catraca/platform';
import type { Consumer, EachBatchPayload, KafkaMessage } from 'kafkajs';
import { Unsendable } from '../bus.js';
import type { Message } from '../cloud-event.js';
import type { Inbox } from '../inbox/inbox.js';
import { Marks } from '../inbox/marks.js';
import type { DeadLetter } from '../tables.js';
import type { KafkaConnection } from './connection.js';
import { readProgress, renewGeneration, storePositions, type Position } from './positions.js';
import { deadLetterTopic } from './topics.js';

const MESSAGES_PER_RUN = 250;
const MESSAGES_PER_TRANSACTION = 1000;
const RETRY_MS = 1000;
export const HEARTBEAT_MS = 1000;

/** `sought`: nothing was stored, because one of the batch's partitions had to go back. */
type Outcome = 'stored' | 'sought' | 'failed';

/** Consecutive messages of one partition. */
interface Run {
  payload: EachBatchPayload;
  messages: KafkaMessage[];
  start: Position;
  end: Position;
  settle: (outcome: Outcome) => void;
}

/**
 * Feeds a consumer's partitions to its inbox. Those that were fetched together share a transaction,
 * since they tend to change the same totals. Offsets are stored with the data before Kafka is told, so
 * a database that is behind Kafka has been restored from a backup, and the consumer seeks back.
 */
export class PartitionReader {
  private readonly runs = new BatchQueue<Run>({
    capacity: () => MESSAGES_PER_TRANSACTION,
    sizeOf: (run) => run.messages.length,
    work: (runs) => this.store(runs),
  });

  constructor(
    private readonly platform: Platform,
    private readonly kafka: KafkaConnection,
    private readonly consumer: Consumer,
    private readonly inbox: Inbox,
  ) {}

  /** Waits out any outage, keeping its place in the group meanwhile. */
  async read(payload: EachBatchPayload): Promise<void> {
    const { topic, partition, fetchedOffset } = payload.batch as EachBatchPayload['batch'] & {
      fetchedOffset: string;
    };
    let start = { topic, partition, nextOffset: Number(fetchedOffset) };
    for (const messages of chunks(payload.batch.messages, MESSAGES_PER_RUN)) {
      const end = { topic, partition, nextOffset: Number(messages.at(-1)?.offset) + 1 };
      while (start !== end) {
        if (!payload.isRunning() || payload.isStale()) return;
        const outcome = await new Promise<Outcome>((settle) =>
          this.runs.add({ payload, messages, start, end, settle }),
        );
        if (outcome === 'stored') start = end;
        if (outcome === 'failed') await pause(RETRY_MS);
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

  /** To the oldest message that is left, if those before it are gone. */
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
    this.platform.log.warn(
      { consumer, topic, partition, resumeAt, pastRetention: resumeAt - nextOffset },
      'the database is behind Kafka; reading again',
    );
  }

  private async store(runs: Run[]): Promise<void> {
    // A batch full of dead letters can outlast the session. `read` meets any error again.
    const beat = (): void => void runs[0]?.payload.heartbeat().catch(() => undefined);
    const beating = setInterval(beat, HEARTBEAT_MS);
    try {
      const generation = await this.seekBackIfBehind(runs.map((run) => run.start));
      if (generation) await this.deliver(runs, generation);
      for (const run of runs) run.settle(generation ? 'stored' : 'sought');
    } catch (err) {
      this.platform.log.warn({ err, consumer: this.inbox.consumer }, 'consumer is waiting');
      for (const run of runs) run.settle('failed');
    } finally {
      clearInterval(beating);
    }
  }

  private async deliver(runs: Run[], generation: string): Promise<void> {
    const ends = runs.map((run) => run.end);
    await this.inbox.receive(
      runs.flatMap((run) => this.messagesOf(run)),
      {
        marks: new Marks(
          this.platform.cache,
          `${this.kafka.prefix}${this.inbox.consumer}:${generation}`,
        ),
        forward: (letters) => this.forward(letters),
        checkpoint: (session) => storePositions(session, ends),
      },
    );
    for (const { payload, end } of runs) payload.resolveOffset(String(end.nextOffset - 1));
    // kafkajs would commit them once for each partition. It still does, and reports why, if this fails.
    const { payload } = runs[0] as Run;
    await payload.commitOffsetsIfNecessary(payload.uncommittedOffsets()).catch(() => undefined);
  }

  private messagesOf({ start, messages }: Run): Message[] {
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
