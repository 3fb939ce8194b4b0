import { defineService } from '@catraca/events';
import { Module } from '@nestjs/common';
import { LiveFeed } from './live/live-feed.js';
import { LiveController } from './live/live.controller.js';
import { AddEstimates } from './migrations/add-estimates.js';
import { CreateOccupancyTables } from './migrations/create-occupancy-tables.js';
import { CreateRollupTables } from './migrations/create-rollup-tables.js';
import { CreateSyncHours } from './migrations/create-sync-hours.js';
import { applyAttendance } from './occupancy/apply-attendance.js';
import { applyErasures } from './occupancy/apply-erasures.js';
import { applyRefusals } from './occupancy/apply-refusals.js';
import { applyRooms } from './occupancy/apply-rooms.js';
import { Refusal, Room, RoomTotals, RoomVersion, Visit } from './occupancy/entities.js';
import { OccupancyController } from './occupancy/occupancy.controller.js';
import { Occupancy } from './occupancy/occupancy.js';
import { RebuildController } from './rebuild/rebuild.controller.js';
import { ReportsController } from './reports/reports.controller.js';
import { GroupDay, RoomRollup, StaleDay, StudentNumber } from './rollups/entities.js';
import { Refresher } from './rollups/refresher.js';
import { SyncActivityController } from './sync-activity/sync-activity.controller.js';
import { applySyncHours, SyncHour } from './sync-activity/sync-hours.js';

@Module({
  controllers: [
    OccupancyController,
    LiveController,
    ReportsController,
    RebuildController,
    SyncActivityController,
  ],
  providers: [Occupancy, LiveFeed, Refresher],
})
class AnalyticsModule {}

export const analytics = defineService({
  name: 'analytics',
  module: AnalyticsModule,
  entities: [
    Room,
    RoomVersion,
    RoomTotals,
    Visit,
    Refusal,
    RoomRollup,
    GroupDay,
    StaleDay,
    StudentNumber,
    SyncHour,
  ],
  migrations: [CreateOccupancyTables, CreateSyncHours, CreateRollupTables, ...AddEstimates],
  handlers: {
    QuotaUsed: applySyncHours,
    RoomChanged: applyRooms,
    AttendanceCheckedIn: applyAttendance,
    AttendanceCheckedOut: applyAttendance,
    AttendanceCorrected: applyAttendance,
    CheckInRefused: applyRefusals,
    StudentErased: applyErasures,
  },
});
