import {
  Allow,
  Caller,
  clock,
  Database,
  idField,
  isoTime,
  notFound,
  Problem,
  Replies,
  timeField,
  type Credential,
} from '@catraca/platform';
import { Controller, Get, Header, Param, Query } from '@nestjs/common';
import { z } from 'zod';
import { refuseOtherBuilding } from '../../campus/rooms/own-rooms.js';
import { QrCodes } from '../../door/qr/qr-codes.js';
import { getMeeting } from '../../timetable/meetings/meetings.controller.js';
import { readRules } from '../../timetable/attendance-rules.js';
import { isOpen, refuseCancelled } from './opening.js';

const querySchema = z.strictObject({
  roomId: idField.optional().describe("One of the meeting's rooms. By default, the first."),
});

const codeSchema = z
  .object({
    roomId: z.string(),
    code: z.string().describe('To be shown as a QR code.'),
    refreshInMs: z.int(),
    expiresAt: timeField,
  })
  .meta({ id: 'MeetingCode' });

/** A teacher's screen stands in for a kiosk, but only around their own meeting. */
@Controller('meetings/:id/door-code')
export class DoorCodeController {
  constructor(
    private readonly database: Database,
    private readonly codes: QrCodes,
  ) {}

  @Get()
  @Allow('staff', 'teacher')
  @Header('cache-control', 'no-store')
  @Replies(200, "Read the rotating code of a meeting's room, while scans count for it", codeSchema)
  read(
    @Param('id') id: string,
    @Query({ schema: querySchema }) query: z.infer<typeof querySchema>,
    @Caller() caller: Credential,
  ): Promise<z.infer<typeof codeSchema>> {
    return this.database.read(async (session) => {
      const meeting = await getMeeting(session, id);
      refuseCancelled(meeting);
      const { rules } = await readRules(session);
      const now = clock.now();
      if (!isOpen(meeting, rules, now)) {
        const text = 'The code is shown from shortly before the meeting until its end.';
        throw new Problem(409, 'meeting_not_open', text);
      }
      const roomId = meeting.roomIds.find((it) => it === (query.roomId ?? it));
      if (!roomId) throw notFound('room');
      await refuseOtherBuilding(session, caller, roomId);
      const { text: code, refreshAt, expiresAt } = this.codes.doorCode(roomId, now);
      return { roomId, code, refreshInMs: refreshAt - now, expiresAt: isoTime(expiresAt) };
    });
  }
}
