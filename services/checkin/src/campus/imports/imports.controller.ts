import { Allow, FileBody, Replies, Traced, type Trace } from '@catraca/platform';
import { TABLE_LIMITS } from '@catraca/tables';
import { Body, Controller, Post, Query } from '@nestjs/common';
import { ImportQueue } from './import-queue.js';
import {
  importResultSchema,
  roomImportQuerySchema,
  studentImportQuerySchema,
  type ImportResult,
  type RoomImportQuery,
  type StudentImportQuery,
} from './import.schemas.js';
import { Imports } from './imports.js';

@Controller()
export class ImportsController {
  constructor(
    private readonly imports: Imports,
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
    return this.queue.run(() => this.imports.students(file, query, trace));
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
    return this.queue.run(() => this.imports.rooms(file, query, trace));
  }
}
