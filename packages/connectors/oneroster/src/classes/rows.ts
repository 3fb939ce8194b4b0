import {
  isObject,
  message,
  z,
  type Message,
  type NewRecord,
  type Rows,
} from '@catraca/connector-kit';
import { itemLabel, rowLabel, type ItemKind } from '../labels.js';
import { sourcedIdOf } from '../lists.js';
import type { RosterTask } from '../settings.js';
import { hasLeft, lacksField, nameOf, text, type Student } from '../student.js';
import type { Enrolment, RosterClass, StoredTeacher, Teacher, Term } from './records.js';

const MOST_SESSIONS = 50;

type Fields = Record<string, unknown>;

/** What a page gives, and the positions in it of the rows whose class or user is not stored. */
export type Taken = Rows & { unknown?: number[]; hasLeavers?: boolean };

const cut = (value: unknown, length: number): string =>
  text(value)
    ?.replace(/\p{Cc}/gu, '')
    .slice(0, length)
    .toWellFormed()
    .trim() ?? '';

async function storedAmong<Data>(
  { memory }: RosterTask,
  kind: string,
  references: unknown[],
): Promise<Map<string, Data>> {
  const found = await memory.records<Data>(kind, references.map(sourcedIdOf));
  return new Map(found.map(({ key, data }) => [key, data]));
}

/** Calls `read` for each row that has an id. It returns the record's data, a reason, or nothing. */
function take<Data>(
  kind: ItemKind,
  rows: unknown[],
  offset: number,
  read: (row: Fields, key: string, at: number) => { data?: Data; cause?: Message },
): Rows {
  const taken = { records: [] as NewRecord[], rejected: [] as NonNullable<Rows['rejected']> };
  for (const [at, row] of rows.entries()) {
    const key = sourcedIdOf(row);
    const { data, cause }: ReturnType<typeof read> =
      isObject(row) && key ? read(row, key, at) : { cause: lacksField('sourcedId') };
    if (data) taken.records.push({ kind, key, data });
    if (cause)
      taken.rejected.push({ label: key ? itemLabel(kind, key) : rowLabel(offset + at + 1), cause });
  }
  return taken;
}

export async function takeClasses(
  task: RosterTask,
  rows: unknown[],
  offset: number,
): Promise<Taken> {
  const stored = await storedAmong<RosterClass>(task, 'class', rows);
  return take<RosterClass>('class', rows, offset, (row, key) => {
    const old = stored.get(key);
    if (hasLeft(row)) return { data: old && { ...old, active: false } };
    const classCode = cut(row[task.settings.classField ?? 'classCode'], 100) || cut(key, 100);
    // Another class may have taken the code of one that comes back.
    const code = old?.active && old.classCode === classCode ? old.code : null;
    const sessions = [row.terms].flat().map(sourcedIdOf).filter(Boolean).slice(0, MOST_SESSIONS);
    const dated = sessions.length > 0 && { sessions, ...(old?.term && { term: old.term }) };
    return { data: { title: cut(row.title, 200), classCode, code, ...dated, active: true } };
  });
}

export async function takeTeachers(
  task: RosterTask,
  rows: unknown[],
  offset: number,
): Promise<Taken> {
  const stored = await storedAmong<StoredTeacher>(task, 'teacher', rows);
  return take<StoredTeacher>('teacher', rows, offset, (row, key) => {
    const old = stored.get(key);
    if (hasLeft(row)) return { data: old && { ...old, active: false } };
    const [username, email] = [cut(row.username, 200) || null, cut(row.email, 200) || null];
    const name = cut(nameOf(row), 200);
    return username || email ? { data: { name, username, email, active: true } } : {};
  });
}

/** Some servers add a time of day. Undefined if it cannot be read. */
function dateOf(value: unknown): string | null | undefined {
  const date = text(value)?.slice(0, 10);
  if (!date || /^(0001|1900|9999)/.test(date)) return null;
  return z.iso.date().safeParse(date).data;
}

export function takeTerms(_task: RosterTask, rows: unknown[], offset: number): Taken {
  return take<Term>('term', rows, offset, (row) => {
    const [startDate, endDate] = [dateOf(row.startDate), dateOf(row.endDate)];
    return startDate && endDate && startDate < endDate ? { data: { startDate, endDate } } : {};
  });
}

const badDate = (name: string): Message =>
  message('enrolment_bad_date', `${name}: is not a date`, { name });

/** An enrolment is stored only beside its student's record, so an erased student gets none. */
export async function takeEnrolments(
  task: RosterTask,
  rows: unknown[],
  offset: number,
): Promise<Taken> {
  const references = (field: string): unknown[] => rows.filter(isObject).map((it) => it[field]);
  const stored = await storedAmong<Enrolment>(task, 'enrolment', rows);
  const classes = await storedAmong<RosterClass>(task, 'class', references('class'));
  const students = await storedAmong<Student>(task, 'student', references('user'));
  const teachers = await storedAmong<Teacher>(task, 'teacher', references('user'));

  const unknown: number[] = [];
  let hasLeavers = false;
  const taken = take<Enrolment>('enrolment', rows, offset, (row, key, at) => {
    const old = stored.get(key);
    const role = text(row.role)?.toLowerCase();
    if (hasLeft(row) || (role && role !== 'student' && role !== 'teacher')) {
      hasLeavers ||= old?.active === true;
      return { data: old?.active ? { ...old, leaving: true } : old };
    }
    const [classId, user] = [sourcedIdOf(row.class), sourcedIdOf(row.user)];
    const [beginDate, endDate] = [dateOf(row.beginDate), dateOf(row.endDate)];
    // The record of a row that cannot be read is kept, or it would count as absent.
    const lacking = (!role && 'role') || (!classId && 'class') || (!user && 'user');
    if (lacking) return { data: old, cause: lacksField(lacking) };
    if (beginDate === undefined) return { data: old, cause: badDate('beginDate') };
    if (endDate === undefined) return { data: old, cause: badDate('endDate') };

    const matricula = (role === 'student' && students.get(user)?.matricula) || null;
    const known = role === 'teacher' && teachers.get(user);
    const teacher = known
      ? { name: known.name, username: known.username, email: known.email }
      : null;
    if (classes.has(classId) && (matricula ?? teacher))
      return {
        data: { class: classId, user, matricula, teacher, beginDate, endDate, active: true },
      };
    unknown.push(at);
    return {};
  });
  return { ...taken, unknown, hasLeavers };
}
