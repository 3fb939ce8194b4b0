import {
  Allow,
  Caller,
  codeFields,
  Database,
  idField,
  isoTime,
  listRows,
  message,
  pageQuerySchema,
  pageSchema,
  Replies,
  timeField,
  type Credential,
  type Page,
} from '@catraca/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { z } from 'zod';
import { roomFilter } from '../../campus/rooms/own-rooms.js';
import { auditStudentRead } from '../../campus/students/student-deeds.js';
import { REFUSAL_REASONS } from './refusal-problem.js';
import { RefusedScan } from './refused-scan.entity.js';

const querySchema = pageQuerySchema.extend({
  roomId: idField.optional(),
  studentId: idField.optional(),
  reason: z.enum(REFUSAL_REASONS).optional(),
  offline: z
    .enum(['true', 'false'])
    .transform((text) => text === 'true')
    .optional()
    .describe('Only uploaded scans, or only live ones.'),
});

export const refusalSchema = z
  .object({
    id: z.string(),
    reason: z.enum(REFUSAL_REASONS),
    direction: z.enum(['in', 'out', 'unknown']),
    method: z.string().nullable(),
    offline: z.boolean(),
    roomId: z.string().nullable(),
    studentId: z.string().nullable(),
    credentialId: z.string().nullable(),
    refusedAt: timeField,
    scannedAt: timeField.nullable().describe('Null if an upload gave no time that can be read.'),
    detail: z.string().nullable().describe('What was wrong with a malformed scan.'),
    ...z.object(codeFields).partial().shape,
  })
  .meta({ id: 'Refusal' });
type RefusalView = z.infer<typeof refusalSchema>;

export function presentRefusal({
  guesser,
  guess,
  scanDigest,
  detailMessage,
  ...row
}: RefusedScan): RefusalView {
  return {
    ...row,
    ...detailMessage,
    direction: row.direction || 'unknown',
    refusedAt: isoTime(row.refusedAt),
    scannedAt: isoTime(row.offline ? row.scannedAt : row.refusedAt),
  };
}

const READ = message('student.refusals_read', "Read a student's refused scans");

@Controller('refusals')
export class RefusalsController {
  constructor(private readonly database: Database) {}

  @Get()
  @Allow('staff')
  @Replies(200, 'List refused scans, newest first', pageSchema(refusalSchema))
  async list(
    @Query({ schema: querySchema }) query: z.infer<typeof querySchema>,
    @Caller() caller: Credential,
  ): Promise<Page<RefusalView>> {
    const rooms = await this.database.read((it) => roomFilter(it, caller, query.roomId));
    const filter = { ...query, ...rooms };
    const page = await listRows(this.database, RefusedScan, filter, presentRefusal, {
      newestFirst: true,
    });
    if (page.items.length > 0) await auditStudentRead(this.database, caller, READ, query.studentId);
    return page;
  }
}
