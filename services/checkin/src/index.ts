import { continuingTraces, defineService } from '@catraca/events';
import { Platform } from '@catraca/platform';
import { Module } from '@nestjs/common';
import { Token } from './access/token.entity.js';
import { TokensController } from './access/tokens.controller.js';
import { Tokens } from './access/tokens.js';
import { Background } from './background.js';
import { Correction } from './corrections/correction.entity.js';
import { CorrectionsController } from './corrections/corrections.controller.js';
import { Corrections } from './corrections/corrections.js';
import { LookupController } from './directory/lookup.controller.js';
import { EvacuationController } from './evacuation/evacuation.controller.js';
import { Evacuation } from './evacuation/evacuation.js';
import { importControllers, importProviders } from './imports/index.js';
import { RoomClosing } from './imports/room-closings.js';
import { AddCardKeys } from './migrations/add-card-keys.js';
import { AddKioskLimits } from './migrations/add-kiosk-limits.js';
import { AddRosterLinkOrigin } from './migrations/add-roster-link-origin.js';
import { AddStaffDecisions } from './migrations/add-staff-decisions.js';
import { AddVisitEnds } from './migrations/add-visit-ends.js';
import { CreateCheckinTables } from './migrations/create-checkin-tables.js';
import { CreateSignInLinks } from './migrations/create-sign-in-links.js';
import { OfflineController } from './offline/offline.controller.js';
import { Uploads } from './offline/uploads.js';
import { Erasure, Tombstone } from './privacy/erasure.entities.js';
import { ErasuresController } from './privacy/erasures.controller.js';
import { Erasures } from './privacy/erasures.js';
import { RetentionController } from './privacy/retention.controller.js';
import { Retention } from './privacy/retention.js';
import { QrCodes } from './qr/qr-codes.js';
import { QrController } from './qr/qr.controller.js';
import { RefusalsController } from './refusals/refusals.controller.js';
import { RefusedScan } from './refusals/refused-scan.entity.js';
import { RepublishController } from './republish/republish.controller.js';
import { Republisher } from './republish/republish.js';
import { afterRestore } from './restore/after-restore.js';
import { CampusController } from './rooms/campus.controller.js';
import { Emptying } from './rooms/emptying.entity.js';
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
import { SeatsController } from './seats/seats.controller.js';
import { SignInLink } from './sign-in/sign-in-link.entity.js';
import { SignInLinks } from './sign-in/sign-in-links.js';
import { SignInController } from './sign-in/sign-in.controller.js';
import { Student } from './students/student.entity.js';
import { StudentsController } from './students/students.controller.js';
import { Students } from './students/students.js';
import { Overdue } from './visits/overdue.js';
import { Visit } from './visits/visit.entity.js';
import { VisitsController } from './visits/visits.controller.js';
import { Visits } from './visits/visits.js';

@Module({
  controllers: [
    ...importControllers,
    CampusController,
    RoomsController,
    SeatsController,
    LookupController,
    StudentsController,
    ScansController,
    VisitsController,
    TokensController,
    SignInController,
    OfflineController,
    QrController,
    CorrectionsController,
    RefusalsController,
    EvacuationController,
    ErasuresController,
    RetentionController,
    RepublishController,
  ],
  providers: [
    ...importProviders,
    Rooms,
    Students,
    Scans,
    GroupCommit,
    Receipts,
    ScanMetrics,
    Visits,
    Tokens,
    SignInLinks,
    Uploads,
    Corrections,
    Evacuation,
    Erasures,
    Republisher,
    Overdue,
    Retention,
    Background,
    {
      provide: QrCodes,
      inject: [Platform],
      useFactory: (platform: Platform) =>
        new QrCodes(platform.deriveKey('qr'), platform.settings.doorCodeMs),
    },
  ],
})
class CheckinModule {}

export const checkin = defineService({
  name: 'checkin',
  module: CheckinModule,
  entities: [
    Room,
    RoomVersion,
    Emptying,
    RoomClosing,
    Student,
    RosterLink,
    Token,
    SignInLink,
    Visit,
    ScanFact,
    Receipt,
    RefusedScan,
    Correction,
    Erasure,
    Tombstone,
  ],
  migrations: [
    CreateCheckinTables,
    CreateSignInLinks,
    AddStaffDecisions,
    AddCardKeys,
    ...AddRosterLinkOrigin,
    ...AddVisitEnds,
    ...AddKioskLimits,
  ],
  handlers: { StudentSynced: continuingTraces(applyRoster) },
  afterRestore,
});
