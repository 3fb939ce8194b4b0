import { Allow, Caller, Replies, Traced, type Credential, type Trace } from '@catraca/platform';
import { Body, Controller, Headers, Post, Res } from '@nestjs/common';
import { ApiHeader, ApiOkResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { refuseOtherRoom } from '../access/scope.js';
import { QrCodes } from '../qr/qr-codes.js';
import { Receipts } from './receipts.js';
import type { Passage, Reply } from './scan.js';
import {
  checkInSchema,
  checkOutSchema,
  entryOf,
  idempotencyKeyOf,
  identityOf,
  scanReplySchema,
  type CheckInBody,
  type ScanBody,
} from './scan.schemas.js';
import { Scans } from './scans.js';

const KEY_HEADER = 'idempotency-key';

@Controller('checkin')
@ApiHeader({ name: KEY_HEADER, required: false, description: 'The same as idempotencyKey.' })
export class ScansController {
  constructor(
    private readonly scans: Scans,
    private readonly receipts: Receipts,
    private readonly codes: QrCodes,
  ) {}

  @Post()
  @Allow('staff', 'kiosk', 'student')
  @Replies(201, 'Check a student in, and out of any other room', scanReplySchema)
  @ApiOkResponse({ description: 'Already in that room.', standardSchema: scanReplySchema })
  async checkIn(
    @Body({ schema: checkInSchema }) body: CheckInBody,
    @Headers(KEY_HEADER) header: string | undefined,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
    @Res({ passthrough: true }) response: FastifyReply,
  ): Promise<Reply['body']> {
    const entry = entryOf(body, this.codes);
    refuseOtherRoom(caller, entry.roomId);
    const reply = await this.scan(entry, body, header, caller, trace);
    response.status(reply.status);
    return reply.body;
  }

  @Post('checkout')
  @Allow('staff', 'kiosk', 'student')
  @Replies(200, 'Check a student out', scanReplySchema)
  async checkOut(
    @Body({ schema: checkOutSchema }) body: ScanBody,
    @Headers(KEY_HEADER) header: string | undefined,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<Reply['body']> {
    return (await this.scan({ direction: 'out' }, body, header, caller, trace)).body;
  }

  private scan(
    passage: Passage,
    body: ScanBody,
    header: string | undefined,
    caller: Credential,
    trace: Trace,
  ): Promise<Reply> {
    const identity = identityOf(body, caller, this.codes);
    const text = idempotencyKeyOf(body, header);
    const key = text ? this.receipts.keyFor(text, caller, passage, identity) : undefined;
    return this.scans.answer({ ...passage, identity, caller, key, trace });
  }
}
