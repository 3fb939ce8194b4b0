import type { Cache } from '@catraca/platform';
import type { CloudEvent } from '../cloud-event.js';

const MARK_SECONDS = 24 * 3600;

/** Redis's memory of applied events, which spares the database a repeated delivery. */
export class Marks {
  /** `prefix` holds the consumer and its generation, so marks never outlive the data they vouch for. */
  constructor(
    private readonly cache: Cache,
    private readonly prefix: string,
  ) {}

  async unmarked(events: CloudEvent[]): Promise<CloudEvent[]> {
    const markedIds = await this.cache.read(events.map((event) => this.keyOf(event)));
    // The id is compared too: a producer restored from a backup could use a time twice.
    return events.filter((event, index) => markedIds[index] !== event.id);
  }

  /** Only after the events were committed. */
  mark(events: CloudEvent[]): Promise<void> {
    return this.cache.write(
      events.map((event) => [this.keyOf(event), event.id]),
      MARK_SECONDS,
    );
  }

  private keyOf({ subject, type, time }: CloudEvent): string {
    return `${this.prefix}:event:${subject}:${type}:${Date.parse(time)}`;
  }
}
