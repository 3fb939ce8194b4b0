import {
  Allow,
  Caller,
  IfMatch,
  isoTime,
  pageSchema,
  Replies,
  toPage,
  Traced,
  type Credential,
  type Page,
  type Trace,
} from '@catraca/platform';
import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { presentVisit, visitSchema, type VisitView } from '../../campus/visits/visit.schemas.js';
import {
  correctionQuerySchema,
  correctionSchema,
  newVisitSchema,
  reasonSchema,
  visitChangesSchema,
  type CorrectionQuery,
  type CorrectionView,
  type NewVisit,
  type Reason,
  type VisitChanges,
} from './correction.schemas.js';
import { Corrections } from './corrections.js';

@Controller()
export class CorrectionsController {
  constructor(private readonly corrections: Corrections) {}

  @Post('visits')
  @Allow('staff')
  @Replies(201, 'Add a visit that was not scanned', visitSchema)
  async add(
    @Body({ schema: newVisitSchema }) fields: NewVisit,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<VisitView> {
    return presentVisit(await this.corrections.add(fields, caller, trace));
  }

  @Patch('visits/:id')
  @Allow('staff')
  @Replies(200, "Correct a visit's room or times", visitSchema)
  async edit(
    @Param('id') id: string,
    @IfMatch() version: number,
    @Body({ schema: visitChangesSchema }) changes: VisitChanges,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<VisitView> {
    return presentVisit(await this.corrections.edit(id, version, changes, caller, trace));
  }

  @Post('visits/:id/void')
  @Allow('staff')
  @Replies(200, 'Void a visit that did not happen', visitSchema)
  async void(
    @Param('id') id: string,
    @IfMatch() version: number | undefined,
    @Body({ schema: reasonSchema }) { reason }: Reason,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<VisitView> {
    return presentVisit(await this.corrections.void(id, version, reason, caller, trace));
  }

  @Get('corrections')
  @Allow('staff')
  @Replies(200, 'List the audit trail, newest first', pageSchema(correctionSchema))
  async list(
    @Query({ schema: correctionQuerySchema }) query: CorrectionQuery,
  ): Promise<Page<CorrectionView>> {
    const rows = await this.corrections.list(query);
    return toPage(rows, query, (row) => ({ ...row, correctedAt: isoTime(row.correctedAt) }));
  }
}
