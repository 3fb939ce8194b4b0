import { newId, type Session } from '@catraca/platform';
import { LRUCache } from 'lru-cache';
import { FeedWriter } from './feed.entities.js';

/** Notified when this process commits a change of any connection's records. */
export const CHANGES_CHANNEL = 'changes';

/** What this process last wrote, by connection. Forgetting one costs only a new row. */
const lastWritten = new LRUCache<string, FeedWriter>({ max: 10_000 });

/** The writer of a connection's latest change. Before any, the connection itself stands for one. */
export async function latestWriter(session: Session, connectionId: string): Promise<FeedWriter> {
  const clauses = 'WHERE connectionId = ? ORDER BY lastNumber DESC LIMIT 1';
  const [latest] = await session.select(FeedWriter, clauses, [connectionId]);
  return latest ?? { id: connectionId, connectionId, lastNumber: 0 };
}

/**
 * Numbers one transaction's changes. The caller holds the connection's lock until it commits, so the
 * numbers appear in order, which ids and times do not.
 */
export class ChangeCounter {
  private hasCounted = false;

  private constructor(
    private readonly session: Session,
    private readonly writer: FeedWriter,
  ) {}

  static async open(session: Session, connectionId: string): Promise<ChangeCounter> {
    const own = lastWritten.get(connectionId);
    const [{ lastNumber }, [stored]] = await Promise.all([
      latestWriter(session, connectionId),
      session.findBy(FeedWriter, 'id', own ? [own.id] : []),
    ]);
    // After a restore or a rollback the row is behind. Raising it again would pass lost cursors for good ones.
    const id = own && stored?.lastNumber === own.lastNumber ? own.id : newId();
    return new ChangeCounter(session, { id, connectionId, lastNumber });
  }

  next(): number {
    this.hasCounted = true;
    return ++this.writer.lastNumber;
  }

  async save(): Promise<void> {
    if (!this.hasCounted) return;
    lastWritten.set(this.writer.connectionId, this.writer);
    this.session.notifications.add(CHANGES_CHANNEL);
    await this.session.upsert(FeedWriter, [this.writer]);
  }
}
