import { publishAudit } from '@catraca/events';
import {
  Allow,
  byId,
  Caller,
  clock,
  Database,
  idsOf,
  message,
  Replies,
  type Credential,
  type Session,
} from '@catraca/platform';
import { Controller, Get, Post, Query, type Type } from '@nestjs/common';
import { z } from 'zod';
import { Refusal, Room, RoomTotals, RoomVersion, SyncHour, Visit } from '../facts/entities.js';
import { Class, Closure, Meeting, TIMETABLE_ENTITIES } from '../facts/timetable.js';
import { ROLLUP_ENTITIES } from '../rollups/entities.js';

const ROWS_PER_TRANSACTION = 1000;
const REQUEST_MS = 5000;

type Table = Type<{ id: string | number }>;

/**
 * Events keep arriving during a reset. Rooms go first, which stops new rollups. Visits go after the
 * stale days, so that the day of any visit that survives is still marked as stale.
 */
const TABLES: Table[] = [
  Room,
  RoomVersion,
  ...ROLLUP_ENTITIES,
  Refusal,
  Visit,
  ...TIMETABLE_ENTITIES,
];

/** Returns true once the table is empty. */
async function deleteSome(session: Session, table: Table): Promise<boolean> {
  const rows = await session.select(table, `LIMIT ${ROWS_PER_TRANSACTION}`, [], ['id']);
  await session.delete(table, idsOf(rows));
  return rows.length < ROWS_PER_TRANSACTION;
}

/** A visit that is not committed yet is not counted here, and adds itself once the lock is free. */
async function recountTotals(session: Session): Promise<void> {
  const ids = idsOf(await session.select(RoomTotals, '', [], ['id']));
  await session.lock(RoomTotals, ids);
  const sql = `SELECT roomId AS id, COUNT(*) - COUNT(checkedOutAt) AS occupancy, COUNT(*) AS visits
    FROM ${session.table(Visit)} WHERE voided = 0 GROUP BY roomId`;
  const byRoom = byId(await session.query<RoomTotals>(sql, []));
  const totals = ids.map((id) => byRoom.get(id) ?? { id, occupancy: 0, visits: 0 });
  await session.update(RoomTotals, totals, ['occupancy', 'visits']);
}

/** Drops what came from check-in, for a few seconds. Returns the table to go on from, if not done. */
async function emptyTables(database: Database, first: number): Promise<number | undefined> {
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

const resetQuerySchema = z.strictObject({ cursor: z.coerce.number().int().min(0).default(0) });
const resetSchema = z.object({ nextCursor: z.string().nullable() });
const countsSchema = z.object({
  rooms: z.int().describe('Every version of each.'),
  visits: z.int(),
  refusals: z.int(),
  closures: z.int(),
  classes: z.int(),
  meetings: z.int(),
  hours: z.int(),
});

/** Analytics' side of `catraca events rebuild`. */
@Controller('analytics')
export class RebuildController {
  constructor(private readonly database: Database) {}

  @Post('reset')
  @Allow('admin')
  @Replies(
    200,
    'Drop the rooms, visits and timetable, before check-in publishes them again',
    resetSchema,
  )
  async reset(
    @Query({ schema: resetQuerySchema }) { cursor }: z.infer<typeof resetQuerySchema>,
    @Caller() caller: Credential,
  ): Promise<z.infer<typeof resetSchema>> {
    if (cursor === 0) {
      const action = message('analytics.reset', 'Emptied the reports, to rebuild them');
      const deed = { action, subject: { type: 'analytics' } };
      await this.database.transaction((session) => publishAudit(session, caller, deed));
    }
    return { nextCursor: (await emptyTables(this.database, cursor))?.toString() ?? null };
  }

  @Get('counts')
  @Allow('admin')
  @Replies(200, 'Count what analytics holds, to follow a rebuild', countsSchema)
  counts(): Promise<z.infer<typeof countsSchema>> {
    return this.database.read(async ({ manager }) => ({
      rooms: await manager.count(RoomVersion),
      visits: await manager.count(Visit),
      refusals: await manager.count(Refusal),
      closures: await manager.count(Closure),
      classes: await manager.count(Class),
      meetings: await manager.count(Meeting),
      hours: await manager.count(SyncHour),
    }));
  }
}
