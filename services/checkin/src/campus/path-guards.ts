import { Database, Scopes } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { refuseOtherBuilding } from './rooms/own-rooms.js';
import { refuseOtherRoom, refuseOtherStudent, refuseWithheld } from './scope.js';
import { Visit } from './visits/visit.entity.js';

/** Keeps kiosks, students and staff to their own, on every route that names a room, a student or a visit. */
@Injectable()
export class PathGuards {
  constructor(scopes: Scopes, database: Database) {
    scopes.guard('students', refuseOtherStudent);
    scopes.guard('checkin/history', refuseOtherStudent);
    scopes.guard('checkin/history', (caller) => refuseWithheld(caller, 'history'));
    scopes.guard('rooms', async (caller, id) => {
      refuseOtherRoom(caller, id);
      if (caller.buildings) await database.read((it) => refuseOtherBuilding(it, caller, id));
    });
    scopes.guard('visits', async (caller, id) => {
      if (!caller.buildings) return;
      await database.read(async (session) => {
        const [visit] = await session.findBy(Visit, 'id', [id], ['roomId']);
        await refuseOtherBuilding(session, caller, visit?.roomId);
      });
    });
  }
}
