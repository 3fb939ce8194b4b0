import { byId, type Replaced, type Session } from '@catraca/platform';
import { Room, RoomClosing } from '../../campus/rooms/room.entity.js';
import { saveRooms } from '../../campus/rooms/save-rooms.js';
import { revised } from '../../campus/rows.js';

type CarriedRooms = Record<'closed' | 'reopened' | 'added', number>;

/** Repeats the closings and reopenings that staff decided since the backup. */
export async function carryRoomClosings(
  session: Session,
  replaced: Replaced,
): Promise<CarriedRooms> {
  const closings = byId(await replaced.read((it) => it.select(RoomClosing, '', [])));
  const decided = await replaced.read((it) => it.findBy(Room, 'id', [...closings.keys()]));

  const carried = { closed: 0, reopened: 0, added: 0 };
  for (const later of decided) {
    const { closed, decidedAt } = closings.get(later.id) as RoomClosing;
    const [sameId] = await session.findBy(Room, 'id', [later.id]);
    const restored = sameId ?? (await session.findBy(Room, 'code', [later.code]))[0];
    const id = restored?.id ?? later.id;
    const [known] = await session.findBy(RoomClosing, 'id', [id]);
    if (decidedAt <= (known?.decidedAt ?? 0) || (!restored && !closed)) continue;

    await session.upsert(RoomClosing, [{ id, closed, decidedAt }]);
    if (!restored) {
      // Without a row, the next import would bring it in open.
      await saveRooms(session, { created: [revised(later, { closed, occupancy: 0 })] });
      carried.added += 1;
    } else if (restored.closed !== closed) {
      await saveRooms(session, { changed: [revised(restored, { closed })] });
      carried[closed ? 'closed' : 'reopened'] += 1;
    }
  }
  return carried;
}
