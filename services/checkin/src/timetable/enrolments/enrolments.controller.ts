import { readCampusZone } from '@catraca/events';
import {
  Allow,
  Caller,
  clock,
  Database,
  DAY_MS,
  groupBy,
  isoTime,
  message,
  notFound,
  pageSchema,
  Platform,
  Replies,
  Traced,
  type Credential,
  type Page,
  type Session,
  type Trace,
} from '@catraca/platform';
import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { audit } from '../../audit/audit.js';
import { Student } from '../../campus/students/student.entity.js';
import { getClass } from '../classes/classes.js';
import { lockTimetable } from '../lock.js';
import { TimetableStore } from '../store.js';
import { enrolByHand, removeByHand } from './by-hand.js';
import { ClassDays } from './class-days.js';
import { lastsPast, periodsOf } from './decide.js';
import { Enrolment } from './enrolment.entity.js';
import {
  enrolmentQuerySchema,
  enrolmentSchema,
  newEnrolmentSchema,
  removalQuerySchema,
  type EnrolmentQuery,
  type EnrolmentView,
  type NewEnrolment,
  type RemovalQuery,
} from './enrolment.schemas.js';
import { enrolmentDeed } from './enrolments.js';

const names = new Intl.Collator('pt');

/** One item for each student, by name. */
async function present(
  session: Session,
  rows: Omit<Enrolment, 'id' | 'classId'>[],
  timeZone: string,
): Promise<EnrolmentView[]> {
  const byStudent = groupBy(rows, (it) => it.studentId);
  const columns = ['id', 'matricula', 'name', 'active'] as const;
  const students = await session.findBy(Student, 'id', [...byStudent.keys()], columns);
  students.sort((a, b) => names.compare(a.name, b.name) || (a.id < b.id ? -1 : 1));
  return students.map(({ id, ...student }) => {
    const own = byStudent.get(id) ?? [];
    const periods = periodsOf(own);
    const end = Math.max(...periods.map((it) => it.endsAt ?? Infinity));
    return {
      studentId: id,
      ...student,
      startsAt: isoTime(periods[0]?.startsAt ?? null),
      endsAt: end === Infinity ? null : isoTime(end),
      hasEnded: !lastsPast(periods, clock.now()),
      timeZone,
      origin: own[0]?.origin ?? '',
    };
  });
}

@Controller('classes/:code/enrolments')
export class EnrolmentsController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
    private readonly store: TimetableStore,
  ) {}

  @Get()
  @Allow('staff', 'teacher')
  @Replies(200, "List a class's students, by name", pageSchema(enrolmentSchema))
  list(
    @Param('code') code: string,
    @Query({ schema: enrolmentQuerySchema }) { cursor = '0', limit }: EnrolmentQuery,
  ): Promise<Page<EnrolmentView>> {
    return this.database.read(async (session) => {
      const { id } = await getClass(session, code);
      const rows = await session.findBy(Enrolment, 'classId', [id]);
      const all = await present(session, rows, (await this.daysOf(session, id)).zoneOf(id));
      const end = Number(cursor) + limit;
      return { items: all.slice(end - limit, end), nextCursor: end < all.length ? `${end}` : null };
    });
  }

  @Post()
  @Allow('staff')
  @Replies(201, 'Enrol a student, or change the days of their enrolment', enrolmentSchema)
  enrol(
    @Param('code') code: string,
    @Body({ schema: newEnrolmentSchema }) { studentId, from, to }: NewEnrolment,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<EnrolmentView | undefined> {
    return this.database.traced(trace, async (session) => {
      await lockTimetable(session);
      const { id: classId, code: storedCode } = await getClass(session, code);
      const days = await this.daysOf(session, classId);
      const period = days.periodOf(classId, {
        from: from ? Date.parse(from) : null,
        until: to ? Date.parse(to) + DAY_MS : null,
      });
      const change = await enrolByHand(session, { classId, studentId }, period);
      if (!change) throw notFound('student');
      const action = message('enrolment.added', 'Enrolled a student in a class');
      await audit(session, caller, enrolmentDeed(action, storedCode, change));
      const rows = change.periods.map((it) => ({ ...it, studentId, origin: change.origin }));
      const [view] = await present(session, rows, days.zoneOf(classId));
      await this.store.save(session, { classIds: [classId] });
      return view;
    });
  }

  @Delete(':studentId')
  @Allow('staff')
  @Replies(204, 'Take a student out of a class from now on. No import or roster undoes it')
  remove(
    @Param('code') code: string,
    @Param('studentId') studentId: string,
    @Query({ schema: removalQuerySchema }) { fromStart }: RemovalQuery,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<void> {
    return this.database.traced(trace, async (session) => {
      await lockTimetable(session);
      const { id: classId, code: storedCode } = await getClass(session, code);
      const endsAt = fromStart ? 0 : clock.now();
      const change = await removeByHand(session, { classId, studentId }, endsAt);
      if (!change?.stored.length) throw notFound('enrolment');
      const action = message('enrolment.removed', 'Took a student out of a class');
      await audit(session, caller, enrolmentDeed(action, storedCode, change));
      await this.store.save(session, { classIds: [classId] });
    });
  }

  private async daysOf(session: Session, classId: string): Promise<ClassDays> {
    const { timeZone } = await readCampusZone(session, this.platform.settings);
    return new ClassDays(timeZone).load(session, [classId]);
  }
}
