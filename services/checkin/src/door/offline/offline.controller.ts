import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  Allow,
  Caller,
  chunks,
  clock,
  Database,
  invalidField,
  message,
  otherBuilding,
  parseInput,
  Platform,
  Problem,
  Replies,
  Traced,
  WEEK_MS,
  type Credential,
  type Trace,
} from '@catraca/platform';
import { Body, Controller, Post } from '@nestjs/common';
import { Mutex } from 'async-mutex';
import { ownRoomIds } from '../../campus/rooms/own-rooms.js';
import { refuseOtherRoom } from '../../campus/scope.js';
import { inLockOrder } from '../lock-order.js';
import { QrCodes } from '../qr/qr-codes.js';
import { Receipts } from '../receipts.js';
import type { Movement } from '../scan.js';
import { identityOf } from '../scan.schemas.js';
import { rejection, type OfflineScan } from './offline-scan.js';
import {
  offlineScanSchema,
  uploadReplySchema,
  uploadSchema,
  type ScanResult,
  type Upload,
  type UploadReply,
} from './offline.schemas.js';
import { recordScans } from './record-scans.js';
import { contentOf, logMalformed, type Malformed } from './rejections.js';

const SCANS_PER_STEP = 25;

/** Smaller for old scans: all visits since the oldest are derived again, while live scans wait. */
function batchSizeFrom({ scannedAt }: OfflineScan): number {
  return SCANS_PER_STEP / Math.max(1, (clock.now() - scannedAt) / WEEK_MS);
}

function keyTextOf(input: unknown): string | null {
  const { idempotencyKey } = Object(input) as { idempotencyKey?: unknown };
  return typeof idempotencyKey === 'string' ? idempotencyKey : null;
}

/** In order of time. A key's second use goes to a later batch, where it finds the first one's receipt. */
function batchesOf(scans: OfflineScan[]): OfflineScan[][] {
  const uses = new Map<string, number>();
  const rounds = scans.map((scan) => {
    const round = uses.get(scan.key.id) ?? 0;
    uses.set(scan.key.id, round + 1);
    return { scan, round };
  });
  rounds.sort((a, b) => a.round - b.round || a.scan.scannedAt - b.scan.scannedAt);

  const batches: OfflineScan[][] = [];
  for (const [index, { scan, round }] of rounds.entries()) {
    const last = batches.at(-1);
    const hasRoom = last?.[0] && last.length < batchSizeFrom(last[0]);
    if (hasRoom && rounds[index - 1]?.round === round) last.push(scan);
    else batches.push([scan]);
  }
  return batches;
}

/**
 * If an upload fails halfway, sending it again records the rest. A process takes one step of one
 * upload at a time, so that a live scan waits for a single step however many kiosks come back
 * together.
 */
@Controller('checkin/offline')
export class OfflineController {
  private readonly turns = new Mutex();

  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
    private readonly receipts: Receipts,
    private readonly codes: QrCodes,
  ) {}

  @Post()
  @Allow('staff', 'kiosk')
  @Replies(200, 'Record scans that were made offline', uploadReplySchema)
  async upload(
    @Body({ schema: uploadSchema }) { scans: inputs }: Upload,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<UploadReply> {
    const own =
      caller.buildings && new Set(await this.database.read((it) => ownRoomIds(it, caller)));
    const readings: (OfflineScan | Malformed)[] = [];
    for (const some of chunks(inputs, SCANS_PER_STEP))
      readings.push(...(await this.inTurn(() => this.readAll(some, caller, own))));
    const results = new Map<OfflineScan, ScanResult>();
    for (const batch of batchesOf(readings.flatMap((it) => ('problem' in it ? [] : it)))) {
      const recorded = await this.inTurn(() =>
        inLockOrder(this.database, trace, (session) =>
          recordScans(session, batch, this.platform.settings, this.receipts.digest),
        ),
      );
      for (const [scan, result] of recorded) results.set(scan, result);
    }
    return {
      results: readings.map((reading, index) => ({
        idempotencyKey: keyTextOf(inputs[index]),
        ...('problem' in reading
          ? rejection(reading.problem)
          : (results.get(reading) as ScanResult)),
      })),
    };
  }

  private inTurn<T>(step: () => Promise<T>): Promise<T> {
    return this.turns.runExclusive(() => nextTurn().then(step));
  }

  private async readAll(
    inputs: unknown[],
    caller: Credential,
    ownRooms: Set<string> | undefined,
  ): Promise<(OfflineScan | Malformed)[]> {
    const readings = inputs.map((input) => this.read(input, caller, ownRooms));
    const malformed = readings.filter((it) => 'problem' in it);
    if (malformed.length > 0)
      await this.database.transaction((session) => logMalformed(session, malformed, caller));
    return readings;
  }

  private read(
    input: unknown,
    caller: Credential,
    ownRooms: Set<string> | undefined,
  ): OfflineScan | Malformed {
    const digest = this.receipts.digest([caller.id, ...contentOf(input)]);
    try {
      const body = parseInput(offlineScanSchema, input);
      const { direction, scannedAt, roomId = caller.roomId } = body;
      if (roomId) refuseOtherRoom(caller, roomId);
      // A check-out with no room would end a visit in any building.
      else if (direction === 'in' || ownRooms)
        throw invalidField('roomId', message('required', 'is required'));
      if (roomId && ownRooms?.has(roomId) === false) throw otherBuilding();
      const movement: Movement =
        direction === 'in' && roomId ? { direction, roomId } : { direction: 'out' };
      const identity = identityOf(body, caller, this.codes);
      const key = this.receipts.keyFor(body.idempotencyKey, caller, movement, identity);
      return { direction, roomId: roomId ?? null, scannedAt, identity, caller, key, digest };
    } catch (error) {
      if (error instanceof Problem) return { input, digest, problem: error };
      throw error;
    }
  }
}
