import type { Deed } from '@catraca/events';
import {
  Allow,
  Caller,
  Database,
  IfMatch,
  message,
  notFound,
  pageSchema,
  Problem,
  refuseStale,
  Replies,
  Traced,
  type Credential,
  type Message,
  type Page,
  type Session,
  type Trace,
} from '@catraca/platform';
import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { audit } from '../../audit/audit.js';
import { alreadyTaken, revised } from '../../campus/rows.js';
import { lockTimetable } from '../lock.js';
import { TimetableStore } from '../store.js';
import { Class } from './class.entity.js';
import {
  classChangesSchema,
  classQuerySchema,
  classSchema,
  newClassSchema,
  type ClassChanges,
  type ClassQuery,
  type ClassView,
  type NewClass,
} from './class.schemas.js';
import { classKey, findClasses, getClass, newClass } from './classes.js';
import { deleteClass } from './delete-class.js';
import { listClasses, presentClasses } from './read-classes.js';
import { chooseTeachers, namedTeacher } from './teachers.js';

async function present(session: Session, stored: Class): Promise<ClassView> {
  const [view] = await presentClasses(session, [stored]);
  if (!view) throw notFound('class');
  return view;
}

async function refuseTakenCode(session: Session, { id, code }: Class): Promise<void> {
  const [holder] = (await findClasses(session, [code])).values();
  if (holder && holder.id !== id) throw alreadyTaken('code', holder.id);
}

/** A repeat of the request would delete the next term too. */
function refuseSharedCode({ code, codeKey }: Class, asked: string): void {
  if (codeKey === classKey(asked)) return;
  const text = `Several terms have had this code. Give the class's own, such as "${code}".`;
  throw new Problem(409, 'code_of_several_terms', message('code_of_several_terms', text, { code }));
}

function classDeed(action: Message, before?: ClassView, after?: ClassView): Deed {
  const fieldsOf = ({ code, name, teachers, meetings }: ClassView): object => ({
    code,
    name,
    teachers: teachers.map((it) => it.username),
    meetings,
  });
  const { id, code } = after ?? before ?? {};
  return {
    action,
    subject: { type: 'class', id, name: code },
    before: before && fieldsOf(before),
    after: after && fieldsOf(after),
  };
}

@Controller('classes')
export class ClassesController {
  constructor(
    private readonly database: Database,
    private readonly store: TimetableStore,
  ) {}

  @Get()
  @Allow('staff', 'teacher', 'viewer')
  @Replies(
    200,
    'List or search classes, by code. A teacher gets their own',
    pageSchema(classSchema),
  )
  list(
    @Query({ schema: classQuerySchema }) query: ClassQuery,
    @Caller() caller: Credential,
  ): Promise<Page<ClassView>> {
    return this.database.read((session) => listClasses(session, caller, query));
  }

  @Get(':code')
  @Allow('staff', 'teacher', 'viewer')
  @Replies(200, 'Read a class', classSchema)
  get(@Param('code') code: string): Promise<ClassView> {
    return this.database.read(async (session) => present(session, await getClass(session, code)));
  }

  @Post()
  @Allow('admin')
  @Replies(201, 'Create a class', classSchema)
  create(
    @Body({ schema: newClassSchema }) { code, name, teachers = [] }: NewClass,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<ClassView> {
    return this.database.traced(trace, async (session) => {
      await lockTimetable(session);
      const created = newClass(code, name);
      await refuseTakenCode(session, created);
      await session.insert(Class, [created]);
      await chooseTeachers(session, created.id, teachers.map(namedTeacher));
      await this.store.save(session, { classIds: [created.id] });
      const view = await present(session, created);
      const action = message('class.created', 'Added a class');
      await audit(session, caller, classDeed(action, undefined, view));
      return view;
    });
  }

  @Patch(':code')
  @Allow('admin')
  @Replies(200, 'Edit a class. No import undoes a change of its teachers', classSchema)
  edit(
    @Param('code') code: string,
    @IfMatch() version: number,
    @Body({ schema: classChangesSchema }) { teachers, ...changes }: ClassChanges,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<ClassView> {
    return this.database.traced(trace, async (session) => {
      await lockTimetable(session);
      const stored = await getClass(session, code);
      refuseStale(stored, version);
      const before = await present(session, stored);
      const edited = revised(stored, {
        ...changes,
        codeKey: classKey(changes.code ?? stored.code),
      });
      await refuseTakenCode(session, edited);
      await session.update(Class, [edited]);
      if (teachers) await chooseTeachers(session, edited.id, teachers.map(namedTeacher));
      await this.store.save(session, { classIds: [edited.id] });
      const after = await present(session, edited);
      const action = message('class.edited', 'Edited a class');
      await audit(session, caller, classDeed(action, before, after));
      return after;
    });
  }

  @Delete(':code')
  @Allow('admin')
  @Replies(204, 'Delete a class with its meetings, enrolments and attendance; visits are kept')
  delete(
    @Param('code') code: string,
    @IfMatch() version: number | undefined,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<void> {
    return this.database.traced(trace, async (session) => {
      await lockTimetable(session);
      const stored = await getClass(session, code);
      refuseStale(stored, version);
      refuseSharedCode(stored, code);
      const before = await present(session, stored);
      await deleteClass(session, this.store, stored.id);
      await audit(session, caller, classDeed(message('class.deleted', 'Deleted a class'), before));
    });
  }
}
