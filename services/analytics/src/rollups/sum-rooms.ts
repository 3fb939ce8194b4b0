import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from '@catraca/platform';
import { rollupId } from './blocks.js';
import { RoomRollup, type GroupDay } from './entities.js';
import { sumFigures, sumHours } from './figures.js';
import { union } from './packed.js';
import { peakOf } from './presence.js';

type DaySum = Omit<GroupDay, 'id' | 'groupId'>;

/** One date of several rooms together. */
export function sumRooms(day: number, rooms: RoomRollup[]): DaySum {
  const peak = peakOf(rooms.flatMap(({ presence }) => presence ?? []));
  return {
    day,
    peak,
    figures: { ...sumFigures(rooms.map(({ figures }) => figures)), peak },
    hours: sumHours(rooms.flatMap(({ hours }) => hours ?? [])),
    students: union(rooms.map(({ students }) => students)),
  };
}

/** Works out each of `days` for rooms that are no stored group. A day with nothing gives undefined. */
export async function* sumDays(
  database: Database,
  roomIds: string[],
  days: number[],
): AsyncGenerator<DaySum | undefined, void> {
  for (const day of days) {
    const ids = roomIds.map((roomId) => rollupId(roomId, { span: 1, day }));
    const rooms = await database.read((session) => session.findBy(RoomRollup, 'id', ids));
    yield rooms.length > 0 ? sumRooms(day, rooms) : undefined;
    await nextTurn();
  }
}
