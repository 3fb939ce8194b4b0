import { notFound, pruneLoop, type Database, type Loop, type Platform } from '@catraca/platform';
import type { Bus } from './bus.js';
import { InProcessBus } from './in-process-bus.js';
import { Inbox } from './inbox/inbox.js';
import { TOPIC_RETENTION_MS } from './kafka/topics.js';
import { EventMetrics } from './metrics.js';
import { Relay } from './outbox/relay.js';
import { keptForMs } from './retention-period.js';
import type { Handlers } from './service.js';
import { DeadLetter, InboxRow } from './tables.js';

/** An event is remembered for longer than Kafka can deliver it again. */
const INBOX_RETENTION = {
  entity: InboxRow,
  column: 'handledAt',
  keepMs: 2 * TOPIC_RETENTION_MS,
} as const;

type Part = { database: Database; handlers: Handlers };

async function openBus(platform: Platform, metrics: EventMetrics): Promise<Bus> {
  const { kafka } = platform.settings;
  if (!kafka) return new InProcessBus();
  // Loaded here, since the embedded size starts faster without it.
  const { KafkaBus } = await import('./kafka/kafka-bus.js');
  return new KafkaBus(kafka, platform, metrics);
}

/** Runs the relays and inboxes of the services in one process. */
export class EventFlow {
  private readonly inboxes: Inbox[];
  private readonly loops: Loop[];

  private constructor(
    platform: Platform,
    services: Part[],
    metrics: EventMetrics,
    private readonly bus: Bus,
  ) {
    this.inboxes = services.map((it) => new Inbox(it.database, it.handlers, metrics, platform));
    this.loops = services.flatMap(({ database }) => [
      new Relay(platform, database, this.bus).loop,
      pruneLoop(platform, database, INBOX_RETENTION),
      // Dead letters can hold personal data.
      pruneLoop(platform, database, {
        entity: DeadLetter,
        column: 'failedAt',
        keepMs: (session) => keptForMs(session, platform.settings),
      }),
    ]);
  }

  static async open(platform: Platform, services: Part[]): Promise<EventFlow> {
    const databases = services.map(({ database }) => database);
    const metrics = new EventMetrics(platform.metrics, databases);
    return new EventFlow(platform, services, metrics, await openBus(platform, metrics));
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
