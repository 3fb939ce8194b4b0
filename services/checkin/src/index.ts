import { defineService } from '@catraca/events';
import { Module } from '@nestjs/common';
import { Token } from './access/token.entity.js';
import { TokensController } from './access/tokens.controller.js';
import { Tokens } from './access/tokens.js';
import { CreateCheckinTables } from './migrations/create-checkin-tables.js';
import { Room, RoomVersion } from './rooms/room.entity.js';
import { RoomsController } from './rooms/rooms.controller.js';
import { Rooms } from './rooms/rooms.js';
import { applyRoster } from './roster/apply-roster.js';
import { RosterLink } from './roster/roster-link.entity.js';
import { GroupCommit } from './scans/group-commit.js';
import { Receipts } from './scans/receipts.js';
import { ScanMetrics } from './scans/scan-metrics.js';
import { Receipt, ScanFact } from './scans/scan.entities.js';
import { ScansController } from './scans/scans.controller.js';
import { Scans } from './scans/scans.js';
import { Student } from './students/student.entity.js';
import { StudentsController } from './students/students.controller.js';
import { Students } from './students/students.js';
import { Visit } from './visits/visit.entity.js';
import { VisitsController } from './visits/visits.controller.js';
import { Visits } from './visits/visits.js';

@Module({
  controllers: [
    RoomsController,
    StudentsController,
    ScansController,
    VisitsController,
    TokensController,
  ],
  providers: [Rooms, Students, Scans, GroupCommit, Receipts, ScanMetrics, Visits, Tokens],
})
class CheckinModule {}

export const checkin = defineService({
  name: 'checkin',
  module: CheckinModule,
  entities: [Room, RoomVersion, Student, RosterLink, Token, Visit, ScanFact, Receipt],
  migrations: [CreateCheckinTables],
  handlers: { StudentSynced: applyRoster },
});
