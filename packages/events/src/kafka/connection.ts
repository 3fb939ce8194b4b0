import { clock, type KafkaSettings, type Logger } from '@catraca/platform';
import {
  Kafka,
  logLevel,
  Partitioners,
  type Admin,
  type Producer,
  type SASLOptions,
  type TopicMessages,
} from 'kafkajs';
import { Unsendable } from '../bus.js';
import { impatientSockets, SILENT_BROKER_MS } from './sockets.js';
import { createMissingTopics } from './topics.js';

/** The broker must answer before it would be taken for silent. */
const REPLICATION_TIMEOUT_MS = SILENT_BROKER_MS - 5000;
const REFUSED_FOR_GOOD = ['MESSAGE_TOO_LARGE', 'RECORD_LIST_TOO_LARGE', 'INVALID_RECORD'];

function isRefusedForGood(error: unknown): boolean {
  const { type = '', cause } = error as { type?: string; cause?: unknown };
  return REFUSED_FOR_GOOD.includes(type) || (cause !== undefined && isRefusedForGood(cause));
}

/** The process's link to Kafka. It connects on first use, so a service starts while Kafka is away. */
export class KafkaConnection {
  readonly client: Kafka;
  readonly admin: Admin;
  private readonly producer: Producer;
  private connecting: Promise<void> | undefined;

  constructor(
    private readonly settings: KafkaSettings,
    readonly prefix: string,
    log: Logger,
  ) {
    this.client = new Kafka({
      clientId: 'catraca',
      brokers: settings.brokers,
      ssl: settings.tls,
      sasl: settings.sasl as SASLOptions | undefined,
      connectionTimeout: 5000,
      socketFactory: impatientSockets(SILENT_BROKER_MS),
      // Few retries here: the relay and the consumers try again for ever, and can be stopped.
      retry: { retries: 3, initialRetryTime: 100, maxRetryTime: 1000 },
      // kafkajs reports routine retries as errors. What lasts is logged by whoever it stops.
      logLevel: logLevel.WARN,
      logCreator: () => (entry) => log.debug({ cause: entry.log.error }, entry.log.message),
    });
    this.admin = this.client.admin();
    // Not idempotent: kafkajs reuses sequence numbers after a failure, which can drop a batch.
    this.producer = this.client.producer({
      createPartitioner: Partitioners.DefaultPartitioner,
      allowAutoTopicCreation: false,
      // Its own retry skips brokers that have answered, and so drops partitions that moved to them.
      retry: { retries: 0 },
    });
  }

  createTopics(): Promise<void> {
    return createMissingTopics(this.admin, this.prefix, this.settings);
  }

  async send(batches: TopicMessages[]): Promise<void> {
    // Kafka refuses a message that is dated far ahead, and deletes one that is dated far back.
    const timestamp = String(clock.now());
    const topicMessages = batches.map(({ topic, messages }) => ({
      topic: this.prefix + topic,
      messages: messages.map((message) => ({ timestamp, ...message })),
    }));
    try {
      await (this.connecting ??= this.createTopics().then(() => this.producer.connect()));
      await this.producer.sendBatch({ acks: -1, timeout: REPLICATION_TIMEOUT_MS, topicMessages });
    } catch (error) {
      if (isRefusedForGood(error)) throw new Unsendable((error as Error).message);
      this.connecting = undefined;
      throw error;
    }
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.producer.disconnect(), this.admin.disconnect()]);
  }
}
