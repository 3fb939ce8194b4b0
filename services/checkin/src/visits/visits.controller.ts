import {
  Allow,
  Caller,
  pageQuerySchema,
  pageSchema,
  Replies,
  toPage,
  type Credential,
  type Page,
  type PageQuery,
} from '@catraca/platform';
import { Controller, Get, Param, Query } from '@nestjs/common';
import { refuseOtherStudent } from '../access/scope.js';
import {
  historyCursorOf,
  historyQuerySchema,
  presentVisit,
  visitSchema,
  type VisitView,
} from './visit.schemas.js';
import { Visits } from './visits.js';

@Controller()
export class VisitsController {
  constructor(private readonly visits: Visits) {}

  @Get('visits/:id')
  @Allow('staff')
  @Replies(200, 'Read a visit, also one that was voided', visitSchema)
  async get(@Param('id') id: string): Promise<VisitView> {
    return presentVisit(await this.visits.get(id));
  }

  @Get('rooms/:id/occupants')
  @Allow('staff')
  @Replies(200, "List a room's open visits", pageSchema(visitSchema))
  async occupants(
    @Param('id') roomId: string,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<Page<VisitView>> {
    return toPage(await this.visits.occupants(roomId, query), query, presentVisit);
  }

  @Get('checkin/history/:studentId')
  @Allow('staff', 'student')
  @Replies(200, "List a student's visits, newest first", pageSchema(visitSchema))
  async history(
    @Param('studentId') studentId: string,
    @Query({ schema: historyQuerySchema }) query: PageQuery,
    @Caller() caller: Credential,
  ): Promise<Page<VisitView>> {
    refuseOtherStudent(caller, studentId);
    const visits = await this.visits.history(studentId, query);
    return toPage(visits, query, presentVisit, historyCursorOf);
  }
}
