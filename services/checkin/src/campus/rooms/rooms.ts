import { readCampusZone } from '@catraca/events';
import { Database, notFound, pageById, Platform, refuseStale, type Trace } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { lockOne, refuseTaken, revised } from '../rows.js';
import { noteClosing } from './room-closings.js';
import { Room } from './room.entity.js';
import type { NewRoom, RoomChanges, RoomQuery } from './room.schemas.js';
import { newRoom, saveRooms } from './save-rooms.js';

@Injectable()
export class Rooms {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  create(fields: NewRoom, trace: Trace): Promise<Room> {
    return this.database.traced(trace, async (session) => {
      const { timeZone } = await readCampusZone(session, this.platform.settings);
      const room = newRoom(fields, timeZone);
      await refuseTaken(session, Room, room, ['code']);
      await saveRooms(session, { created: [room] });
      await noteClosing(session, room.id, fields);
      return room;
    });
  }

  async get(id: string): Promise<Room> {
    const room = await this.database.read(({ manager }) => manager.findOneBy(Room, { id }));
    if (!room) throw notFound('room');
    return room;
  }

  list({ code, ...page }: RoomQuery): Promise<Room[]> {
    const options = pageById<Room>(page, code ? { code } : {});
    return this.database.read(({ manager }) => manager.find(Room, options));
  }

  edit(id: string, version: number, changes: RoomChanges, trace: Trace): Promise<Room> {
    return this.database.traced(trace, async (session) => {
      const before = await lockOne(session, Room, id, 'room');
      refuseStale(before, version);
      const room = revised(before, changes);
      await refuseTaken(session, Room, room, ['code']);
      await saveRooms(session, { changed: [room] });
      await noteClosing(session, id, changes);
      return room;
    });
  }
}
