import { readCampusZone } from '@catraca/events';
import {
  Allow,
  clock,
  Database,
  FileBody,
  MINUTE_MS,
  Platform,
  Replies,
  Traced,
  type Trace,
} from '@catraca/platform';
import { openTable, TABLE_LIMITS } from '@catraca/tables';
import { Body, Controller, Post, Query } from '@nestjs/common';
import { findLostCards } from '../students/card-holders.js';
import type { Student } from '../students/student.entity.js';
import { MOST_NAMED } from './import-kind.js';
import { ImportQueue } from './import-queue.js';
import { ImportRun } from './import-run.js';
import {
  importResultSchema,
  roomImportQuerySchema,
  studentImportQuerySchema,
  type ImportResult,
  type RoomImportQuery,
  type StudentImportQuery,
} from './import.schemas.js';
import { deactivateMissing, findMissing } from './missing-students.js';
import { openBundle } from './oneroster.js';
import { ROOM_TABLE, roomImport } from './room-import.js';
import { studentImport } from './student-import.js';
import { STUDENT_TABLE } from './student-table.js';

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
    @Traced() trace: Trace,
  ): Promise<ImportResult> {
    return this.queue.run(() => this.students(file, query, trace));
  }

  @Post('rooms/import')
  @Allow('admin')
  @FileBody(TABLE_LIMITS.fileMebibytes)
  @Replies(200, 'Import rooms from CSV or XLSX', importResultSchema)
  importRooms(
    @Body() file: Buffer,
    @Query({ schema: roomImportQuerySchema }) query: RoomImportQuery,
    @Traced() trace: Trace,
  ): Promise<ImportResult> {
    return this.queue.run(async () => {
      const source = await openTable(file, ROOM_TABLE, query.columns);
      const kind = roomImport(await this.campusZone());
      const run = new ImportRun(this.database, kind, source, { isDry: query.dryRun, trace });
      return (await run.apply()).toResult();
    });
  }

  private async students(
    file: Buffer,
    query: StudentImportQuery,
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
    const runOf = (isDry: boolean): ImportRun<Student> =>
      new ImportRun(this.database, kind, source, { isDry, trace });
    if (mostMissing === undefined) return (await runOf(dryRun).apply()).toResult();

    // Who is missing depends on which rows are rejected, and must be known before anything is stored.
    const trial = runOf(true);
    await trial.apply();
    const comparison = await findMissing(this.database, source, trial, mostMissing);
    const report = dryRun ? trial.report : await runOf(false).apply();
    if (!dryRun) await deactivateMissing(this.database, comparison, trace);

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
