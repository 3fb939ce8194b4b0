import { once } from 'node:events';
import { Loop, type Platform } from '@catraca/platform';
import type { Inbox } from '../inbox/inbox.js';
import type { EventMetrics } from '../metrics.js';
import type { KafkaConnection } from './connection.js';
import { Landmarks } from './landmarks.js';
import { HEARTBEAT_MS, PartitionReader } from './partition-reader.js';
import { renewGeneration } from './positions.js';
import { repeatLostEvents } from './repeat-lost-events.js';

/** How long a killed replica keeps its partitions. */
const SESSION_TIMEOUT_MS = 10_000;
const PARTITIONS_AT_ONCE = 32;
const OFFSET_CHECK_INTERVAL_MS = 5000;
/** A topic can be deleted and made anew too quickly for anyone to miss it. */
const LOSS_CHECK_INTERVAL_MS = 15_000;

/** Keeps a service in its consumer group: kafkajs's consumer is made anew whenever it crashes. */
export class KafkaConsumer {
  private readonly groupId: string;
  private readonly topics: string[];
  private readonly membership: Loop;
  private readonly offsetCheck: Loop;
  private readonly lossCheck: Loop;
  private readonly landmarks: Landmarks;
  private member: { reader: PartitionReader; partitions: Record<string, number[]> } | undefined;

  constructor(
    private readonly platform: Platform,
    private readonly kafka: KafkaConnection,
    private readonly inbox: Inbox,
    private readonly metrics: EventMetrics,
  ) {
    const { log } = platform;
    this.groupId = `${kafka.prefix}catraca-${inbox.consumer}`;
    this.topics = inbox.topics.map((topic) => kafka.prefix + topic);
    this.landmarks = new Landmarks(kafka.admin);
    this.membership = new Loop({
      name: `${inbox.consumer}:consumer`,
      log,
      intervalMs: 0,
      step: (stopping) => this.consumeUntil(stopping).finally(() => kafka.cluster.doubt()),
    });
    this.offsetCheck = new Loop({
      name: `${inbox.consumer}:offset-check`,
      log,
      intervalMs: OFFSET_CHECK_INTERVAL_MS,
      step: () => this.checkOffsets(),
    });
    this.lossCheck = new Loop({
      name: `${inbox.consumer}:loss-check`,
      log,
      intervalMs: LOSS_CHECK_INTERVAL_MS,
      step: async () => this.member && repeatLostEvents(inbox.database, kafka),
    });
  }

  start(): void {
    this.membership.start();
    this.offsetCheck.start();
    this.lossCheck.start();
  }

  async stop(): Promise<void> {
    await Promise.all([this.membership.stop(), this.offsetCheck.stop(), this.lossCheck.stop()]);
  }

  private async consumeUntil(stopping: AbortSignal): Promise<void> {
    const { cluster, admin } = this.kafka;
    await cluster.ready();
    const { topicsLost } = cluster;
    await admin.connect();
    // Offsets do not show a restore if the group was reset too, so no mark outlives a start.
    await this.inbox.database.transaction(renewGeneration);
    const consumer = this.kafka.client.consumer({
      groupId: this.groupId,
      sessionTimeout: SESSION_TIMEOUT_MS,
      // A join may take this long, and must be answered before the broker is taken for silent.
      rebalanceTimeout: SESSION_TIMEOUT_MS,
      heartbeatInterval: HEARTBEAT_MS,
      maxWaitTimeInMs: 500,
      allowAutoTopicCreation: false,
      retry: { retries: 5, restartOnFailure: () => Promise.resolve(false) },
    });
    const reader = new PartitionReader(this.platform, this.kafka, consumer, this.inbox);
    consumer.on(consumer.events.GROUP_JOIN, ({ payload }) => {
      this.member = { reader, partitions: payload.memberAssignment };
      this.offsetCheck.wake();
      this.lossCheck.wake();
    });
    const crashed = new AbortController();
    consumer.on(consumer.events.CRASH, ({ payload }) => crashed.abort(payload.error));

    try {
      await consumer.connect();
      await consumer.subscribe({ topics: this.topics, fromBeginning: true });
      await consumer.run({
        partitionsConsumedConcurrently: PARTITIONS_AT_ONCE,
        eachBatchAutoResolve: false,
        eachBatch: (it) => reader.read(it),
      });
      const ended = AbortSignal.any([stopping, crashed.signal, topicsLost]);
      if (!ended.aborted) await once(ended, 'abort');
      crashed.signal.throwIfAborted();
    } finally {
      this.member = undefined;
      await consumer.disconnect();
    }
  }

  /** Measures the lag, and notices a restored database or a replaced topic even when no message arrives. */
  private async checkOffsets(): Promise<void> {
    const { member, groupId, topics } = this;
    this.metrics.connected.set({ consumer: this.inbox.consumer }, member ? 1 : 0);
    if (!member) return;
    const { admin, cluster } = this.kafka;
    for (const topic of topics) {
      await this.landmarks.check(topic, async (wholeAt) => {
        cluster.reportLoss(topic, wholeAt);
        // Its old offsets would pass over the new topic's first events.
        for (const partition of member.partitions[topic] ?? []) {
          await member.reader.seekBack({ topic, partition, nextOffset: 0 });
        }
      });
    }
    for (const { topic, partitions } of await admin.fetchOffsets({ groupId, topics })) {
      let lag = 0;
      for (const { partition, low, high } of await admin.fetchTopicOffsets(topic)) {
        const committed = Number(partitions.find((it) => it.partition === partition)?.offset ?? -1);
        lag += Math.max(0, Number(high) - Math.max(committed, Number(low)));
        if (committed > 0 && member.partitions[topic]?.includes(partition)) {
          await member.reader.seekBackIfBehind([{ topic, partition, nextOffset: committed }]);
        }
      }
      this.metrics.lag.set({ consumer: this.inbox.consumer, topic }, lag);
    }
  }
}
