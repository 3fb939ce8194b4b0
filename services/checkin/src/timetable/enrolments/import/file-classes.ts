import { groupBy, idsOf, type Session } from '@catraca/platform';
import { Class, ClassTeacher } from '../../classes/class.entity.js';
import { classKey, findClasses, newClass } from '../../classes/classes.js';
import { goesBy, MOST_TEACHERS, planTeachers, saveTeachers } from '../../classes/teachers.js';
import { lockTimetable } from '../../lock.js';
import type { TimetableStore } from '../../store.js';
import { teacherNamer, usernamesOf } from '../roster-teachers.js';
import type { FileClass } from './enrolment-file.js';

const BY_BUNDLE = 'bundle';

export interface ClassesRead {
  classes: Class[];
  created: Class[];
  teachers: { added: number; removed: number };
}

/**
 * Creates those of a bundle's classes that are new, and sets their teachers. With no `store` it is a
 * dry run. A class that exists keeps the name that the timetable gave it.
 */
export async function applyClasses(
  session: Session,
  listed: FileClass[],
  { isDelta, store }: { isDelta?: boolean; store?: TimetableStore },
): Promise<ClassesRead> {
  if (store) await lockTimetable(session);
  const codes = listed.map((it) => it.code);
  const stored = await findClasses(session, codes);
  const pairs = listed.map((it) => ({
    ...it,
    class: stored.get(classKey(it.code)) ?? newClass(it.code, it.name),
  }));
  const classes = pairs.map((it) => it.class);
  const created = classes.filter((it) => !stored.has(it.codeKey));

  const named = await teacherNamer(
    session,
    listed.flatMap((it) => it.teachers),
  );
  const rows = isDelta ? await session.findBy(ClassTeacher, 'classId', idsOf(classes)) : [];
  const earlier = groupBy(rows, (it) => `${it.origin} ${it.classId}`);
  const wanted = pairs.map(({ class: { id }, teachers, formerTeachers }) => {
    const gone = formerTeachers.flatMap(usernamesOf);
    const kept = earlier
      .get(`${BY_BUNDLE} ${id}`)
      ?.filter((row) => !gone.some((it) => goesBy(row, it)));
    return [id, [...(kept ?? []), ...teachers.map(named)].slice(0, MOST_TEACHERS)] as const;
  });
  const changes = await planTeachers(session, BY_BUNDLE, new Map(wanted));
  if (store) {
    await session.insert(Class, created);
    await saveTeachers(session, changes);
    await store.save(session, { classIds: idsOf(created) });
  }
  const teachers = { added: changes.added.length, removed: changes.dropped.length };
  return { classes, created, teachers };
}
