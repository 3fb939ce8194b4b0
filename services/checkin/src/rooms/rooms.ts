import { publish } from '@catraca/events';
import {
  Database,
  isoTime,
  notFound,
  pageById,
  Platform,
  Problem,
  refuseStale,
  type Session,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { revokeTokensOf } from '../access/revoke.js';
import { lockOne, refuseTaken } from '../guards.js';
import { revised } from '../revised.js';
import { Room, RoomVersion } from './room.entity.js';
import type { NewRoom, RoomChanges, RoomQuery } from './room.schemas.js';

async function announce(session: Session, room: Room, { deleted = false } = {}): Promise<void> {
  const { id, occupancy, createdAt, updatedAt, ...fields } = room;
  const state = { roomId: id, ...fields, deleted, changedAt: isoTime(updatedAt) };
  await session.insert(RoomVersion, [{ roomId: id, state }]);
  await publish(session, [{ type: 'RoomChanged', subject: id, time: updatedAt, data: state }]);
}

@Injectable()
export class Rooms {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  create(fields: NewRoom): Promise<Room> {
    const now = Date.now();
    const room: Room = {
      id: uuid(),
      code: fields.code,
      capacity: fields.capacity,
      type: fields.type ?? 'CLASSROOM',
      building: fields.building ?? null,
      timeZone: fields.timeZone ?? this.platform.settings.timeZone,
      occupancy: 0,
      createdAt: now,
      updatedAt: now,
      version: 1,
    };
    return this.database.transaction(async (session) => {
      await refuseTaken(session, Room, room, ['code']);
      await session.insert(Room, [room]);
      await announce(session, room);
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

  edit(id: string, version: number, changes: RoomChanges): Promise<Room> {
    return this.database.transaction(async (session) => {
      const before = await lockOne(session, Room, id, 'room');
      refuseStale(before, version);
      const room = revised(before, changes);
      await refuseTaken(session, Room, room, ['code']);
      await session.update(
        Room,
        [room],
        ['code', 'capacity', 'type', 'building', 'timeZone', 'updatedAt', 'version'],
      );
      await announce(session, room);
      return room;
    });
  }

  /** The room's visits are kept. */
  remove(id: string, version: number | undefined): Promise<void> {
    return this.database.transaction(async (session) => {
      const room = await lockOne(session, Room, id, 'room');
      refuseStale(room, version);
      if (room.occupancy > 0) {
        throw new Problem(409, 'room_occupied', "Check the room's occupants out first.");
      }
      await session.delete(Room, [id]);
      await revokeTokensOf(session, 'roomId', id);
      await announce(session, revised(room), { deleted: true });
    });
  }
}
