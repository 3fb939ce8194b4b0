import { clock, type Database, type Session } from '@catraca/platform';
import type { Type } from '@nestjs/common';
import { Refusal, Room, RoomTotals, RoomVersion, Visit } from '../occupancy/entities.js';
import { GroupDay, RoomRollup, StaleDay, StudentNumber } from '../rollups/entities.js';

const ROWS_PER_TRANSACTION = 1000;
const REQUEST_MS = 5000;

type Table = Type<{ id: string | number }>;

/**
 * Events go on arriving meanwhile. Rooms go first, which stops rollups being made, and visits go last,
 * so that any visit that survives still has its mark.
 */
const TABLES: Table[] = [
  Room,
  RoomVersion,
  RoomRollup,
  GroupDay,
  StudentNumber,
  StaleDay,
  Refusal,
  Visit,
];

/** Tells whether that was the last of it. */
async function deleteSome(session: Session, table: Table): Promise<boolean> {
  const rows = await session.select(table, `LIMIT ${ROWS_PER_TRANSACTION}`, [], ['id']);
  await session.delete(
    table,
    rows.map(({ id }) => id),
  );
  return rows.length < ROWS_PER_TRANSACTION;
}

/** A visit that is not committed yet is not counted here, and adds itself once the lock is free. */
async function recountTotals(session: Session): Promise<void> {
  const ids = (await session.select(RoomTotals, '', [], ['id'])).map(({ id }) => id);
  await session.lock(RoomTotals, ids);
  const counts = await session.manager.query<RoomTotals[]>(
    `SELECT roomId AS id, COUNT(*) - COUNT(checkedOutAt) AS occupancy, COUNT(*) AS visits
     FROM ${session.table(Visit)} WHERE voided = 0 GROUP BY roomId`,
  );
  const byRoom = new Map(counts.map((count) => [count.id, count]));
  const totals = ids.map((id) => byRoom.get(id) ?? { id, occupancy: 0, visits: 0 });
  await session.update(RoomTotals, totals, ['occupancy', 'visits']);
}

/** Drops what came from check-in, for a few seconds. Returns the table to go on from, if not done. */
export async function emptyTables(database: Database, first: number): Promise<number | undefined> {
  const deadline = clock.now() + REQUEST_MS;
  for (const [index, table] of TABLES.entries()) {
    if (index < first) continue;
    while (!(await database.transaction((session) => deleteSome(session, table)))) {
      if (clock.now() > deadline) return index;
    }
  }
  await database.transaction(recountTotals);
  return undefined;
}
