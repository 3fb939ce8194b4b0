import type { Provider, Type } from '@nestjs/common';
import { AnnouncedClass } from './announce.js';
import { Class, ClassTeacher } from './classes/class.entity.js';
import { ClassesController } from './classes/classes.controller.js';
import { RenamedTeachers } from './classes/renamed-teachers.js';
import { Closure } from './closures/closure.entity.js';
import { ClosuresController } from './closures/closures.controller.js';
import { ClosureSettler } from './closures/settle-closures.js';
import { ClassRecount, Enrolment, EnrolmentRemoval } from './enrolments/enrolment.entity.js';
import { EnrolmentsController } from './enrolments/enrolments.controller.js';
import { EnrolmentImportController } from './enrolments/import/import.controller.js';
import { Recounter } from './enrolments/recounter.js';
import { TimetableImportController } from './imports/import.controller.js';
import { TimetableState } from './lock.js';
import { Booking, Meeting } from './meetings/meeting.entity.js';
import { MeetingsController } from './meetings/meetings.controller.js';
import { TimetableGuards } from './path-guards.js';
import { SlotTable } from './slots/slot-table.js';
import { SlotsController } from './slots/slots.controller.js';
import { Listing } from './sources/listing.entity.js';
import { TimetableStore } from './store.js';
import { SyncedTimetable } from './synced/synced-timetable.js';
import { FeedMeeting, RosterClass, RosterEnrolment } from './synced/synced.entities.js';
import { UnmatchedRoomsController } from './synced/unmatched-rooms.controller.js';

/** What was meant to happen: classes, their meetings and students, and the days that are closed. */
export function timetable(store: TimetableStore): {
  controllers: Type[];
  providers: Provider[];
  entities: Type[];
} {
  return {
    controllers: [
      ClassesController,
      MeetingsController,
      ClosuresController,
      TimetableImportController,
      SlotsController,
      EnrolmentsController,
      EnrolmentImportController,
      UnmatchedRoomsController,
    ],
    providers: [
      { provide: TimetableStore, useValue: store },
      TimetableGuards,
      RenamedTeachers,
      ClosureSettler,
      Recounter,
      SyncedTimetable,
    ],
    entities: [
      TimetableState,
      Class,
      ClassTeacher,
      Meeting,
      Booking,
      Listing,
      Closure,
      Enrolment,
      EnrolmentRemoval,
      ClassRecount,
      RosterClass,
      RosterEnrolment,
      FeedMeeting,
      SlotTable,
      AnnouncedClass,
    ],
  };
}
