import { readCampusZone } from '@catraca/events';
import {
  Allow,
  Caller,
  clock,
  Database,
  FileBody,
  message,
  MINUTE_MS,
  Platform,
  Replies,
  Traced,
  type Credential,
  type Trace,
} from '@catraca/platform';
import { openTable, TABLE_LIMITS } from '@catraca/tables';
import { Body, Controller, Post, Query } from '@nestjs/common';
import { roomDeed } from '../rooms/room-deeds.js';
import type { Room } from '../rooms/room.entity.js';
import { findLostCards } from '../students/card-holders.js';
import { studentDeed } from '../students/student-deeds.js';
import type { Student } from '../students/student.entity.js';
import { MOST_NAMED } from './import-kind.js';
import { ImportQueue } from './import-queue.js';
import type { ImportReport } from './import-report.js';
import { ImportRun } from './import-run.js';
import { ImportTrail, type ImportWords } from './import-trail.js';
import {
  importResultSchema,
  roomImportQuerySchema,
  studentImportQuerySchema,
  type ImportResult,
  type RoomImportQuery,
  type StudentImportQuery,
} from './import.schemas.js';
import { deactivateMissing, findMissing, type Comparison } from './missing-students.js';
import { openBundle } from './oneroster.js';
import { ROOM_TABLE, roomImport } from './room-import.js';
import { studentImport } from './student-import.js';
import { STUDENT_TABLE } from './student-table.js';

const STUDENTS: ImportWords<Student> = {
  action: message('students.imported', 'Imported students'),
  subject: 'students',
  deedOf: (change) =>
    studentDeed(message('student.edited_by_import', 'Changed a student by an import'), change),
};

const ROOMS: ImportWords<Room> = {
  action: message('rooms.imported', 'Imported rooms'),
  subject: 'rooms',
  deedOf: (change) =>
    roomDeed(message('room.edited_by_import', 'Changed a room by an import'), change),
};

@Controller()
export class ImportsController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
    private readonly queue: ImportQueue,
  ) {}

  @Post('students/import')
  @Allow('admin')
  @FileBody(TABLE_LIMITS.fileMebibytes)
  @Replies(200, 'Import students from CSV, XLSX or a OneRoster bundle', importResultSchema)
  importStudents(
    @Body() file: Buffer,
    @Query({ schema: studentImportQuerySchema }) query: StudentImportQuery,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<ImportResult> {
    return this.queue.run(() => this.students(file, query, caller, trace));
  }

  @Post('rooms/import')
  @Allow('admin')
  @FileBody(TABLE_LIMITS.fileMebibytes)
  @Replies(200, 'Import rooms from CSV or XLSX', importResultSchema)
  importRooms(
    @Body() file: Buffer,
    @Query({ schema: roomImportQuerySchema }) query: RoomImportQuery,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<ImportResult> {
    return this.queue.run(async () => {
      const source = await openTable(file, ROOM_TABLE, query.columns);
      const kind = roomImport(await this.campusZone());
      const trail = query.dryRun
        ? undefined
        : await ImportTrail.begin(this.database, caller, ROOMS);
      const report = await new ImportRun(this.database, kind, source, { trail, trace }).apply();
      await trail?.finish(report.rejected.length);
      return report.toResult();
    });
  }

  private async students(
    file: Buffer,
    query: StudentImportQuery,
    caller: Credential,
    trace: Trace,
  ): Promise<ImportResult> {
    const { dryRun, deactivateMissing: mostMissing } = query;
    const source =
      (await openBundle(file, query)) ?? (await openTable(file, STUDENT_TABLE, query.columns));
    const kind = studentImport(this.platform, {
      campusZone: await this.campusZone(),
      listsEveryone: mostMissing !== undefined,
      // A removal is dated a little before it is committed.
      recheckSince: clock.now() - MINUTE_MS,
      lostCards: await this.database.read((session) => findLostCards(session)),
    });
    const trial = new ImportRun(this.database, kind, source, { trace });
    const store = async (comparison?: Comparison): Promise<ImportReport> => {
      const trail = await ImportTrail.begin(this.database, caller, STUDENTS);
      const report = await new ImportRun(this.database, kind, source, { trail, trace }).apply();
      if (comparison) await deactivateMissing(this.database, comparison, trail, trace);
      await trail.finish(report.rejected.length);
      return report;
    };
    if (mostMissing === undefined) return (await (dryRun ? trial.apply() : store())).toResult();

    // Who is missing depends on which rows are rejected, and must be known before anything is stored.
    await trial.apply();
    const comparison = await findMissing(this.database, source, trial, mostMissing);
    const report = dryRun ? trial.report : await store(comparison);

    for (const { matricula: key, name } of comparison.missing) {
      report.name({ action: 'deactivated', key, name });
    }
    return {
      ...report.toResult(),
      deactivated: comparison.missing.length,
      spared: comparison.spared
        .slice(0, MOST_NAMED)
        .map(({ matricula: key, name }) => ({ key, name })),
    };
  }

  private async campusZone(): Promise<string> {
    const { settings } = this.platform;
    return (await this.database.read((session) => readCampusZone(session, settings))).timeZone;
  }
}
