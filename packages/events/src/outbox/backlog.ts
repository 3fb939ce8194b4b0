import { clock, type Database } from '@catraca/platform';
import { IsNull, Not } from 'typeorm';
import { OutboxRow } from '../tables.js';
import { OUTBOX_CHANNEL } from './publish.js';

const PARKED = { parkedBecause: Not(IsNull()) };

export function readWaiting(database: Database, limit: number): Promise<OutboxRow[]> {
  return database.read((session) =>
    session.select(OutboxRow, 'WHERE parkedBecause IS NULL ORDER BY id LIMIT ?', [limit]),
  );
}

export async function oldestWaitingSeconds(database: Database): Promise<number> {
  const [oldest] = await readWaiting(database, 1);
  return oldest ? Math.max(0, clock.now() - oldest.createdAt) / 1000 : 0;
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
