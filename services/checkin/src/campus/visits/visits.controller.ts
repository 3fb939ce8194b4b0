import {
  Allow,
  Caller,
  dateCell,
  pageQuerySchema,
  pageSchema,
  Replies,
  tableDownload,
  toPage,
  type Cell,
  type Credential,
  type Page,
  type PageQuery,
} from '@catraca/platform';
import { Controller, Get, Param, Query, type StreamableFile } from '@nestjs/common';
import { refuseOtherStudent } from '../scope.js';
import {
  logCursorOf,
  loggedVisitSchema,
  visitQuerySchema,
  type LoggedVisit,
  type VisitQuery,
} from './visit-log.js';
import {
  historyCursorOf,
  historyQuerySchema,
  presentVisit,
  visitSchema,
  type VisitView,
} from './visit.schemas.js';
import { Visits } from './visits.js';

const TIMES = ['checkedInAt', 'lastSeenAt', 'checkedOutAt'] as const;

async function* visitTable(visits: AsyncIterable<LoggedVisit>): AsyncGenerator<Cell[]> {
  yield ['room', 'matricula', 'name', ...TIMES, 'closedBy', 'flags'];
  for await (const it of visits) {
    const times = TIMES.map((field) => dateCell(it[field], it.timeZone ?? undefined));
    yield [it.room, it.matricula, it.name, ...times, it.closedBy, it.flags.join(' ')];
  }
}

@Controller()
export class VisitsController {
  constructor(private readonly visits: Visits) {}

  @Get('visits')
  @Allow('staff')
  @Replies(
    200,
    'List the visits that overlap a period, newest first',
    pageSchema(loggedVisitSchema),
  )
  async list(
    @Query({ schema: visitQuerySchema }) query: VisitQuery,
  ): Promise<Page<LoggedVisit> | StreamableFile> {
    const filter = await this.visits.filterOf(query);
    if (query.format !== 'json')
      return tableDownload('visits', query.format, visitTable(this.visits.wholeLog(filter)));
    const visits = await this.visits.log(filter, query.limit + 1, query.cursor);
    return toPage(visits, query, (visit) => visit, logCursorOf);
  }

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
