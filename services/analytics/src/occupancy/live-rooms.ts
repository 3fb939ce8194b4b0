import { isOpenAt, withOneSpelling, type EventData } from '@catraca/events';
import { byId, clock, type Session } from '@catraca/platform';
import { z } from 'zod';
import { Room, RoomTotals, RoomVersion } from '../facts/entities.js';

const liveRoomSchema = z
  .object({
    roomId: z.string(),
    code: z.string(),
    building: z.string().nullable(),
    type: z.string(),
    capacity: z.int(),
    occupancy: z.int(),
    closed: z.boolean().describe('By hand, or by its opening hours.'),
  })
  .meta({ id: 'LiveRoom' });
type LiveRoom = z.infer<typeof liveRoomSchema>;

export const liveUpdateSchema = z
  .object({ rooms: z.array(liveRoomSchema), removed: z.array(z.string()).optional() })
  .meta({ id: 'LiveUpdate' });

/** Every room as it was last read, and how each read differs from the one before. */
export class LiveRooms {
  private rooms = new Map<string, LiveRoom>();
  /** A version never changes, so each is read once. */
  private versions = new Map<string, RoomVersion>();

  get all(): LiveRoom[] {
    return [...this.rooms.values()];
  }

  async refresh(session: Session): Promise<{ rooms: LiveRoom[]; removed: string[] }> {
    const states = await this.readStates(session);
    const totals = byId(await session.select(RoomTotals, 'WHERE occupancy > 0', []));
    const before = this.rooms;
    this.rooms = new Map();
    for (const state of states) {
      const { roomId, code, building, type, capacity } = state;
      const occupancy = totals.get(roomId)?.occupancy ?? 0;
      const closed = state.closed || !isOpenAt(state, clock.now());
      this.rooms.set(roomId, { roomId, code, building, type, capacity, occupancy, closed });
    }
    return {
      rooms: this.all.filter((it) => JSON.stringify(it) !== JSON.stringify(before.get(it.roomId))),
      removed: [...before.keys()].filter((id) => !this.rooms.has(id)),
    };
  }

  private async readStates(session: Session): Promise<EventData<'RoomChanged'>[]> {
    const rooms = await session.select(Room, 'WHERE NOT deleted', [], ['id', 'version']);
    const ids = rooms.map(({ id, version }) => `${id}:${version}`);
    const known = ids.flatMap((id) => this.versions.get(id) ?? []);
    const unknown = ids.filter((id) => !this.versions.has(id));
    this.versions = byId([...known, ...(await session.findBy(RoomVersion, 'id', unknown))]);
    return withOneSpelling(
      [...this.versions.values()].map(({ state }) => ({ id: state.roomId, ...state })),
    );
  }
}
