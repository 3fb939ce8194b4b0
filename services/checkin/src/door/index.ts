import { Platform } from '@catraca/platform';
import { CorrectionsController } from './corrections/corrections.controller.js';
import { GroupCommit } from './live/group-commit.js';
import { ScansController } from './live/scans.controller.js';
import { OfflineController } from './offline/offline.controller.js';
import { QrCodes } from './qr/qr-codes.js';
import { QrController } from './qr/qr.controller.js';
import { Receipts } from './receipts.js';
import { RefusalsController } from './refusals/refusals.controller.js';
import { RefusedScan } from './refusals/refused-scan.entity.js';
import { Correction, Emptying, Receipt, ScanFact } from './scan.entities.js';
import { RoomClassesController } from './schedule/room-classes.controller.js';
import { SeatsController } from './seats/seats.controller.js';

const qrCodes = {
  provide: QrCodes,
  inject: [Platform],
  useFactory: (platform: Platform): QrCodes =>
    new QrCodes(platform.deriveKey('qr'), platform.settings.doorCodeMs),
};

/** Who may enter (rule.ts), and the live scans, uploads and corrections that make visits. */
export const door = {
  controllers: [
    ScansController,
    OfflineController,
    CorrectionsController,
    RefusalsController,
    SeatsController,
    RoomClassesController,
    QrController,
  ],
  providers: [GroupCommit, Receipts, qrCodes],
  entities: [ScanFact, Receipt, RefusedScan, Correction, Emptying],
};
