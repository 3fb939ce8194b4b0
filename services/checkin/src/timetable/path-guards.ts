import { Database, otherBuilding, Scopes, type Credential } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { ownRoomIds } from '../campus/rooms/own-rooms.js';
import { findClasses } from './classes/classes.js';
import { refuseOtherClass } from './classes/own-classes.js';
import { Meeting } from './meetings/meeting.entity.js';

const isLimited = ({ role, buildings }: Credential): boolean =>
  role === 'teacher' || buildings !== undefined;

/** Keeps teachers to their classes and staff to their buildings, under `/classes/:code` and `/meetings/:id`. */
@Injectable()
export class TimetableGuards {
  constructor(scopes: Scopes, database: Database) {
    scopes.guard('classes', async (caller, code) => {
      if (!isLimited(caller)) return;
      await database.read(async (session) => {
        const [found] = (await findClasses(session, [code])).values();
        if (found) await refuseOtherClass(session, caller, found.id);
      });
    });
    scopes.guard('meetings', async (caller, id) => {
      if (!isLimited(caller)) return;
      await database.read(async (session) => {
        const [meeting] = await session.findBy(Meeting, 'id', [id], ['classId', 'roomIds']);
        if (!meeting) return;
        const own = meeting.roomIds.length > 0 && (await ownRoomIds(session, caller));
        if (!own) await refuseOtherClass(session, caller, meeting.classId);
        else if (!meeting.roomIds.some((it) => own.includes(it))) throw otherBuilding();
      });
    });
  }
}
