import {
  Allow,
  Caller,
  Database,
  idField,
  IfMatch,
  listRows,
  message,
  pageQuerySchema,
  pageSchema,
  Platform,
  Replies,
  textField,
  Traced,
  type Credential,
  type Page,
  type Trace,
} from '@catraca/platform';
import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { lockOne } from '../../campus/rows.js';
import { auditStudentRead } from '../../campus/students/student-deeds.js';
import { Student } from '../../campus/students/student.entity.js';
import { momentField, visitSchema, type VisitView } from '../../campus/visits/visit.schemas.js';
import { inLockOrder } from '../lock-order.js';
import { Correction } from '../scan.entities.js';
import { correctionSchema, presentCorrections, type CorrectionView } from './correction.schemas.js';
import { ownCorrections } from './own-corrections.js';
import { lockVisit, storeCorrection } from './store-correction.js';

const reasonSchema = z.strictObject({ reason: textField(500) }).meta({ id: 'VoidVisit' });
type Reason = z.infer<typeof reasonSchema>;

const visitFields = z.strictObject({
  roomId: idField,
  checkedInAt: momentField,
  checkedOutAt: momentField
    .nullable()
    .describe('Null leaves the end to later scans, or to the clock.')
    .optional(),
});
export const newVisitSchema = visitFields
  .extend({ studentId: idField, ...reasonSchema.shape })
  .meta({ id: 'NewVisit' });
type NewVisit = z.infer<typeof newVisitSchema>;

const visitChangesSchema = visitFields
  .partial()
  .extend(reasonSchema.shape)
  .meta({ id: 'VisitChanges' });
export type VisitChanges = z.infer<typeof visitChangesSchema>;

const correctionQuerySchema = pageQuerySchema.extend({
  visitId: idField.optional(),
  studentId: idField.optional(),
});
type CorrectionQuery = z.infer<typeof correctionQuerySchema>;

const READ = message('student.corrections_read', "Read the corrections of a student's visits");

@Controller()
export class CorrectionsController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  @Post('visits')
  @Allow('staff')
  @Replies(201, 'Add a visit that was not scanned', visitSchema)
  add(
    @Body({ schema: newVisitSchema }) fields: NewVisit,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<VisitView> {
    return inLockOrder(this.database, trace, async (session) => {
      await lockOne(session, Student, fields.studentId, 'student');
      return storeCorrection(session, this.platform.settings, { ...fields, caller }, fields);
    });
  }

  @Patch('visits/:id')
  @Allow('staff')
  @Replies(200, "Correct a visit's room or times", visitSchema)
  edit(
    @Param('id') id: string,
    @IfMatch() version: number,
    @Body({ schema: visitChangesSchema }) changes: VisitChanges,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<VisitView> {
    return inLockOrder(this.database, trace, async (session) => {
      const { studentId, old } = await lockVisit(session, id, version);
      const fields = { roomId: old.roomId, checkedInAt: old.checkedInAt, ...changes };
      const request = { ...changes, studentId, old, caller };
      return storeCorrection(session, this.platform.settings, request, fields);
    });
  }

  @Post('visits/:id/void')
  @Allow('staff')
  @Replies(200, 'Void a visit that did not happen', visitSchema)
  void(
    @Param('id') id: string,
    @IfMatch() version: number | undefined,
    @Body({ schema: reasonSchema }) { reason }: Reason,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<VisitView> {
    return inLockOrder(this.database, trace, async (session) => {
      const request = { ...(await lockVisit(session, id, version)), reason, caller };
      return storeCorrection(session, this.platform.settings, request);
    });
  }

  @Get('corrections')
  @Allow('staff')
  @Replies(200, 'List corrections, newest first', pageSchema(correctionSchema))
  async list(
    @Query({ schema: correctionQuerySchema }) query: CorrectionQuery,
    @Caller() caller: Credential,
  ): Promise<Page<CorrectionView>> {
    const own = await this.database.read((it) => ownCorrections(it, caller, query.visitId));
    const filter = { ...query, ...own };
    const page = await listRows(this.database, Correction, filter, (it) => it, {
      newestFirst: true,
    });
    const items = await this.database.read((it) => presentCorrections(it, page.items));
    if (items.length > 0) await auditStudentRead(this.database, caller, READ, query.studentId);
    return { ...page, items };
  }
}
