import { clock, idsOf, takeBatch, type Database } from '@catraca/platform';
import { IsNull, Not } from 'typeorm';
import { OutboxRow } from '../tables.js';
import { OUTBOX_CHANNEL } from './publish.js';

const PARKED = { parkedBecause: Not(IsNull()) };

/** The oldest rows that hold up to `events` events, or the oldest alone if it holds more. */
export function readWaiting(database: Database, events: number): Promise<OutboxRow[]> {
  return database.read(async (session) => {
    const clauses = 'WHERE parkedBecause IS NULL ORDER BY id LIMIT ?';
    const sizes = await session.select(OutboxRow, clauses, [events], ['id', 'events']);
    const ids = idsOf(takeBatch(sizes, events, (it) => it.events));
    return (await session.findBy(OutboxRow, 'id', ids)).sort((a, b) => a.id - b.id);
  });
}

/** When the oldest event that waits was published, if one does. */
export async function waitingSince(database: Database): Promise<number | undefined> {
  const [oldest] = await database.read((session) =>
    session.select(OutboxRow, 'WHERE parkedBecause IS NULL ORDER BY id LIMIT 1', [], ['createdAt']),
  );
  return oldest?.createdAt;
}

/** Stops at `most`, so that asking often stays cheap however long the outbox grows. */
export async function countWaiting(database: Database, most: number): Promise<number> {
  const rows = await database.read((session) =>
    session.select(OutboxRow, 'WHERE parkedBecause IS NULL LIMIT ?', [most], ['events']),
  );
  const events = rows.reduce((sum, row) => sum + row.events, 0);
  return Math.min(events, most);
}

export async function oldestWaitingSeconds(database: Database): Promise<number> {
  const since = await waitingSince(database);
  return since === undefined ? 0 : Math.max(0, clock.now() - since) / 1000;
}

export function countParked(database: Database): Promise<number> {
  return database.read((session) => session.manager.countBy(OutboxRow, PARKED));
}

/** Gives parked events back to the relay, and returns how many. */
export function unpark(database: Database): Promise<number> {
  return database.transaction(async (session) => {
    const { affected } = await session.manager.update(OutboxRow, PARKED, { parkedBecause: null });
    session.notifications.add(OUTBOX_CHANNEL);
    return affected ?? 0;
  });
}
