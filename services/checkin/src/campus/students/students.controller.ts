import {
  Allow,
  Caller,
  IfMatch,
  pageSchema,
  Replies,
  toPage,
  Traced,
  type Credential,
  type Page,
  type Trace,
} from '@catraca/platform';
import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { refuseOtherStudent } from '../scope.js';
import {
  newStudentSchema,
  presentStudent,
  sharedCardSchema,
  studentChangesSchema,
  studentQuerySchema,
  studentSchema,
  type NewStudent,
  type SharedCardView,
  type StudentChanges,
  type StudentQuery,
  type StudentView,
} from './student.schemas.js';
import { Students } from './students.js';

@Controller('students')
export class StudentsController {
  constructor(private readonly students: Students) {}

  @Post()
  @Allow('admin')
  @Replies(201, 'Create a student', studentSchema)
  async create(
    @Body({ schema: newStudentSchema }) fields: NewStudent,
    @Traced() trace: Trace,
  ): Promise<StudentView> {
    return presentStudent(await this.students.create(fields, trace));
  }

  @Get()
  @Allow('staff')
  @Replies(200, 'List students, or find one by matrícula', pageSchema(studentSchema))
  async list(
    @Query({ schema: studentQuerySchema }) query: StudentQuery,
  ): Promise<Page<StudentView>> {
    return toPage(await this.students.list(query), query, presentStudent);
  }

  @Get('shared-cards')
  @Allow('staff')
  @Replies(
    200,
    'List the students whose cards differ only in case or separators',
    pageSchema(sharedCardSchema),
  )
  async sharedCards(): Promise<Page<SharedCardView>> {
    const groups = await this.students.sharingCards();
    return { items: groups.map((it) => ({ students: it.map(presentStudent) })), nextCursor: null };
  }

  @Get(':id')
  @Allow('staff', 'student')
  @Replies(200, 'Read a student', studentSchema)
  async get(@Param('id') id: string, @Caller() caller: Credential): Promise<StudentView> {
    refuseOtherStudent(caller, id);
    return presentStudent(await this.students.get(id));
  }

  @Patch(':id')
  @Allow('admin')
  @Replies(200, 'Edit or suspend a student', studentSchema)
  async edit(
    @Param('id') id: string,
    @IfMatch() version: number,
    @Body({ schema: studentChangesSchema }) changes: StudentChanges,
    @Traced() trace: Trace,
  ): Promise<StudentView> {
    return presentStudent(await this.students.edit(id, version, changes, trace));
  }
}
