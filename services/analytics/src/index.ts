import { defineService } from '@catraca/events';
import { Module } from '@nestjs/common';
import { CreateOccupancyTables } from './migrations/create-occupancy-tables.js';
import { CreateSyncHours } from './migrations/create-sync-hours.js';
import { applyAttendance } from './occupancy/apply-attendance.js';
import { applyRooms } from './occupancy/apply-rooms.js';
import { Room, RoomTotals, RoomVersion, Visit } from './occupancy/entities.js';
import { OccupancyController } from './occupancy/occupancy.controller.js';
import { Occupancy } from './occupancy/occupancy.js';
import { SyncActivityController } from './sync-activity/sync-activity.controller.js';
import { applySyncHours, SyncHour } from './sync-activity/sync-hours.js';

@Module({ controllers: [OccupancyController, SyncActivityController], providers: [Occupancy] })
class AnalyticsModule {}

export const analytics = defineService({
  name: 'analytics',
  module: AnalyticsModule,
  entities: [Room, RoomVersion, RoomTotals, Visit, SyncHour],
  migrations: [CreateOccupancyTables, CreateSyncHours],
  handlers: {
    QuotaUsed: applySyncHours,
    RoomChanged: applyRooms,
    AttendanceCheckedIn: applyAttendance,
    AttendanceCheckedOut: applyAttendance,
  },
});
