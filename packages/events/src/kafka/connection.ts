import { clock, type KafkaSettings, type Platform } from '@catraca/platform';
import { Partitioners, type Admin, type Kafka, type Producer, type TopicMessages } from 'kafkajs';
import { Unsendable } from '../bus.js';
import { BrokerSockets, createClient, SILENT_BROKER_MS } from './client.js';
import { ClusterWatch } from './cluster-watch.js';

/** Shorter than the sockets' timeout, so that the broker's own error arrives first. */
const REPLICATION_TIMEOUT_MS = SILENT_BROKER_MS - 5000;
const REFUSED_FOR_GOOD = ['MESSAGE_TOO_LARGE', 'RECORD_LIST_TOO_LARGE', 'INVALID_RECORD'];

function isRefusedForGood(error: unknown): boolean {
  const { type = '', cause } = error as { type?: string; cause?: unknown };
  return REFUSED_FOR_GOOD.includes(type) || (cause !== undefined && isRefusedForGood(cause));
}

/** The process's link to Kafka. It connects in the background, so a service starts while Kafka is away. */
export class KafkaConnection {
  readonly prefix: string;
  readonly cluster: ClusterWatch;
  readonly client: Kafka;
  readonly admin: Admin;
  private readonly producer: Producer;

  constructor(
    settings: KafkaSettings,
    readonly platform: Platform,
  ) {
    const sockets = new BrokerSockets();
    this.prefix = platform.settings.topicPrefix;
    this.cluster = new ClusterWatch(settings, platform, sockets);
    this.client = createClient(settings, platform.log, {
      brokers: () => this.cluster.brokers,
      socketFactory: sockets.factory,
    });
    this.cluster.loop.start();
    this.admin = this.client.admin();
    // Not idempotent: kafkajs reuses sequence numbers after a failure, which can drop a batch.
    this.producer = this.client.producer({
      createPartitioner: Partitioners.DefaultPartitioner,
      allowAutoTopicCreation: false,
      // Its own retry skips brokers that have answered, and so drops partitions that moved to them.
      retry: { retries: 0 },
    });
  }

  async send(batches: TopicMessages[]): Promise<void> {
    // Kafka refuses a message that is dated far ahead, and deletes one that is dated far back.
    const timestamp = String(clock.now());
    const topicMessages = batches.map(({ topic, messages }) => ({
      topic: this.prefix + topic,
      messages: messages.map((message) => ({ timestamp, ...message })),
    }));
    try {
      await this.cluster.ready();
      await this.producer.connect();
      await this.producer.sendBatch({ acks: -1, timeout: REPLICATION_TIMEOUT_MS, topicMessages });
    } catch (error) {
      if (isRefusedForGood(error)) throw new Unsendable((error as Error).message);
      this.cluster.requestSurvey();
      throw error;
    }
  }

  async close(): Promise<void> {
    const { producer, admin, cluster } = this;
    await Promise.allSettled([producer.disconnect(), admin.disconnect(), cluster.close()]);
  }
}
