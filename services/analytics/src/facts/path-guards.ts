import { worksIn } from '@catraca/events';
import { Database, otherBuilding, Scopes } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Room } from './entities.js';

/** Keeps staff to their buildings, on every route that names a room. */
@Injectable()
export class PathGuards {
  constructor(scopes: Scopes, database: Database) {
    scopes.guard('analytics/rooms', async (caller, id) => {
      if (!caller.buildings) return;
      const [room] = await database.read((it) => it.findBy(Room, 'id', [id], ['building']));
      if (room && !worksIn(caller, room.building)) throw otherBuilding();
    });
  }
}
