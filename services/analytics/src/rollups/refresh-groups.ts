import { setImmediate as nextTurn } from 'node:timers/promises';
import { byId, groupBy, type Session } from '@catraca/platform';
import { Room } from '../occupancy/entities.js';
import { rollupId } from './blocks.js';
import { GroupDay, RoomRollup, StaleDay } from './entities.js';
import { sumFigures, sumHours } from './figures.js';
import { groupDayId, groupId, groupsOf } from './groups.js';
import { union } from './packed.js';
import { peakOf } from './presence.js';
import { GROUPS, readMarks } from './stale-days.js';

function sumRooms(group: string, day: number, rooms: RoomRollup[]): GroupDay {
  const peak = peakOf(rooms.flatMap(({ presence }) => presence ?? []));
  return {
    id: groupDayId(group, day),
    groupId: group,
    day,
    peak,
    figures: { ...sumFigures(rooms.map(({ figures }) => figures)), peak },
    hours: sumHours(rooms.flatMap(({ hours }) => hours ?? [])),
    students: union(rooms.map(({ students }) => students)),
  };
}

/** Works out the groups' next stale date from their rooms, and returns it. */
export async function refreshGroups(session: Session, after: number): Promise<number | undefined> {
  const [mark] = await readMarks(session, GROUPS, after, 1);
  if (!mark) return undefined;
  const { day } = mark;
  // Whoever changes one of the rooms meanwhile waits here to mark the date again.
  const [held] = await session.lock(StaleDay, [mark.id]);
  if (!held) return day;

  const rooms = byId(await session.select(Room, '', [], ['id', 'building', 'type']));
  const ids = [...rooms.keys()].map((roomId) => rollupId(roomId, { span: 1, day }));
  const memberships = (await session.findBy(RoomRollup, 'id', ids)).flatMap((rollup) => {
    const room = rooms.get(rollup.roomId);
    return room ? groupsOf(room).map((group) => ({ group: groupId(group), rollup })) : [];
  });
  const sums: GroupDay[] = [];
  for (const [group, members] of groupBy(memberships, (it) => it.group)) {
    sums.push(
      sumRooms(
        group,
        day,
        members.map(({ rollup }) => rollup),
      ),
    );
    await nextTurn();
  }

  const old = await session.findBy(GroupDay, 'day', [day], ['id']);
  await session.delete(
    GroupDay,
    old.map(({ id }) => id),
  );
  await session.insert(GroupDay, sums);
  await session.delete(StaleDay, [mark.id]);
  return day;
}
