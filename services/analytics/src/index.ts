import { defineService } from '@catraca/events';
import { Module } from '@nestjs/common';
import { FacilitiesController } from './facilities/facilities.controller.js';
import { FACT_ENTITIES } from './facts/entities.js';
import { PathGuards } from './facts/path-guards.js';
import { TIMETABLE_ENTITIES } from './facts/timetable.js';
import { applyRefusals } from './ingest/apply-refusals.js';
import { applyRooms } from './ingest/apply-rooms.js';
import { applySyncHours } from './ingest/apply-sync-hours.js';
import { applyClasses, applyClosures, applyMeetings } from './ingest/apply-timetable.js';
import { applyAttendance, applyErasures } from './ingest/apply-visits.js';
import { RebuildController } from './ingest/rebuild.controller.js';
import { AddEstimates } from './migrations/add-estimates.js';
import { CreateLateBookings } from './migrations/create-late-bookings.js';
import { CreateOccupancyTables } from './migrations/create-occupancy-tables.js';
import { CreateRollupTables } from './migrations/create-rollup-tables.js';
import { CreateSyncHours } from './migrations/create-sync-hours.js';
import { CreateTimetable } from './migrations/create-timetable.js';
import { LiveFeed } from './occupancy/live-feed.js';
import { OccupancyController } from './occupancy/occupancy.controller.js';
import { ReportsController } from './reports/reports.controller.js';
import { SyncActivityController } from './reports/sync-activity.controller.js';
import { ROLLUP_ENTITIES } from './rollups/entities.js';
import { Refresher } from './rollups/refresher.js';

@Module({
  controllers: [
    OccupancyController,
    ReportsController,
    FacilitiesController,
    RebuildController,
    SyncActivityController,
  ],
  providers: [PathGuards, LiveFeed, Refresher],
})
class AnalyticsModule {}

export const analytics = defineService({
  name: 'analytics',
  module: AnalyticsModule,
  entities: [...FACT_ENTITIES, ...TIMETABLE_ENTITIES, ...ROLLUP_ENTITIES],
  migrations: [
    CreateOccupancyTables,
    CreateSyncHours,
    CreateRollupTables,
    ...AddEstimates,
    ...CreateTimetable,
    CreateLateBookings,
  ],
  handlers: {
    QuotaUsed: applySyncHours,
    RoomChanged: applyRooms,
    AttendanceCheckedIn: applyAttendance,
    AttendanceCheckedOut: applyAttendance,
    AttendanceCorrected: applyAttendance,
    CheckInRefused: applyRefusals,
    ClassChanged: applyClasses,
    MeetingChanged: applyMeetings,
    ClosureChanged: applyClosures,
    StudentErased: applyErasures,
  },
});
