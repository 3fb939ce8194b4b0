import { DirectoryController } from './directory.controller.js';
import { ImportQueue } from './imports/import-queue.js';
import { ImportsController } from './imports/imports.controller.js';
import { PathGuards } from './path-guards.js';
import { CampusController } from './rooms/campus.controller.js';
import { Room, RoomClosing, RoomVersion } from './rooms/room.entity.js';
import { RoomsController } from './rooms/rooms.controller.js';
import { EarlierMatricula } from './students/earlier-matriculas.js';
import { Erasure, Tombstone } from './students/erasure.entities.js';
import { LookupController } from './students/lookup.controller.js';
import { RosterLink, Student } from './students/student.entity.js';
import { StudentsController } from './students/students.controller.js';
import { EvacuationController } from './visits/evacuation.controller.js';
import { Visit } from './visits/visit.entity.js';
import { VisitsController } from './visits/visits.controller.js';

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
  providers: [ImportQueue, PathGuards],
  entities: [
    Room,
    RoomVersion,
    RoomClosing,
    Student,
    EarlierMatricula,
    RosterLink,
    Erasure,
    Tombstone,
    Visit,
  ],
};
