import type { Deed } from '@catraca/events';
import {
  Allow,
  Caller,
  Database,
  dateCell,
  isoTime,
  listRows,
  message,
  pageQuerySchema,
  pageSchema,
  Platform,
  Replies,
  tableDownload,
  toPage,
  type Cell,
  type Credential,
  type Page,
  type PageQuery,
} from '@catraca/platform';
import { Controller, Get, Param, Query, type StreamableFile } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { auditRead } from '../../audit/audit.js';
import { roomFilter } from '../rooms/own-rooms.js';
import { Room } from '../rooms/room.entity.js';
import { getOne } from '../rows.js';
import { auditStudentRead, HISTORY_READ } from '../students/student-deeds.js';
import { Student } from '../students/student.entity.js';
import { filterOf, readStudentVisits, readVisitLog, type VisitFilter } from './visit-log.js';
import { Visit } from './visit.entity.js';
import {
  historyCursorOf,
  historyQuerySchema,
  logCursorOf,
  loggedVisitSchema,
  presentVisit,
  visitQuerySchema,
  visitSchema,
  type LoggedVisit,
  type VisitQuery,
  type VisitView,
} from './visit.schemas.js';

const VISITS_PER_READ = 1000;
const TIMES = ['checkedInAt', 'lastSeenAt', 'checkedOutAt'] as const;

async function* visitTable(database: Database, filter: VisitFilter): AsyncGenerator<Cell[]> {
  yield ['room', 'matricula', 'name', ...TIMES, 'closedBy', 'flags'];
  let last: LoggedVisit | undefined;
  do {
    const cursor = last && logCursorOf(last);
    const page = await database.read((it) => readVisitLog(it, filter, VISITS_PER_READ, cursor));
    for (const it of page) {
      const times = TIMES.map((field) => dateCell(it[field], it.timeZone ?? undefined));
      yield [it.room, it.matricula, it.name, ...times, it.closedBy, it.flags.join(' ')];
    }
    last = page[VISITS_PER_READ - 1];
  } while (last);
}

function exportDeed({ studentId, format, roomId, from, to }: VisitQuery): Deed {
  const [first, last] = [from, to].map((it) => (typeof it === 'number' ? isoTime(it) : it));
  return {
    action: studentId
      ? message('student.history_exported', "Exported a student's visits")
      : message('visits.exported', 'Exported visits'),
    subject: studentId ? { type: 'student', id: studentId } : { type: 'visits' },
    after: { format, roomId, from: first, to: last },
  };
}

@Controller()
export class VisitsController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  @Get('visits')
  @Allow('staff')
  @Replies(
    200,
    'List the visits that overlap a period, newest first',
    pageSchema(loggedVisitSchema),
  )
  async list(
    @Query({ schema: visitQuerySchema }) query: VisitQuery,
    @Caller() caller: Credential,
  ): Promise<Page<LoggedVisit> | StreamableFile> {
    const { database, platform } = this;
    const { format, limit, cursor } = query;
    const filter = await database.read((it) => filterOf(it, query, platform.settings, caller));
    if (format !== 'json') {
      await auditRead(database, caller, exportDeed(query));
      return tableDownload('visits', format, visitTable(database, filter));
    }
    await auditStudentRead(database, caller, HISTORY_READ, query.studentId);
    const visits = await database.read((it) => readVisitLog(it, filter, limit + 1, cursor));
    return toPage(visits, query, (visit) => visit, logCursorOf);
  }

  @Get('visits/:id')
  @Allow('staff')
  @Replies(200, 'Read a visit, also one that was voided', visitSchema)
  async get(@Param('id') id: string): Promise<VisitView> {
    return presentVisit(await getOne(this.database, Visit, id, 'visit'));
  }

  @Get('rooms/:id/occupants')
  @Allow('staff')
  @Replies(200, "List a room's open visits", pageSchema(visitSchema))
  async occupants(
    @Param('id') roomId: string,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<Page<VisitView>> {
    await getOne(this.database, Room, roomId, 'room');
    const open = { ...query, roomId, checkedOutAt: IsNull() };
    return listRows(this.database, Visit, open, presentVisit);
  }

  @Get('checkin/history/:studentId')
  @Allow('staff', 'student')
  @Replies(200, "List a student's visits, newest first", pageSchema(visitSchema))
  async history(
    @Param('studentId') studentId: string,
    @Query({ schema: historyQuerySchema }) query: PageQuery,
    @Caller() caller: Credential,
  ): Promise<Page<VisitView>> {
    const visits = await this.database.read(async (session) =>
      readStudentVisits(session, { studentId, ...(await roomFilter(session, caller)) }, query),
    );
    // A deleted student's visits can still be read.
    if (visits.length === 0) await getOne(this.database, Student, studentId, 'student');
    await auditStudentRead(this.database, caller, HISTORY_READ, studentId);
    return toPage(visits, query, presentVisit, historyCursorOf);
  }
}
