import { publishAudit } from '@catraca/events';
import {
  Allow,
  Caller,
  Database,
  idField,
  message,
  Replies,
  type Credential,
} from '@catraca/platform';
import { Controller, Get, Param, Query } from '@nestjs/common';
import { Refresher } from '../rollups/refresher.js';
import { heatmapReport, hoursReport, timelineReport } from './over-time.js';
import { toReply, type Reply, type Report } from './present.js';
import {
  attendanceSchema,
  heatmapCellSchema,
  hourRowSchema,
  rangeQuerySchema,
  reportSchema,
  scopeQuerySchema,
  studentRowSchema,
  timelineQuerySchema,
  timelineRowSchema,
  usageSchema,
  utilisationQuerySchema,
  utilisationRowSchema,
  type RangeQuery,
  type ScopeQuery,
  type TimelineQuery,
  type UtilisationQuery,
} from './report.schemas.js';
import { readScope, type Scope } from './scope.js';
import { studentReport } from './student.js';
import { utilisationReport } from './utilisation.js';

const utilisationSchema = reportSchema(utilisationRowSchema, usageSchema);
const timelineSchema = reportSchema(timelineRowSchema, usageSchema);

@Controller('analytics')
export class ReportsController {
  constructor(
    private readonly database: Database,
    private readonly refresher: Refresher,
  ) {}

  @Get('utilisation')
  @Allow('staff', 'viewer')
  @Replies(200, 'Compare and rank rooms, buildings or types', utilisationSchema)
  utilisation(
    @Query({ schema: utilisationQuerySchema }) query: UtilisationQuery,
    @Caller() caller: Credential,
  ): Promise<Reply> {
    return this.reply('utilisation', query, caller, utilisationReport);
  }

  @Get('timeline')
  @Allow('staff', 'viewer')
  @Replies(200, 'Follow use by day, week or month', timelineSchema)
  timeline(
    @Query({ schema: timelineQuerySchema }) query: TimelineQuery,
    @Caller() caller: Credential,
  ): Promise<Reply> {
    return this.reply('timeline', query, caller, timelineReport);
  }

  @Get('rooms/:id/days')
  @Allow('staff', 'viewer')
  @Replies(200, "List a room's days", timelineSchema)
  days(
    @Param('id') roomId: string,
    @Query({ schema: rangeQuerySchema }) query: RangeQuery,
    @Caller() caller: Credential,
  ): Promise<Reply> {
    return this.timeline({ ...query, roomId, interval: 'day' }, caller);
  }

  @Get('hours')
  @Allow('staff', 'viewer')
  @Replies(200, 'Follow use hour by hour', reportSchema(hourRowSchema))
  hours(
    @Query({ schema: scopeQuerySchema }) query: ScopeQuery,
    @Caller() caller: Credential,
  ): Promise<Reply> {
    return this.reply('hours', query, caller, hoursReport);
  }

  @Get('heatmap')
  @Allow('staff', 'viewer')
  @Replies(200, 'Show use by weekday and hour', reportSchema(heatmapCellSchema))
  heatmap(
    @Query({ schema: scopeQuerySchema }) query: ScopeQuery,
    @Caller() caller: Credential,
  ): Promise<Reply> {
    return this.reply('heatmap', query, caller, heatmapReport);
  }

  @Get('students/:id')
  @Allow('staff')
  @Replies(200, "Sum a student's visits by room", reportSchema(studentRowSchema, attendanceSchema))
  async student(
    @Param('id') id: string,
    @Query({ schema: scopeQuerySchema }) query: ScopeQuery,
    @Caller() caller: Credential,
  ): Promise<Reply> {
    const reply = await this.reply('student', query, caller, (database, scope) =>
      studentReport(database, scope, id),
    );
    // No student has an id that an event cannot carry.
    if (idField.safeParse(id).data !== id) return reply;
    const deed = {
      action: message('student.attendance_read', "Read a student's attendance report"),
      subject: { type: 'student', id },
      after: { format: query.format },
    };
    await this.database.transaction((session) => publishAudit(session, caller, deed));
    return reply;
  }

  private async reply<Asked extends ScopeQuery>(
    name: string,
    query: Asked,
    caller: Credential,
    make: (database: Database, scope: Scope, query: Asked) => Promise<Report>,
  ): Promise<Reply> {
    const scope = await readScope(this.database, query, caller);
    await this.refresher.catchUp();
    return toReply(name, await make(this.database, scope, query), scope.range, query);
  }
}
