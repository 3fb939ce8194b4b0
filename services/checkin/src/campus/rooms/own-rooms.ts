import { worksIn } from '@catraca/events';
import { otherBuilding, type Credential, type Session } from '@catraca/platform';
import { In, type FindOperator } from 'typeorm';
import { Room, RoomVersion } from './room.entity.js';

// Staff may be limited to some buildings. A deleted room stays in the one where it last was.

/** The ids of the rooms in the caller's buildings. Undefined if the caller works everywhere. */
export async function ownRoomIds(
  session: Session,
  caller: Credential,
): Promise<string[] | undefined> {
  if (!caller.buildings) return undefined;
  const ofDeleted = `WHERE roomId NOT IN (SELECT id FROM ${session.table(Room)})`;
  const [rooms, versions] = await Promise.all([
    session.select(Room, '', [], ['id', 'building']),
    session.select(RoomVersion, ofDeleted, [], ['state']),
  ]);
  const deleted = versions.flatMap(({ state }) =>
    state.deleted ? { id: state.roomId, building: state.building } : [],
  );
  return [...rooms, ...deleted].flatMap((it) => (worksIn(caller, it.building) ? it.id : []));
}

/** A room that never existed passes, for the route to answer 404. */
export async function refuseOtherBuilding(
  session: Session,
  caller: Credential,
  roomId: string | undefined,
): Promise<void> {
  if (!caller.buildings || !roomId) return;
  const [live] = await session.findBy(Room, 'id', [roomId], ['building']);
  const versions = live ? [] : await session.findBy(RoomVersion, 'roomId', [roomId]);
  const room = live ?? versions.find(({ state }) => state.deleted)?.state;
  if (room && !worksIn(caller, room.building)) throw otherBuilding();
}

/** Narrows a list to the room that was asked for, or else to the caller's. */
export async function roomFilter(
  session: Session,
  caller: Credential,
  asked?: string,
): Promise<{ roomId?: string | FindOperator<string> }> {
  await refuseOtherBuilding(session, caller, asked);
  if (asked) return { roomId: asked };
  const own = await ownRoomIds(session, caller);
  return own ? { roomId: In(own) } : {};
}
