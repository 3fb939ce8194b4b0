import { Database, FileBody, Platform, Replies, Traced, type Trace } from '@catraca/platform';
import { readTable, TABLE_LIMITS } from '@catraca/tables';
import { Body, Controller, Post, Query } from '@nestjs/common';
import { ImportQueue } from './import-queue.js';
import { ImportRun, readThrough } from './import-run.js';
import {
  importQuerySchema,
  importResultSchema,
  studentImportQuerySchema,
  type ImportQuery,
  type ImportResult,
  type StudentImportQuery,
} from './import.schemas.js';
import { deactivate, findMissing } from './missing-students.js';
import { openBundle } from './oneroster.js';
import { ROOM_TABLE, roomImport } from './room-import.js';
import { STUDENT_TABLE, studentImport } from './student-import.js';

@Controller()
export class ImportsController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
    private readonly queue: ImportQueue,
  ) {}

  @Post('students/import')
  @FileBody(TABLE_LIMITS.fileMebibytes)
  @Replies(200, 'Import students from CSV, XLSX or a OneRoster bundle', importResultSchema)
  importStudents(
    @Body() file: Buffer,
    @Query({ schema: studentImportQuerySchema }) query: StudentImportQuery,
    @Traced() trace: Trace,
  ): Promise<ImportResult> {
    const { dryRun, deactivateMissing: mostMissing } = query;
    const listsEveryone = mostMissing !== undefined;
    return this.queue.run(async () => {
      const rows = (await openBundle(file, query)) ?? (() => readTable(file, STUDENT_TABLE));
      const run = new ImportRun(
        this.database,
        studentImport(this.platform, listsEveryone),
        dryRun,
        trace,
      );
      await readThrough(rows());
      if (!listsEveryone) return run.apply(rows());

      const missing = await findMissing(this.database, rows(), mostMissing);
      const result = await run.apply(rows());
      if (!dryRun) await deactivate(this.database, missing, trace);
      return { ...result, deactivated: missing.length };
    });
  }

  @Post('rooms/import')
  @FileBody(TABLE_LIMITS.fileMebibytes)
  @Replies(200, 'Import rooms from CSV or XLSX', importResultSchema)
  importRooms(
    @Body() file: Buffer,
    @Query({ schema: importQuerySchema }) { dryRun }: ImportQuery,
    @Traced() trace: Trace,
  ): Promise<ImportResult> {
    return this.queue.run(async () => {
      await readThrough(readTable(file, ROOM_TABLE));
      const run = new ImportRun(this.database, roomImport(this.platform), dryRun, trace);
      return run.apply(readTable(file, ROOM_TABLE));
    });
  }
}
