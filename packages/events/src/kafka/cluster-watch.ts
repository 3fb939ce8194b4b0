import { clock, Loop, Outage, pause, type KafkaSettings, type Platform } from '@catraca/platform';
import type { Admin, ITopicMetadata, Kafka } from 'kafkajs';
import { Counter, Gauge } from 'prom-client';
import { createClient, socketsWithTimeout, type BrokerSockets } from './client.js';
import { ALL_TOPICS, createTopics, requireMajority } from './topics.js';

const CHECK_INTERVAL_MS = 2000;
/** Metadata requests are answered at once, so after this long another broker is asked. */
const SILENT_BROKER_MS = 4000;
/** Time for every process to see that a topic is missing, and so to drop its old offsets. */
const RECREATE_AFTER_MS = 3 * CHECK_INTERVAL_MS;

function brokersIn(topics: ITopicMetadata[], list: 'replicas' | 'isr'): number[] {
  const ids = topics.flatMap(({ partitions }) => partitions.flatMap((it) => it[list]));
  return [...new Set(ids)].sort();
}

/**
 * Follows the cluster, since kafkajs learns of a change only when a request fails. Every few seconds it
 * reads which brokers are in sync. If they are not the ones it expects, or a client has failed, it runs
 * a survey: it lists the brokers, refuses connections to those that left, and creates missing topics.
 */
export class ClusterWatch {
  readonly loop: Loop;
  /** Where a new client should start: the brokers that were there at the last survey. */
  brokers: string[];
  private readonly prefix: string;
  private readonly everSeen = new Set<string>();
  private readonly lostAt = new Map<string, number>();
  private readonly client: Kafka;
  private readonly outage: Outage;
  private readonly brokersGone: Gauge;
  private readonly losses: Counter;
  private admin: Admin | undefined;
  /** The ids of the brokers that held copies and were there at the last survey. */
  private expectedInSync = '';
  /** Undefined while a survey is due. */
  private surveyed: Promise<void> | undefined;
  private isSurveying = false;
  private hadTopics = false;
  private topicLoss = new AbortController();

  constructor(
    private readonly settings: KafkaSettings,
    private readonly platform: Platform,
    private readonly sockets: BrokerSockets,
  ) {
    const { log, metrics } = platform;
    this.prefix = platform.settings.topicPrefix;
    this.brokers = settings.brokers;
    this.client = createClient(settings, log, {
      brokers: () => [...new Set([...this.brokers, ...settings.brokers])],
      socketFactory: socketsWithTimeout(SILENT_BROKER_MS),
    });
    this.outage = new Outage('Kafka', log);
    const gauge: Gauge = new Gauge({
      name: 'kafka_connected',
      help: "1 while Kafka answers and has Catraca's topics.",
      registers: [metrics],
      collect: () => gauge.set(Number(this.hadTopics && !this.outage.isOn)),
    });
    this.brokersGone = new Gauge({
      name: 'kafka_brokers_gone',
      help: "Brokers that should hold a copy of Catraca's topics, and have left the cluster.",
      registers: [metrics],
    });
    this.losses = new Counter({
      name: 'kafka_topics_lost_total',
      help: 'Topics that vanished, were made anew or were cut short while this process ran.',
      registers: [metrics],
    });
    const step = (stopping: AbortSignal): Promise<void> => this.check(stopping);
    this.loop = new Loop({ name: 'kafka:watch', log, intervalMs: CHECK_INTERVAL_MS, step });
  }

  /** Aborts when a topic vanishes, after which no offset that was read before means anything. */
  get topicsLost(): AbortSignal {
    return this.topicLoss.signal;
  }

  /** Resolves once the topics exist, or throws why they do not. */
  ready(): Promise<void> {
    return (this.surveyed ??= this.survey());
  }

  /** For a client whose request failed, perhaps because the cluster has changed. */
  requestSurvey(): void {
    if (!this.isSurveying) this.surveyed = undefined;
  }

