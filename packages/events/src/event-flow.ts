import { notFound, pruneLoop, type Database, type Loop, type Platform } from '@catraca/platform';
import type { Bus } from './bus.js';
import { InProcessBus } from './in-process-bus.js';
import { Inbox } from './inbox/inbox.js';
import { KafkaBus } from './kafka/kafka-bus.js';
import { TOPIC_RETENTION_MS } from './kafka/topics.js';
import { EventMetrics } from './metrics.js';
import { Relay } from './outbox/relay.js';
import type { Handlers } from './service.js';
import { DeadLetter, InboxRow } from './tables.js';

/** An event is remembered for longer than Kafka can deliver it again. */
const INBOX_RETENTION = {
  entity: InboxRow,
  column: 'handledAt',
  keepMs: 2 * TOPIC_RETENTION_MS,
} as const;

/** Runs the relays and inboxes of the services in one process. */
export class EventFlow {
  private readonly bus: Bus;
  private readonly inboxes: Inbox[];
  private readonly loops: Loop[];

  constructor(platform: Platform, services: { database: Database; handlers: Handlers }[]) {
    const databases = services.map(({ database }) => database);
    const metrics = new EventMetrics(platform.metrics, databases);
    const { kafka } = platform.settings;
    this.bus = kafka ? new KafkaBus(kafka, platform, metrics) : new InProcessBus();
    this.inboxes = services.map((it) => new Inbox(it.database, it.handlers, metrics, platform));
    this.loops = databases.flatMap((database) => [
      new Relay(platform, database, this.bus).loop,
      pruneLoop(platform, database, INBOX_RETENTION),
      // They can hold personal data.
      pruneLoop(platform, database, {
        entity: DeadLetter,
        column: 'failedAt',
        keepMs: platform.settings.retentionMs,
      }),
    ]);
  }

  start(): void {
    for (const inbox of this.inboxes) this.bus.subscribe(inbox);
    for (const loop of this.loops) loop.start();
  }

  async stop(): Promise<void> {
    await Promise.all(this.loops.map((loop) => loop.stop()));
    await this.bus.close();
  }

  inboxOf(service: string): Inbox {
    const inbox = this.inboxes.find(({ consumer }) => consumer === service);
    if (!inbox) throw notFound('service');
    return inbox;
  }
}
