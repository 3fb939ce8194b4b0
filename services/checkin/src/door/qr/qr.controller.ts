import { randomBytes } from 'node:crypto';
import {
  Allow,
  Caller,
  clock,
  Database,
  isoTime,
  message,
  notFound,
  Replies,
  timeField,
  type Credential,
} from '@catraca/platform';
import { Controller, Delete, Get, Header, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { audit } from '../../audit/audit.js';
import { Room } from '../../campus/rooms/room.entity.js';
import { getOne, lockOne } from '../../campus/rows.js';
import { Student } from '../../campus/students/student.entity.js';
import { QrCodes } from './qr-codes.js';

const qrSchema = z
  .object({ code: z.string(), svg: z.string().describe('The code as a QR image.') })
  .meta({ id: 'QrCode' });
type QrView = z.infer<typeof qrSchema>;

const doorCodeSchema = qrSchema
  .extend({
    refreshAt: timeField,
    refreshInMs: z.int().describe('The same moment, for a display whose clock is wrong.'),
    expiresAt: timeField,
  })
  .meta({ id: 'DoorCode' });

async function present(code: string): Promise<QrView> {
  const { renderSVG } = await import('uqr');
  return { code, svg: renderSVG(code, { ecc: 'M', border: 4 }) };
}

@Controller()
export class QrController {
  constructor(
    private readonly database: Database,
    private readonly codes: QrCodes,
  ) {}

  @Post('students/:id/badge')
  @Allow('staff', 'student')
  @Replies(201, "Issue a student's badge, which revokes the one before", qrSchema)
  async issueBadge(@Param('id') studentId: string, @Caller() caller: Credential): Promise<QrView> {
    const serial = randomBytes(6).toString('hex');
    await this.setBadge(studentId, serial, caller);
    return present(this.codes.badgeText({ studentId, serial }));
  }

  @Get('students/:id/badge')
  @Allow('staff', 'student')
  @Header('cache-control', 'no-store')
  @Replies(200, "Read a student's badge", qrSchema)
  async badge(@Param('id') studentId: string): Promise<QrView> {
    const { badge: serial } = await getOne(this.database, Student, studentId, 'student');
    if (!serial) throw notFound('badge');
    return present(this.codes.badgeText({ studentId, serial }));
  }

  @Delete('students/:id/badge')
  @Allow('staff', 'student')
  @Replies(204, "Revoke a student's badge")
  revokeBadge(@Param('id') studentId: string, @Caller() caller: Credential): Promise<void> {
    return this.setBadge(studentId, null, caller);
  }

  @Get('rooms/:id/door-code')
  @Allow('staff', 'kiosk')
  @Header('cache-control', 'no-store')
  @Replies(200, 'Read the rotating code to show at a door', doorCodeSchema)
  async doorCode(@Param('id') roomId: string): Promise<z.infer<typeof doorCodeSchema>> {
    const room = await getOne(this.database, Room, roomId, 'room');
    const now = clock.now();
    const { text, refreshAt, expiresAt } = this.codes.doorCode(room.id, now);
    return {
      ...(await present(text)),
      refreshAt: isoTime(refreshAt),
      refreshInMs: refreshAt - now,
      expiresAt: isoTime(expiresAt),
    };
  }

  /** Leaves `version` alone, so that no edit of the student goes stale. */
  private setBadge(id: string, badge: string | null, caller: Credential): Promise<void> {
    return this.database.transaction(async (session) => {
      await lockOne(session, Student, id, 'student');
      await session.update(Student, [{ id, badge }], ['badge']);
      const action = badge
        ? message('badge.issued', "Issued a student's badge")
        : message('badge.revoked', "Revoked a student's badge");
      await audit(session, caller, { action, subject: { type: 'student', id } });
    });
  }
}
