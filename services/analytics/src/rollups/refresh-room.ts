import { setImmediate as nextTurn } from 'node:timers/promises';
import { byId, DAY_MS, type Session } from '@catraca/platform';
import { Room } from '../occupancy/entities.js';
import { blocksHolding, partsOf, rollupId, SPANS, type Block } from './blocks.js';
import { daysIn, intervalOf, localDay, type DayRange } from './calendar.js';
import { RoomRollup } from './entities.js';
import { sumFigures } from './figures.js';
import { measureDay } from './measure-day.js';
import { union } from './packed.js';
import { countRefusals, readStays } from './read-facts.js';
import { readEras } from './room-history.js';
import { clearMarks, markGroupsStale, readMarks } from './stale-days.js';
import { stayOf } from './stay.js';

const DAYS_PER_TRANSACTION = 64;

/** Stores `rollups`, and deletes what the other `blocks` held. */
async function replace(
  session: Session,
  roomId: string,
  blocks: Block[],
  rollups: RoomRollup[],
): Promise<void> {
  const kept = byId(rollups);
  const ids = blocks.map((block) => rollupId(roomId, block));
  await session.delete(
    RoomRollup,
    ids.filter((id) => !kept.has(id)),
  );
  await session.upsert(RoomRollup, rollups);
}

async function measureDays(session: Session, room: Room, range: DayRange): Promise<RoomRollup[]> {
  const { id: roomId, timeZone } = room;
  const days = daysIn(range).map((day) => ({
    day,
    ...intervalOf({ from: day, to: day }, timeZone),
  }));
  const eras = (await readEras(session, [roomId])).get(roomId) ?? [];
  const { stays: stored, studentNumbers } = await readStays(
    session,
    roomId,
    intervalOf(range, timeZone),
  );
  const all = stored.map((visit) => stayOf(visit, room));
  const refusalCounts = await countRefusals(session, roomId, days);

  const rollups: RoomRollup[] = [];
  for (const [index, { day, start, end }] of days.entries()) {
    const stays = all.filter(
      (it) => it.start < end && (it.start >= start || (it.end ?? start) > start),
    );
    const refusals = refusalCounts[index] ?? 0;
    if (stays.length === 0 && refusals === 0) continue;
    const block = { span: 1, day };
    const measures = measureDay({ day, timeZone, eras, stays, refusals, studentNumbers });
    rollups.push({ id: rollupId(roomId, block), roomId, ...block, ...measures });
    await nextTurn();
  }
  return rollups;
}

async function sumBlocks(session: Session, roomId: string, blocks: Block[]): Promise<RoomRollup[]> {
  const idsIn = (block: Block): string[] => partsOf(block).map((part) => rollupId(roomId, part));
  const stored = byId(
    await session.findBy(RoomRollup, 'id', blocks.flatMap(idsIn), ['id', 'figures', 'students']),
  );
  return blocks.flatMap((block) => {
    const parts = idsIn(block).flatMap((id) => stored.get(id) ?? []);
    if (parts.length === 0) return [];
    const figures = sumFigures(parts.map((part) => part.figures));
    const students = union(parts.map((part) => part.students));
    return {
      id: rollupId(roomId, block),
      roomId,
      ...block,
      figures,
      students,
      hours: null,
      presence: null,
    };
  });
}

/**
 * Works out the next run of a room's stale days from its visits, so that the order in which events
 * came cannot matter. Returns the last day done, or undefined when there is none after `after`.
 */
export async function refreshRoom(
  session: Session,
  roomId: string,
  after: number,
): Promise<number | undefined> {
  const [room] = await session.lock(Room, [roomId]);
  const waiting = await readMarks(session, roomId, after, DAYS_PER_TRANSACTION);
  const first = waiting[0]?.day;
  if (!room || first === undefined) return undefined;
  const marks = waiting.filter(({ day }, index) => day === first + index);
  const end = first + marks.length;

  const range = {
    from: localDay(first * DAY_MS, room.timeZone),
    to: localDay(end * DAY_MS - 1, room.timeZone),
  };
  const days = daysIn(range);
  for (const span of SPANS.toReversed()) {
    const blocks = blocksHolding(days, span);
    const rollups = await (span === 1
      ? measureDays(session, room, range)
      : sumBlocks(session, roomId, blocks));
    await replace(session, roomId, blocks, rollups);
  }
  await markGroupsStale(session, days);
  await clearMarks(session, marks);
  return end - 1;
}
