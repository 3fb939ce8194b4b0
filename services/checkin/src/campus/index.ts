import { DirectoryController } from './directory/directory.controller.js';
import { ImportQueue } from './imports/import-queue.js';
import { ImportsController } from './imports/imports.controller.js';
import { Imports } from './imports/imports.js';
import { CampusController } from './rooms/campus.controller.js';
import { RoomClosing } from './rooms/room-closings.js';
import { Room, RoomVersion } from './rooms/room.entity.js';
import { RoomsController } from './rooms/rooms.controller.js';
import { Rooms } from './rooms/rooms.js';
import { RosterLink } from './roster/roster-link.entity.js';
import { Erasure, Tombstone } from './students/erasure.entities.js';
import { LookupController } from './students/lookup.controller.js';
import { Student } from './students/student.entity.js';
import { StudentsController } from './students/students.controller.js';
import { Students } from './students/students.js';
import { EvacuationController } from './visits/evacuation.controller.js';
import { Evacuation } from './visits/evacuation.js';
import { Visit } from './visits/visit.entity.js';
import { VisitsController } from './visits/visits.controller.js';
import { Visits } from './visits/visits.js';

/** Rooms, students and their visits, and the imports and rosters that bring them in. */
export const campus = {
  controllers: [
    CampusController,
    RoomsController,
    StudentsController,
    LookupController,
    DirectoryController,
    ImportsController,
    VisitsController,
    EvacuationController,
  ],
  providers: [Rooms, Students, Imports, ImportQueue, Visits, Evacuation],
  entities: [Room, RoomVersion, RoomClosing, Student, RosterLink, Erasure, Tombstone, Visit],
};
