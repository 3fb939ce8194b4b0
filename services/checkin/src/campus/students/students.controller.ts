import {
  Allow,
  Caller,
  clock,
  Database,
  IfMatch,
  listRows,
  message,
  pageQuerySchema,
  pageSchema,
  Platform,
  Replies,
  toPage,
  Traced,
  type Credential,
  type Page,
  type PageQuery,
  type Trace,
} from '@catraca/platform';
import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { audit } from '../../audit/audit.js';
import { getOne, lockOne, refuseTaken, revised } from '../rows.js';
import { findSharedCards, refuseTakenCard } from './card-holders.js';
import { keepEarlierMatriculas } from './earlier-matriculas.js';
import { newStudent, saveStudents } from './save-students.js';
import { decisionsOf } from './staff-decisions.js';
import { studentDeed } from './student-deeds.js';
import { Student } from './student.entity.js';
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
import { refuseErased } from './tombstones.js';

@Controller('students')
export class StudentsController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  @Post()
  @Allow('admin')
  @Replies(201, 'Create a student', studentSchema)
  create(
    @Body({ schema: newStudentSchema }) fields: NewStudent,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<StudentView> {
    const fresh = newStudent({ addedByHand: true, ...fields });
    const student = { ...fresh, ...decisionsOf(fresh, fields, fresh.createdAt) };
    return this.database.traced(trace, async (session) => {
      await refuseTaken(session, Student, student, ['matricula', 'cpf']);
      await refuseTakenCard(session, student);
      await refuseErased(session, this.platform, student);
      await saveStudents(session, { created: [student] });
      const action = message('student.created', 'Added a student');
      await audit(session, caller, studentDeed(action, { after: student }));
      return presentStudent(student, caller);
    });
  }

  @Get()
  @Allow('staff')
  @Replies(200, 'List students, or find one by matrícula', pageSchema(studentSchema))
  list(
    @Query({ schema: studentQuerySchema }) query: StudentQuery,
    @Caller() caller: Credential,
  ): Promise<Page<StudentView>> {
    return listRows(this.database, Student, query, (it) => presentStudent(it, caller));
  }

  @Get('shared-cards')
  @Allow('staff')
  @Replies(
    200,
    'List the students whose cards differ only in case or separators',
    pageSchema(sharedCardSchema),
  )
  async sharedCards(
    @Query({ schema: pageQuerySchema }) query: PageQuery,
    @Caller() caller: Credential,
  ): Promise<Page<SharedCardView>> {
    const groups = await this.database.read((session) => findSharedCards(session, query));
    return toPage(groups, query, ({ students }) => ({
      students: students.map((it) => presentStudent(it, caller)),
    }));
  }

  @Get(':id')
  @Allow('staff', 'student')
  @Replies(200, 'Read a student', studentSchema)
  async get(@Param('id') id: string, @Caller() caller: Credential): Promise<StudentView> {
    return presentStudent(await getOne(this.database, Student, id, 'student'), caller);
  }

  @Patch(':id')
  @Allow('admin')
  @Replies(200, 'Edit or suspend a student', studentSchema)
  edit(
    @Param('id') id: string,
    @IfMatch() version: number,
    @Body({ schema: studentChangesSchema }) changes: StudentChanges,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<StudentView> {
    return this.database.traced(trace, async (session) => {
      const before = await lockOne(session, Student, id, 'student', version);
      const student = revised(before, { ...changes, ...decisionsOf(before, changes, clock.now()) });
      await refuseTaken(session, Student, student, ['matricula', 'cpf']);
      if (student.card !== before.card) await refuseTakenCard(session, student);
      await refuseErased(session, this.platform, changes);
      await saveStudents(session, { changed: [student] });
      const change = { before, after: student };
      await keepEarlierMatriculas(session, [change]);
      await audit(
        session,
        caller,
        studentDeed(message('student.edited', 'Edited a student'), change),
      );
      return presentStudent(student, caller);
    });
  }
}