  /** Counts a loss once, however many consumers report it. `intactAt` is a time before the loss. */
  reportLoss(topic: string, intactAt: number): void {
    if ((this.lostAt.get(topic) ?? 0) > intactAt) return;
    this.lostAt.set(topic, clock.now());
    this.losses.inc();
    this.platform.log.error({ topic }, 'Kafka has lost a topic');
  }

  async close(): Promise<void> {
    // Not awaited: a request to a silent broker would hold up the stop.
    void this.loop.stop();
    await this.admin?.disconnect();
  }

  private async check(stopping: AbortSignal): Promise<void> {
    const topics = this.admin && (await this.readTopics(this.admin).catch(() => undefined));
    if (stopping.aborted) return;
    if (!topics || brokersIn(topics, 'isr').join() !== this.expectedInSync) this.requestSurvey();
    // The survey has logged it.
    await this.ready().catch(() => undefined);
  }

  private async survey(): Promise<void> {
    this.isSurveying = true;
    // An old admin client would fail for ever on the topics and brokers that it remembers.
    void this.admin?.disconnect().catch(() => undefined);
    this.admin = undefined;
    const admin = this.client.admin();
    try {
      await admin.connect();
      const brokerIds = await this.findBrokers(admin);
      await this.createMissingTopics(admin);
      const topics = await this.readTopics(admin);
      await requireMajority(admin, topics).catch((err: unknown) =>
        this.platform.log.warn({ err }, 'min.insync.replicas could not be set'),
      );
      const holders = brokersIn(topics, 'replicas');
      const present = holders.filter((id) => brokerIds.includes(id));
      this.brokersGone.set(holders.length - present.length);
      // Not the in-sync brokers of `topics`: one may have left or returned since `findBrokers`, and
      // the next check has to notice that.
      this.expectedInSync = present.join();
      this.admin = admin;
      this.outage.end();
    } catch (error) {
      void admin.disconnect().catch(() => undefined);
      this.surveyed = undefined;
      this.outage.report(error as Error);
      throw error;
    } finally {
      this.isSurveying = false;
    }
  }

  private async findBrokers(admin: Admin): Promise<number[]> {
    const { brokers } = await admin.describeCluster();
    if (brokers.length === 0) throw new Error('The cluster has no broker yet');
    const present = brokers.map(({ host, port }) => `${host}:${port}`);
    const left = this.brokers.filter((it) => this.everSeen.has(it) && !present.includes(it));
    if (left.length > 0) this.platform.log.warn({ left }, 'a Kafka broker has left the cluster');
    for (const address of present) this.everSeen.add(address);
    this.brokers = present;
    this.sockets.refuse([...this.everSeen].filter((it) => !present.includes(it)));
    return brokers.map(({ nodeId }) => nodeId);
  }

  private async createMissingTopics(admin: Admin): Promise<void> {
    let missing = await this.missingTopics(admin);
    if (missing.length > 0 && this.hadTopics) {
      this.outage.report(new Error(`Topics are missing: ${missing.join(', ')}`));
      this.topicLoss.abort();
      this.topicLoss = new AbortController();
      await pause(RECREATE_AFTER_MS);
      // Another process may have created them, or the broker that was asked may have been behind.
      missing = await this.missingTopics(admin);
      this.hadTopics = false;
      for (const name of missing) this.reportLoss(this.prefix + name, clock.now());
    }
    await createTopics(admin, missing, this.prefix, this.settings);
    this.hadTopics = true;
  }

  private async missingTopics(admin: Admin): Promise<string[]> {
    const existing = await admin.listTopics();
    return ALL_TOPICS.filter((name) => !existing.includes(this.prefix + name));
  }

  private async readTopics(admin: Admin): Promise<ITopicMetadata[]> {
    const names = ALL_TOPICS.map((name) => this.prefix + name);
    return (await admin.fetchTopicMetadata({ topics: names })).topics;
  }
}
