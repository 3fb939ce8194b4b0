import { groupBy, idsOf, newId, type Session } from '@catraca/platform';
import { uniqBy } from 'es-toolkit';
import { ClassTeacher } from './class.entity.js';

/** The `origin` of what was done by hand. */
export const BY_STAFF = 'staff';
export const MOST_TEACHERS = 50;

export type NamedTeacher = Pick<ClassTeacher, 'username' | 'label'>;

export const namedTeacher = (label: string): NamedTeacher => ({
  username: label.toLowerCase().slice(0, 200),
  label,
});

/** Of one class's rows: each teacher once, and none whom staff removed. */
export function teachersAmong(rows: ClassTeacher[]): ClassTeacher[] {
  const removed = new Set(rows.flatMap((it) => (it.removed ? it.username : [])));
  const kept = rows.filter(({ username }) => !removed.has(username));
  return uniqBy(kept, (it) => it.username).sort((a, b) => (a.username < b.username ? -1 : 1));
}

export const goesBy = (row: ClassTeacher, username: string): boolean =>
  row.username === username || (row.formerUsernames?.includes(username) ?? false);

export const placeKey = ({ classId, username }: ClassTeacher): string => `${classId} ${username}`;

export function newRow(
  classId: string,
  { username, label }: NamedTeacher,
  origin: string,
): ClassTeacher {
  return { id: newId(), classId, username, formerUsernames: null, label, origin, removed: false };
}

export interface TeacherChanges {
  added: ClassTeacher[];
  dropped: ClassTeacher[];
}

/** What it takes for `origin` to name exactly these teachers of each class. */
export async function planTeachers(
  session: Session,
  origin: string,
  byClassId: Map<string, NamedTeacher[]>,
): Promise<TeacherChanges> {
  const rows = await session.findBy(ClassTeacher, 'classId', [...byClassId.keys()]);
  const stored = groupBy(rows, (it) => it.classId);
  const changes: TeacherChanges = { added: [], dropped: [] };
  for (const [classId, named] of byClassId) {
    const own = (stored.get(classId) ?? []).filter((it) => it.origin === origin);
    changes.dropped.push(...own.filter((row) => !named.some((it) => goesBy(row, it.username))));
    for (const teacher of uniqBy(named, (it) => it.username)) {
      if (own.some((row) => goesBy(row, teacher.username))) continue;
      changes.added.push(newRow(classId, teacher, origin));
    }
  }
  return changes;
}

export async function saveTeachers(session: Session, changes: TeacherChanges): Promise<void> {
  await session.delete(ClassTeacher, idsOf(changes.dropped));
  await session.insert(ClassTeacher, changes.added);
}

/** Makes these a class's only teachers. What that changes outlives any import. */
export async function chooseTeachers(
  session: Session,
  classId: string,
  chosen: NamedTeacher[],
): Promise<void> {
  const rows = await session.findBy(ClassTeacher, 'classId', [classId]);
  const isIn = (list: NamedTeacher[], one: NamedTeacher): boolean =>
    list.some(({ username }) => username === one.username);
  const current = teachersAmong(rows);
  const comers = uniqBy(chosen, (it) => it.username).filter((it) => !isIn(current, it));
  const leavers = current.filter((it) => !isIn(chosen, it));
  const changing = [...comers, ...leavers];
  await saveTeachers(session, {
    dropped: rows.filter((it) => it.origin === BY_STAFF && isIn(changing, it)),
    added: changing.map((it) => ({ ...newRow(classId, it, BY_STAFF), removed: isIn(leavers, it) })),
  });
}
