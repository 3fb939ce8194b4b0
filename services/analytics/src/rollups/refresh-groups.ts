import { setImmediate as nextTurn } from 'node:timers/promises';
import { byId, groupBy, idsOf, type Session } from '@catraca/platform';
import { Room } from '../facts/entities.js';
import { rollupId } from './blocks.js';
import { GroupDay, RoomRollup, StaleDay } from './entities.js';
import { groupDayId, groupId, groupsOf } from './groups.js';
import { GROUPS, readStaleDays } from './stale-days.js';
import { sumRooms } from './sum-rooms.js';

/** Works out the groups' next stale date from their rooms, and returns it. */
export async function refreshGroups(session: Session, after: number): Promise<number | undefined> {
  const [stale] = await readStaleDays(session, GROUPS, after, 1);
  if (!stale) return undefined;
  const { day } = stale;
  // A transaction that changes one of the rooms meanwhile waits for this lock, then marks the date again.
  const [held] = await session.lock(StaleDay, [stale.id]);
  if (!held) return day;

  const rooms = byId(await session.select(Room, '', [], ['id', 'building', 'type']));
  const ids = [...rooms.keys()].map((roomId) => rollupId(roomId, { span: 1, day }));
  const memberships = (await session.findBy(RoomRollup, 'id', ids)).flatMap((rollup) => {
    const room = rooms.get(rollup.roomId);
    return room ? groupsOf(room).map((group) => ({ ...rollup, group: groupId(group) })) : [];
  });
  const sums: GroupDay[] = [];
  for (const [group, members] of groupBy(memberships, (it) => it.group)) {
    sums.push({ id: groupDayId(group, day), groupId: group, ...sumRooms(day, members) });
    await nextTurn();
  }

  const old = await session.findBy(GroupDay, 'day', [day], ['id']);
  await session.delete(GroupDay, idsOf(old));
  await session.insert(GroupDay, sums);
  await session.delete(StaleDay, [stale.id]);
  return day;
}
