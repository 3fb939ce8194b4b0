import { CalendarError } from '@catraca/calendar';
import { readCampusZone } from '@catraca/events';
import {
  Allow,
  Caller,
  Database,
  FileBody,
  notFound,
  Platform,
  Problem,
  Replies,
  Traced,
  type Credential,
  type Trace,
} from '@catraca/platform';
import { TABLE_LIMITS } from '@catraca/tables';
import { Body, Controller, Post, Query } from '@nestjs/common';
import { ImportQueue } from '../../campus/imports/import-queue.js';
import { daysIn } from '../days.js';
import { RoomFinder } from '../sources/room-finder.js';
import { TimetableStore } from '../store.js';
import {
  timetableQuerySchema,
  timetableResultSchema,
  type TimetableQuery,
  type TimetableResult,
} from './import.schemas.js';
import { calendarIn, readCalendarFile } from './read-calendar-file.js';
import { readSpreadsheet } from './read-spreadsheet.js';
import { runImport } from './run-import.js';
import type { FileContext, TimetableFile } from './timetable-file.js';

async function readFile(
  database: Database,
  bytes: Buffer,
  context: FileContext,
): Promise<TimetableFile> {
  try {
    const calendar = await calendarIn(bytes);
    return await (calendar
      ? readCalendarFile(database, calendar, context)
      : readSpreadsheet(database, bytes, context));
  } catch (error) {
    if (!(error instanceof CalendarError)) throw error;
    throw new Problem(error.reason === 'too_many_meetings' ? 413 : 400, error.reason, error.said);
  }
}

@Controller('timetable/import')
export class TimetableImportController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
    private readonly queue: ImportQueue,
    private readonly store: TimetableStore,
  ) {}

  @Post()
  @Allow('admin')
  @FileBody(TABLE_LIMITS.fileMebibytes)
  @Replies(200, 'Import classes and meetings from CSV, XLSX or iCalendar', timetableResultSchema)
  import(
    @Body() bytes: Buffer,
    @Query({ schema: timetableQuerySchema }) query: TimetableQuery,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<TimetableResult> {
    const { database, store } = this;
    return this.queue.run(async () => {
      const context = await this.contextOf(query);
      const file = await readFile(database, bytes, context);
      return runImport({ database, store, caller, trace }, file, context);
    });
  }

  private async contextOf(query: TimetableQuery): Promise<FileContext> {
    const [rooms, { timeZone: campusZone }] = await this.database.read((session) =>
      Promise.all([RoomFinder.open(session), readCampusZone(session, this.platform.settings)]),
    );
    const room = rooms.all.find(({ id }) => id === query.roomId);
    if (query.roomId && !room) throw notFound('room');
    const { from = '2000-01-01', to = '2099-12-31' } = query;
    return {
      query,
      rooms,
      room,
      campusZone,
      window: daysIn(room?.timeZone ?? campusZone, from, to),
    };
  }
}
