import {
  notFound,
  pruneLoop,
  Revocation,
  WEEK_MS,
  type Database,
  type Loop,
  type Platform,
} from '@catraca/platform';
import { InProcessBus, type Bus } from './bus.js';
import { Inbox } from './inbox/inbox.js';
import { TOPIC_RETENTION_MS } from './kafka/topics.js';
import { EventMetrics } from './metrics.js';
import { Relay } from './outbox/relay.js';
import { keptForMs } from './retention-period.js';
import type { Handlers } from './service.js';
import { DeadLetter, InboxRow } from './tables.js';

/** An event is remembered for longer than Kafka can deliver it again. */
const REMEMBER_MS = 2 * TOPIC_RETENTION_MS;

type Part = { database: Database; handlers: Handlers };

/** Runs the relays and inboxes of the services in one process. */
export class EventFlow {
  private readonly inboxes: Inbox[];
  private readonly loops: Loop[];

  private constructor(
    platform: Platform,
    services: Part[],
    private readonly bus: Bus,
  ) {
    const databases = services.map(({ database }) => database);
    const metrics = new EventMetrics(platform.metrics, databases);
    this.inboxes = services.map((it) => new Inbox(it.database, it.handlers, metrics, platform));
    this.loops = databases.flatMap((database) => [
      new Relay(platform, database, this.bus).loop,
      pruneLoop(platform, database, { entity: InboxRow, column: 'handledAt', keepMs: REMEMBER_MS }),
      // A link that a session made lasts a week at most, and is checked against this table too.
      pruneLoop(platform, database, { entity: Revocation, column: 'endsAt', keepMs: 2 * WEEK_MS }),
      // Dead letters can hold personal data.
      pruneLoop(platform, database, {
        entity: DeadLetter,
        column: 'failedAt',
        keepMs: (session) => keptForMs(session, platform.settings),
      }),
    ]);
  }

  static async open(platform: Platform, services: Part[]): Promise<EventFlow> {
    const { kafka } = platform.settings;
    if (!kafka) return new EventFlow(platform, services, new InProcessBus());
    // Loaded here, since the embedded size starts faster without it.
    const { KafkaBus } = await import('./kafka/kafka-bus.js');
    return new EventFlow(platform, services, new KafkaBus(kafka, platform));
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
