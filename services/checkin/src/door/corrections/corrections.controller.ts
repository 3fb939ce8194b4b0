import {
  Allow,
  Caller,
  Database,
  IfMatch,
  pageSchema,
  Platform,
  Replies,
  Traced,
  type Credential,
  type Page,
  type Trace,
} from '@catraca/platform';
import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { listRows, lockOne } from '../../campus/rows.js';
import { Student } from '../../campus/students/student.entity.js';
import { visitSchema, type VisitView } from '../../campus/visits/visit.schemas.js';
import { inLockOrder } from '../lock-order.js';
import { rewriteVisit, voidVisit } from './correct.js';
import { Correction } from './correction.entity.js';
import {
  correctionQuerySchema,
  correctionSchema,
  newVisitSchema,
  presentCorrection,
  reasonSchema,
  visitChangesSchema,
  type CorrectionQuery,
  type CorrectionView,
  type NewVisit,
  type Reason,
  type VisitChanges,
} from './correction.schemas.js';
import { lockVisit, storeCorrection } from './store-correction.js';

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
      return storeCorrection(session, this.platform.settings, { ...fields, caller }, (it, author) =>
        rewriteVisit(it, undefined, fields, author),
      );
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
      return storeCorrection(session, this.platform.settings, request, (it, author) =>
        rewriteVisit(it, it.visit(id), fields, author),
      );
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
      return storeCorrection(session, this.platform.settings, request, (it) =>
        voidVisit(it, it.visit(id)),
      );
    });
  }

  @Get('corrections')
  @Allow('staff')
  @Replies(200, 'List the audit trail, newest first', pageSchema(correctionSchema))
  list(
    @Query({ schema: correctionQuerySchema }) query: CorrectionQuery,
  ): Promise<Page<CorrectionView>> {
    return listRows(this.database, Correction, query, presentCorrection, { newestFirst: true });
  }
}
