import {
  Allow,
  AnswersRepeats,
  callerOf,
  otherBuilding,
  Platform,
  readTrace,
  Replies,
  toProblem,
} from '@catraca/platform';
import { Body, Controller, Post, Req, Res } from '@nestjs/common';
import { ApiHeader, ApiOkResponse } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Counter, Histogram } from 'prom-client';
import { refuseOtherRoom } from '../../campus/scope.js';
import { QrCodes } from '../qr/qr-codes.js';
import { Receipts } from '../receipts.js';
import { refusalProblem } from '../refusals/refusal-problem.js';
import { scanReplySchema, type Movement, type Outcome, type Reply, type Scan } from '../scan.js';
import {
  checkInOf,
  checkInSchema,
  checkOutSchema,
  idempotencyKeyOf,
  identityOf,
  type CheckInBody,
  type ScanBody,
} from '../scan.schemas.js';
import { GroupCommit } from './group-commit.js';
import { repeatedOutcome } from './scan-decider.js';

const KEY_HEADER = 'idempotency-key';
const SLOW_MS = 250;

/**
 * The way of a live scan:
 *
 *   this file          reads the request, answers a repeat from Redis if the database is slow
 *   group-commit.ts    puts it in the next batch, which is one transaction:
 *     lock-snapshot.ts   locks the batch's students and rooms, and reads their state
 *     scan-decider.ts    decides each scan in memory, by ../rule.ts
 *     batch-changes.ts   writes visits, counters, receipts and events
 */
@Controller('checkin')
@ApiHeader({ name: KEY_HEADER, required: false, description: 'The same as idempotencyKey.' })
export class ScansController {
  private readonly performed: Counter<'room_id' | 'room_type'>;
  private readonly failed: Counter<'reason'>;
  private readonly duration: Histogram;

  constructor(
    private readonly groupCommit: GroupCommit,
    private readonly receipts: Receipts,
    private readonly codes: QrCodes,
    platform: Platform,
  ) {
    const registers = [platform.metrics];
    this.performed = new Counter({
      name: 'checkins_performed_total',
      help: 'Visits opened.',
      labelNames: ['room_id', 'room_type'],
      registers,
    });
    this.failed = new Counter({
      name: 'checkins_failed_total',
      help: 'Scans that changed nothing, by the reason for the refusal, or "duplicate" for a repeat.',
      labelNames: ['reason'],
      registers,
    });
    this.duration = new Histogram({
      name: 'checkin_duration_seconds',
      help: 'Time to decide and commit a scan.',
      buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
      registers,
    });
  }

  @Post()
  @AnswersRepeats()
  @Allow('staff', 'kiosk', 'student')
  @Replies(201, 'Check a student in, and out of any other room', scanReplySchema)
  @ApiOkResponse({ description: 'Already in that room.', standardSchema: scanReplySchema })
  async checkIn(
    @Body({ schema: checkInSchema }) body: CheckInBody,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) response: FastifyReply,
  ): Promise<Reply['body']> {
    const entry = checkInOf(body, this.codes);
    refuseOtherRoom(callerOf(request), entry.roomId);
    const reply = await this.scan(entry, body, request);
    response.status(reply.status);
    return reply.body;
  }

  @Post('checkout')
  @AnswersRepeats()
  @Allow('staff', 'kiosk', 'student')
  @Replies(200, 'Check a student out', scanReplySchema)
  async checkOut(
    @Body({ schema: checkOutSchema }) body: ScanBody,
    @Req() request: FastifyRequest,
  ): Promise<Reply['body']> {
    const { roomId } = body;
    if (roomId) refuseOtherRoom(callerOf(request), roomId);
    return (await this.scan({ direction: 'out', roomId }, body, request)).body;
  }

  /** Reads the request itself, because Nest spends several promises on each injected parameter. */
  private scan(movement: Movement, body: ScanBody, request: FastifyRequest): Promise<Reply> {
    const caller = callerOf(request);
    const identity = identityOf(body, caller, this.codes);
    const text = idempotencyKeyOf(body, request.headers[KEY_HEADER]);
    const key = text ? this.receipts.keyFor(text, caller, movement, identity) : undefined;
    const trace = readTrace(request.headers.traceparent);
    return this.answer({ identity, caller, key, trace, ...movement }, request.confirmToken);
  }

  private async answer(scan: Scan, confirmToken?: () => Promise<void>): Promise<Reply> {
    const { performed, failed, duration } = this;
    const stopTimer = duration.startTimer();
    try {
      const outcome = await this.decide(scan, confirmToken);
      if (outcome.kind === 'refused') throw refusalProblem(outcome.reason);
      if (outcome.kind === 'other-building') throw otherBuilding();
      if (outcome.kind === 'repeated') failed.inc({ reason: 'duplicate' });
      if (outcome.kind === 'entered') {
        performed.inc({ room_id: outcome.room.id, room_type: outcome.room.type });
      }
      return outcome.reply;
    } catch (error) {
      failed.inc({ reason: toProblem(error).reason });
      throw error;
    } finally {
      stopTimer();
    }
  }

  /** Redis costs more than a batch's own read of receipts, so it is asked only as a fallback. */
  private async decide(scan: Scan, confirmToken?: () => Promise<void>): Promise<Outcome> {
    const { groupCommit } = this;
    const isSlow = confirmToken !== undefined || groupCommit.delayMs > SLOW_MS;
    const known = isSlow ? await this.repeatFromCache(scan) : undefined;
    if (known) return known;
    if (confirmToken) await confirmToken();
    try {
      return await groupCommit.submit(scan);
    } catch (error) {
      const outcome = await this.repeatFromCache(scan);
      if (!outcome) throw error;
      return outcome;
    }
  }

  private async repeatFromCache({ key }: Scan): Promise<Outcome | undefined> {
    const receipt = key && (await this.receipts.cached(key));
    return receipt && repeatedOutcome(key, receipt);
  }
}
