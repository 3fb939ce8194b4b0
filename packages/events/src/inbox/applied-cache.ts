import type { Cache } from '@catraca/platform';
import type { CloudEvent } from '../cloud-event.js';

const KEPT_SECONDS = 24 * 3600;

/** Redis's memory of applied events, which spares the database a repeated delivery. */
export class AppliedCache {
  /** `prefix` holds the consumer and its generation, so that a restored database starts with no entries. */
  constructor(
    private readonly cache: Cache,
    private readonly prefix: string,
  ) {}

  async unknown(events: CloudEvent[]): Promise<CloudEvent[]> {
    const cachedIds = await this.cache.read(events.map((event) => this.keyOf(event)));
    // The id is compared too: a producer restored from a backup could use a time twice.
    return events.filter((event, index) => cachedIds[index] !== event.id);
  }

  /** Only after the events were committed. */
  add(events: CloudEvent[]): Promise<void> {
    const entries = events.map((event): [string, string] => [this.keyOf(event), event.id]);
    return this.cache.write(entries, KEPT_SECONDS);
  }

  private keyOf({ subject, type, time }: CloudEvent): string {
    return `${this.prefix}:event:${subject}:${type}:${Date.parse(time)}`;
  }
}
