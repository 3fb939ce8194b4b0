import { groupBy, type Session } from '@catraca/platform';
import { isEqual } from 'es-toolkit';
import type { Term } from '../../classes/class-dates.js';
import { ClassTeacher, type Class } from '../../classes/class.entity.js';
import { goesBy, MOST_TEACHERS, planTeachers, saveTeachers } from '../../classes/teachers.js';
import { Terms } from '../../classes/terms.js';
import { lockTimetable } from '../../lock.js';
import type { TimetableStore } from '../../store.js';
import { teacherNamer, usernamesOf } from '../roster-teachers.js';
import type { FileClass } from './enrolment-file.js';

const BY_BUNDLE = 'bundle';

export interface ClassesRead {
  /** By the id that each was given with, which for a new one is a stand-in's. */
  classes: Map<string, Class>;
  created: Class[];
  teachers: { added: number; removed: number };
}

/**
 * Creates those of a bundle's classes that are new, and sets their teachers. With no `store` it is a
 * dry run. A class that exists keeps the name that the timetable gave it.
 */
export async function applyClasses(
  session: Session,
  listed: (FileClass & { classId: string })[],
  { isDelta, store }: { isDelta?: boolean; store?: TimetableStore },
): Promise<ClassesRead> {
  if (store) await lockTimetable(session);
  const codes = listed.map((it) => it.code);
  const terms = await Terms.read(
    session,
    codes,
    listed.map((it) => it.classId),
  );
  const chosen: [FileClass & { classId: string }, Term][] = [];
  for (const it of listed) {
    const term = terms.withId(it.classId) ?? (await terms.add(it.code, it.name, it.term));
    if (it.term && !isEqual(it.term, term.class.rosterTerm))
      terms.edit(term, { rosterTerm: it.term });
    chosen.push([it, term]);
  }
  const pairs = chosen.map(([it, term]) => ({ ...it, class: term.class }));
  const created = chosen.flatMap(([, term]) => (terms.asStored(term) ? [] : term.class));
  const classes = new Map(pairs.map((it) => [it.classId, it.class]));

  const named = await teacherNamer(
    session,
    listed.flatMap((it) => it.teachers),
  );
  const rows = isDelta ? await session.findBy(ClassTeacher, 'classId', [...classes.keys()]) : [];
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
    const classIds = await terms.save();
    await saveTeachers(session, changes);
    await store.save(session, { classIds });
  }
  const teachers = { added: changes.added.length, removed: changes.dropped.length };
  return { classes, created, teachers };
}
