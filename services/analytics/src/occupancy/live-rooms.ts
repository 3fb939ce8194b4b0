import { isOpenAt, withOneSpelling, worksIn, type EventData } from '@catraca/events';
import { byId, clock, serverEvent, type Session } from '@catraca/platform';
import { z } from 'zod';
import { Room, RoomTotals, RoomVersion } from '../facts/entities.js';
import { utcDay } from '../rollups/calendar.js';
import { closedIntervals, readClosures } from '../rollups/closures.js';
import type { News } from './watcher.js';

const liveRoomSchema = z
  .object({
    roomId: z.string(),
    code: z.string(),
    building: z.string().nullable(),
    type: z.string(),
    capacity: z.int(),
    occupancy: z.int(),
    closed: z.boolean().describe('By hand, by its opening hours or by a closure.'),
  })
  .meta({ id: 'LiveRoom' });
type LiveRoom = z.infer<typeof liveRoomSchema>;

export const liveUpdateSchema = z
  .object({ rooms: z.array(liveRoomSchema), removed: z.array(z.string()).optional() })
  .meta({ id: 'LiveUpdate' });

/** To those who see some buildings only, a room that moves out of them is removed. */
function newsOf(before: LiveRoom[], now: LiveRoom[], buildings: string[] | undefined): News {
  const isShown = (room: LiveRoom): boolean => worksIn({ buildings }, room.building);
  const known = new Map(before.filter(isShown).map((it) => [it.roomId, JSON.stringify(it)]));
  const all = now.filter(isShown);
  const rooms = all.filter((it) => JSON.stringify(it) !== known.get(it.roomId));
  for (const { roomId } of all) known.delete(roomId);
  const removed = [...known.keys()];
  let whole: Buffer | undefined;
  return {
    snapshot: () => (whole ??= serverEvent('snapshot', { rooms: all })),
    change:
      rooms.length + removed.length > 0 ? serverEvent('change', { rooms, removed }) : undefined,
  };
}

/** Every room as it was last read, and how each read differs from the one before. */
export class LiveRooms {
  private before: LiveRoom[] = [];
  private rooms: LiveRoom[] = [];
  /** Of the last read, by list of buildings, so that streams that see the same share one text. */
  private readonly news = new Map<string, News>();
  /** A version never changes, so each is read once. */
  private versions = new Map<string, RoomVersion>();

  newsFor(buildings: string[] | undefined): News {
    const key = JSON.stringify(buildings ?? null);
    const news = this.news.get(key) ?? newsOf(this.before, this.rooms, buildings);
    this.news.set(key, news);
    return news;
  }

  async refresh(session: Session): Promise<void> {
    const states = await this.readStates(session);
    const totals = byId(await session.select(RoomTotals, 'WHERE occupancy > 0', []));
    const now = clock.now();
    const closures = await readClosures(session, { from: utcDay(now) - 1, to: utcDay(now) + 1 });
    this.news.clear();
    this.before = this.rooms;
    this.rooms = states.map((state) => {
      const { roomId, code, building, type, capacity } = state;
      const occupancy = totals.get(roomId)?.occupancy ?? 0;
      const shut = closedIntervals(closures, { id: roomId, building, timeZone: state.timeZone });
      const closed =
        state.closed || !isOpenAt(state, now) || shut.some((it) => it.start <= now && now < it.end);
      return { roomId, code, building, type, capacity, occupancy, closed };
    });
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
