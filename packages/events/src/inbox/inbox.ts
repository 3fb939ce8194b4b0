import {
  byId,
  clock,
  groupBy,
  idsOf,
  isolateFaults,
  isOutage,
  pagesOf,
  type Database,
  type Platform,
  type ServiceName,
  type Session,
} from '@catraca/platform';
import { topicsOf, type EventType } from '../catalog.js';
import { parseEvent, type CloudEvent, type Message } from '../cloud-event.js';
import type { EventMetrics } from '../metrics.js';
import type { Handler, Handlers } from '../service.js';
import { DeadLetter, InboxRow } from '../tables.js';
import type { AppliedCache } from './applied-cache.js';
import { toDeadLetter } from './dead-letters.js';
import { logTraces } from './traces.js';

const LETTERS_PER_REPLAY = 100;

/** What a delivery from Kafka has that one in process has not. */
interface Delivery {
  cache?: AppliedCache;
  /** Sends dead letters on to their topic, before they are stored. */
  forward?: (letters: DeadLetter[]) => Promise<void>;
  /** Stores the consumer's position, once everything before it is stored. */
  checkpoint?: (session: Session) => Promise<void>;
}

async function notYetApplied(session: Session, events: CloudEvent[]): Promise<CloudEvent[]> {
  const applied = byId(await session.findBy(InboxRow, 'id', idsOf(events), ['id']));
  return events.filter(({ id }) => !applied.has(id));
}

/** Applies each event once: its inbox row commits in the same transaction as its effect. */
export class Inbox {
  readonly consumer: ServiceName;
  readonly topics: string[];
  private readonly types: EventType[];

  constructor(
    readonly database: Database,
    private readonly handlers: Handlers,
    readonly metrics: EventMetrics,
    private readonly platform: Platform,
  ) {
    this.consumer = database.service;
    this.types = Object.keys(handlers) as EventType[];
    this.topics = topicsOf(this.types);
  }

  /** Returns the messages that became dead letters. Throws only in an outage. */
  async receive(messages: Message[], delivery: Delivery = {}): Promise<DeadLetter[]> {
    const { cache, forward, checkpoint } = delivery;
    let wasSplit = false;
    const faults = await isolateFaults(
      messages,
      (some) => {
        wasSplit ||= some !== messages;
        // Once the batch is split, the position has to wait for its last part and the dead letters.
        return this.apply(some, wasSplit ? { cache } : delivery);
      },
      (error) => !isOutage(error),
    );
    const letters = faults.map(({ item, error }) => toDeadLetter(item, error));
    if (letters.length === 0 && !wasSplit) return letters;

    await forward?.(letters);
    const fresh = await this.database.transaction(async (session) => {
      await checkpoint?.(session);
      return session.insertMissing(DeadLetter, letters);
    });
    const { consumer } = this;
    this.metrics.deadLettered.inc({ consumer }, fresh.length);
    for (const { id, topic, cause } of fresh) {
      this.platform.log.error({ consumer, deadLetterId: id, topic, cause }, 'dead letter');
    }
    return letters;
  }

  /** Offers every dead letter again. Those that still fail stay, with their new cause. */
  async replayDeadLetters(): Promise<{ replayed: number; failed: number }> {
    const totals = { replayed: 0, failed: 0 };
    for await (const letters of pagesOf(this.database, DeadLetter, { size: LETTERS_PER_REPLAY })) {
      const failed = byId(await this.receive(letters));
      const applied = idsOf(letters).filter((id) => !failed.has(id));
      await this.database.transaction(async (session) => {
        await session.delete(DeadLetter, applied);
        await session.update(DeadLetter, [...failed.values()], ['cause', 'failedAt']);
      });
      totals.replayed += applied.length;
      totals.failed += letters.length - applied.length;
    }
    return totals;
  }

  private async apply(messages: Message[], { cache, checkpoint }: Delivery): Promise<void> {
    const events = messages.flatMap(({ payload }) => parseEvent(payload, this.types) ?? []);
    if (events.length === 0 && !checkpoint) return;
    const uncached = cache ? await cache.unknown(events) : events;
    const distinct = [...byId(uncached).values()];
    let attempts = 0;
    const applied = await this.database.transaction(async (session) => {
      // Repeats are rare, so they are looked for only once the first attempt has tripped over one.
      const fresh = attempts++ === 0 ? distinct : await notYetApplied(session, distinct);
      const handledAt = clock.now();
      await session.insert(
        InboxRow,
        fresh.map(({ id }) => ({ id, handledAt })),
      );
      for (const [handler, own] of groupBy(fresh, (event) => this.handlers[event.type])) {
        await (handler as Handler<EventType>)(session, own, this.platform);
      }
      await checkpoint?.(session);
      return fresh;
    });
    await cache?.add(uncached);

    const { consumer, metrics } = this;
    logTraces(this.platform.log, consumer, applied);
    for (const [type, own] of groupBy(applied, (event) => event.type)) {
      metrics.processed.inc({ consumer, type }, own.length);
    }
    metrics.duplicate.inc({ consumer, guard: 'redis' }, events.length - uncached.length);
    metrics.duplicate.inc({ consumer, guard: 'sql' }, uncached.length - applied.length);
  }
}
