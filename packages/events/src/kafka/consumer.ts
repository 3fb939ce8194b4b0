import { once } from 'node:events';
import { clock, Loop } from '@catraca/platform';
import type { Inbox } from '../inbox/inbox.js';
import type { KafkaConnection } from './connection.js';
import { LossDetector } from './loss-detector.js';
import { HEARTBEAT_MS, PartitionReader } from './partition-reader.js';
import { renewGeneration } from './positions.js';
import { repeatLostEvents } from './repeat-lost-events.js';

/** How long a killed replica keeps its partitions. */
const SESSION_TIMEOUT_MS = 10_000;
/** Longer than a rebalance, during which nothing is fetched. */
const STALLED_AFTER_MS = SESSION_TIMEOUT_MS + 4000;
const PARTITIONS_AT_ONCE = 32;
const OFFSET_CHECK_INTERVAL_MS = 5000;
/** A topic can be deleted and made anew before any process sees that it is missing. */
const LOSS_CHECK_INTERVAL_MS = 15_000;

type Step = (stopping: AbortSignal) => Promise<void>;

/** This process's place in the group, until the next rebalance. */
interface Member {
  reader: PartitionReader;
  partitions: Record<string, number[]>;
  failed: AbortController;
  /** For each partition, the offset at which messages were last seen waiting, and since when. */
  waiting: Map<string, { offset: number; since: number }>;
}

/**
 * kafkajs can stop fetching a partition with no error, as when it reads from a former leader that is
 * behind. That shows as messages that stay waiting although the reader has nothing to do.
 */
function failIfStalled({ reader, waiting, failed }: Member, name: string, offset: number): void {
  if (!reader.isIdle) return;
  const seen = waiting.get(name);
  if (seen?.offset !== offset) waiting.set(name, { offset, since: clock.now() });
  else if (clock.now() - seen.since > STALLED_AFTER_MS) {
    failed.abort(new Error(`The partition ${name} has messages that are not being fetched`));
  }
}

/** Keeps a service in its consumer group: kafkajs's consumer is made anew if it crashes or stalls. */
export class KafkaConsumer {
  private readonly groupId: string;
  private readonly topics: string[];
  private readonly loops: Loop[];
  private readonly lossDetector: LossDetector;
  private member: Member | undefined;

  constructor(
    private readonly kafka: KafkaConnection,
    private readonly inbox: Inbox,
  ) {
    const { log } = kafka.platform;
    this.groupId = `${kafka.prefix}catraca-${inbox.consumer}`;
    this.topics = inbox.topics.map((topic) => kafka.prefix + topic);
    this.lossDetector = new LossDetector(kafka.admin);
    const loop = (name: string, intervalMs: number, step: Step): Loop =>
      new Loop({ name: `${inbox.consumer}:${name}`, log, intervalMs, step });
    const checkLosses: Step = async () => this.member && repeatLostEvents(inbox.database, kafka);
    this.loops = [
      loop('consumer', 0, (stopping) =>
        this.consumeUntil(stopping).finally(() => kafka.cluster.requestSurvey()),
      ),
      loop('offset-check', OFFSET_CHECK_INTERVAL_MS, () => this.checkOffsets()),
      loop('loss-check', LOSS_CHECK_INTERVAL_MS, checkLosses),
    ];
  }

  start(): void {
    for (const loop of this.loops) loop.start();
  }

  async stop(): Promise<void> {
    await Promise.all(this.loops.map((loop) => loop.stop()));
  }

  private async consumeUntil(stopping: AbortSignal): Promise<void> {
    const { cluster, admin } = this.kafka;
    await cluster.ready();
    const { topicsLost } = cluster;
    await admin.connect();
    // Offsets do not show a restore if the group was reset too, so Redis's cache is never reused.
    await this.inbox.database.transaction(renewGeneration);
    const consumer = this.kafka.client.consumer({
      groupId: this.groupId,
      sessionTimeout: SESSION_TIMEOUT_MS,
      // A join may take this long, and must be answered before the socket times out.
      rebalanceTimeout: SESSION_TIMEOUT_MS,
      heartbeatInterval: HEARTBEAT_MS,
      maxWaitTimeInMs: 500,
      allowAutoTopicCreation: false,
      retry: { retries: 5, restartOnFailure: () => Promise.resolve(false) },
    });
    const reader = new PartitionReader(this.kafka, consumer, this.inbox);
    const failed = new AbortController();
    consumer.on(consumer.events.CRASH, ({ payload }) => failed.abort(payload.error));
    consumer.on(consumer.events.GROUP_JOIN, ({ payload }) => {
      this.member = { reader, partitions: payload.memberAssignment, failed, waiting: new Map() };
      for (const loop of this.loops) loop.wake();
    });

    try {
      await consumer.connect();
      await consumer.subscribe({ topics: this.topics, fromBeginning: true });
      await consumer.run({
        partitionsConsumedConcurrently: PARTITIONS_AT_ONCE,
        eachBatchAutoResolve: false,
        eachBatch: (it) => reader.read(it),
      });
      const ended = AbortSignal.any([stopping, failed.signal, topicsLost]);
      if (!ended.aborted) await once(ended, 'abort');
      failed.signal.throwIfAborted();
    } finally {
      this.member = undefined;
      await consumer.disconnect();
    }
  }

  /** Measures the lag, and notices a stall, a restored database or a replaced topic. */
  private async checkOffsets(): Promise<void> {
    const { member, groupId, topics } = this;
    const { consumer, metrics } = this.inbox;
    metrics.connected.set({ consumer }, member ? 1 : 0);
    if (!member) return;
    const { admin, cluster } = this.kafka;
    for (const topic of topics) {
      await this.lossDetector.check(topic, async (intactAt) => {
        cluster.reportLoss(topic, intactAt);
        // The old offsets would skip the new topic's first events.
        for (const partition of member.partitions[topic] ?? []) {
          await member.reader.seekBack({ topic, partition, nextOffset: 0 });
        }
      });
    }
    for (const { topic, partitions } of await admin.fetchOffsets({ groupId, topics })) {
      let lag = 0;
      for (const { partition, low, high } of await admin.fetchTopicOffsets(topic)) {
        const committed = Number(partitions.find((it) => it.partition === partition)?.offset ?? -1);
        const offset = Math.max(committed, Number(low));
        lag += Math.max(0, Number(high) - offset);
        if (!member.partitions[topic]?.includes(partition)) continue;
        if (Number(high) > offset) failIfStalled(member, `${topic}:${partition}`, offset);
        if (committed <= 0) continue;
        await member.reader.seekBackIfBehind([{ topic, partition, nextOffset: committed }]);
      }
      metrics.lag.set({ consumer, topic }, lag);
    }
  }
}
