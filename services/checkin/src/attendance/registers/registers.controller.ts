import {
  Allow,
  Caller,
  clock,
  Database,
  message,
  pageSchema,
  Platform,
  Replies,
  tableDownload,
  type Credential,
  type Page,
} from '@catraca/platform';
import { Controller, Get, Param, Query, type StreamableFile } from '@nestjs/common';
import { auditRead } from '../../audit/audit.js';
import { getOne } from '../../campus/rows.js';
import { auditStudentRead } from '../../campus/students/student-deeds.js';
import { refuseWithheld } from '../../campus/scope.js';
import { Student } from '../../campus/students/student.entity.js';
import { getClass } from '../../timetable/classes/classes.js';
import { ownClassIds } from '../../timetable/classes/own-classes.js';
import { classesOfStudent, readOwnAttendance, readRegister } from './read-register.js';
import {
  ownAttendanceSchema,
  ownQuerySchema,
  RECENT_MS,
  registerQuerySchema,
  registerSchema,
  type OwnAttendance,
  type OwnQuery,
  type Register,
  type RegisterQuery,
} from './register.schemas.js';
import { registerTable } from './tables.js';

export const REGISTER_EXPORTED = message('register.exported', "Exported a class's register");

/** For a list that is worked out whole. */
function pageOf<T>(all: T[], limit = Infinity, cursor = '0'): Page<T> {
  const end = Number(cursor) + limit;
  return {
    items: all.slice(Number(cursor), end),
    nextCursor: end < all.length ? String(end) : null,
  };
}

@Controller()
export class RegistersController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  @Get('classes/:code/attendance')
  @Allow('staff', 'teacher')
  @Replies(200, "Read a class's register: each student's attendance, by name", registerSchema)
  async register(
    @Param('code') code: string,
    @Query({ schema: registerQuerySchema }) query: RegisterQuery,
    @Caller() caller: Credential,
  ): Promise<Register | StreamableFile> {
    const { database, platform } = this;
    const { format, inLanguage, limit, cursor } = query;
    const stored = await database.read((session) => getClass(session, code));
    const register = await database.read((it) => readRegister(it, stored, platform.settings));
    if (format !== 'json') {
      const subject = { type: 'class', id: stored.id, name: stored.code };
      await auditRead(database, caller, { action: REGISTER_EXPORTED, subject, after: { format } });
      return tableDownload(
        `attendance-${stored.code}`,
        format,
        registerTable(register, inLanguage),
      );
    }
    return { ...register, ...pageOf(register.items, limit, cursor) };
  }

  @Get('students/:id/attendance')
  @Allow('staff', 'student')
  @Replies(
    200,
    "Read a student's attendance in each of their classes",
    pageSchema(ownAttendanceSchema),
  )
  async own(
    @Param('id') id: string,
    @Query({ schema: ownQuerySchema }) { past, limit, cursor }: OwnQuery,
    @Caller() caller: Credential,
  ): Promise<Page<OwnAttendance>> {
    refuseWithheld(caller, 'history');
    const { database, platform } = this;
    await getOne(database, Student, id, 'student');
    const classes = await database.read(async (session) => {
      const visible = await ownClassIds(session, caller);
      const all = await classesOfStudent(session, id, past ? 0 : clock.now() - RECENT_MS);
      return all.filter((it) => visible?.includes(it.id) ?? true);
    });
    const page = pageOf(classes, limit, cursor);
    const items: OwnAttendance[] = [];
    // A read for each, so that scans get their turn in between.
    for (const stored of page.items) {
      items.push(await database.read((it) => readOwnAttendance(it, stored, id, platform.settings)));
    }
    const action = message('student.classes_read', "Read a student's attendance in classes");
    await auditStudentRead(database, caller, action, id);
    return { ...page, items };
  }
}
