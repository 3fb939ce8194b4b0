import { Allow, AnswersRepeats, callerOf, readTrace, Replies } from '@catraca/platform';
import { Body, Controller, Post, Req, Res } from '@nestjs/common';
import { ApiHeader, ApiOkResponse } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { refuseOtherRoom } from '../../campus/scope.js';
import { QrCodes } from '../qr/qr-codes.js';
import { Receipts } from '../receipts.js';
import { scanReplySchema, type Movement, type Reply } from '../scan.js';
import {
  checkInOf,
  checkInSchema,
  checkOutSchema,
  idempotencyKeyOf,
  identityOf,
  type CheckInBody,
  type ScanBody,
} from '../scan.schemas.js';
import { Scans } from './scans.js';

const KEY_HEADER = 'idempotency-key';

/**
 * The way of a live scan:
 *
 *   this file          reads the request into a `Scan`
 *   scans.ts           answers a repeat from Redis if the database is slow, and counts the answer
 *   group-commit.ts    puts it in the next batch, which is one transaction:
 *     lock-snapshot.ts   locks the batch's students and rooms, and reads their state
 *     scan-decider.ts    decides each scan in memory, by ../rule.ts
 *     store-changes.ts   writes visits, counters, receipts and events
 */
@Controller('checkin')
@ApiHeader({ name: KEY_HEADER, required: false, description: 'The same as idempotencyKey.' })
export class ScansController {
  constructor(
    private readonly scans: Scans,
    private readonly receipts: Receipts,
    private readonly codes: QrCodes,
  ) {}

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
    return this.scans.answer({ identity, caller, key, trace, ...movement }, request.confirmToken);
  }
}
