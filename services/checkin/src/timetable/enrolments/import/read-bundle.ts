import { stretchesOf, termAt } from '@catraca/calendar';
import type { Interval } from '@catraca/events';
import { cellProblem, groupBy, message, rowNote, type RowNote } from '@catraca/platform';
import { openTable, readTable, TableError, type Archive } from '@catraca/tables';
import { GONE, readManifest, readPart, USER_COLUMNS } from '../../../campus/imports/oneroster.js';
import { classKey } from '../../classes/classes.js';
import { widened } from '../../days.js';
import { readDate } from '../../imports/cells/dates.js';
import { usernamesOf, type RosterTeacher } from '../roster-teachers.js';
import {
  MOST_ENROLMENT_ROWS,
  type EnrolmentFile,
  type FileClass,
  type FileRow,
} from './enrolment-file.js';
import type { EnrolmentImportQuery } from './import.schemas.js';
import { readDays } from './read-days.js';

const CLASSES = {
  columns: {
    sourcedId: [],
    status: [],
    title: [],
    classCode: [],
    termSourcedIds: ['termSourcedId'],
  },
  required: ['sourcedId'],
} as const;

const SESSIONS = { columns: { sourcedId: [], startDate: [], endDate: [] }, required: [] } as const;

const ENROLLMENTS = {
  columns: {
    status: [],
    classSourcedId: [],
    userSourcedId: [],
    role: [],
    beginDate: [],
    endDate: [],
  },
  required: ['classSourcedId', 'userSourcedId', 'role'],
  mostRows: MOST_ENROLMENT_ROWS,
} as const;

const NOT_LISTED = message('bundle_lacks_row', 'is not in the bundle. Send one that has it too');
const NO_USERNAME = message('teacher_unnamed', 'is a teacher with no email or username');
const NO_MATRICULA = message('user_without_matricula', 'is a user with no matrícula');
const NO_ROLE = message('required', 'is required');

const isGone = (status = ''): boolean => GONE.includes(status.toLowerCase());
const cut = (text: string, length: number): string => text.slice(0, length).toWellFormed().trim();

type BundleUser = RosterTeacher & { matricula: string };
type BundleClass = FileClass & { isGone: boolean };

async function readUsers(
  archive: Archive,
  field: EnrolmentImportQuery['matriculaField'],
): Promise<Map<string, BundleUser>> {
  const users = new Map<string, BundleUser>();
  if (!archive.find('users.csv')) return users;
  const shape = { columns: USER_COLUMNS, required: [field ?? 'sourcedId'] };
  for await (const { cells } of readTable(await readPart(archive, 'users.csv'), shape)) {
    const { sourcedId = '', givenName, middleName, familyName } = cells;
    users.set(sourcedId, {
      matricula: (field ? cells[field] : cells.identifier || sourcedId) ?? '',
      name: [givenName, middleName, familyName].filter(Boolean).join(' '),
      username: cells.username || null,
      email: cells.email || null,
    });
  }
  return users;
}

/** The dates of the academic sessions, by their ids. */
async function readSessions(archive: Archive): Promise<Map<string, Interval>> {
  const sessions = new Map<string, Interval>();
  const name = 'academicSessions.csv';
  const file = archive.find(name) ? await readPart(archive, name) : undefined;
  for await (const { cells } of file?.length ? readTable(file, SESSIONS) : []) {
    const [start, end] = [cells.startDate, cells.endDate].map((it) => readDate(it ?? ''));
    if (cells.sourcedId && start && end && start < end)
      sessions.set(cells.sourcedId, { start, end });
  }
  return sessions;
}

/** Classes of one code that may be meeting at the same time. */
function byTerm<Row extends { term?: Interval }>(alike: Row[]): Row[][] {
  if (alike.some((it) => !it.term)) return [alike];
  const terms = stretchesOf(alike.flatMap((it) => it.term ?? []));
  return [...groupBy(alike, (it) => termAt(terms, it.term?.start ?? 0)).values()];
}

/** Classes that share a code in one term are kept apart, or each one's students would be absent from the other. */
async function readClasses(
  archive: Archive,
  field: EnrolmentImportQuery['classField'] = 'classCode',
  warnings: RowNote[],
): Promise<Map<string, BundleClass>> {
  const rows = [];
  const sessions = await readSessions(archive);
  const file = archive.find('classes.csv') && (await readPart(archive, 'classes.csv'));
  for await (const { row, cells } of file ? readTable(file, CLASSES) : []) {
    const { sourcedId: id = '', title = '', status, termSourcedIds = '' } = cells;
    const dates = termSourcedIds.split(',').flatMap((it) => sessions.get(it.trim()) ?? []);
    const term = dates.reduce<Interval | undefined>(widened, undefined);
    if (id)
      rows.push({
        row,
        id,
        title,
        term,
        code: cut(cells[field] || id, 100),
        isGone: isGone(status),
      });
  }
  const classes = new Map<string, BundleClass>();
  for (const alike of [...groupBy(rows, (it) => classKey(it.code)).values()].flatMap(byTerm)) {
    const holders = new Set(alike.flatMap((it) => (it.isGone ? [] : it.id)));
    for (const { row, id, title, term, code: shared, isGone } of alike) {
      const isShared = holders.size > (isGone ? 0 : 1);
      const code = isShared ? `${cut(shared, 33)} (${id.slice(-64)})` : shared;
      const name = cut(title, 200) || undefined;
      classes.set(id, { code, name, term, isGone, teachers: [], formerTeachers: [] });
      if (!isShared || isGone) continue;
      const text = `Several classes have the code ${shared}, so this one is ${code}.`;
      const said = message('class_code_shared', text, { shared, code });
      warnings.push(rowNote({ sheet: 'classes.csv', row }, said));
    }
  }
  return classes;
}

/** The classes, teachers and enrolments of a OneRoster 1.1 or 1.2 ZIP. */
export async function readBundle(
  archive: Archive,
  query: EnrolmentImportQuery,
): Promise<EnrolmentFile> {
  const mode = (await readManifest(archive)).get('file.enrollments');
  if (mode === 'absent') {
    const text = 'The manifest says that the bundle holds no enrolments.';
    throw new TableError('unreadable', message('bundle_without_enrolments', text));
  }
  const [rows, rejected, warnings] = [[] as FileRow[], [] as RowNote[], [] as RowNote[]];
  const table = await openTable(await readPart(archive, 'enrollments.csv'), ENROLLMENTS);
  const users = await readUsers(archive, query.matriculaField);
  const classes = await readClasses(archive, query.classField, warnings);
  let notStudents = 0;
  for await (const { row, cells, problem: unread } of table.rows()) {
    const { classSourcedId = '', userSourcedId = '' } = cells;
    const role = cells.role?.toLowerCase();
    if (role && !['student', 'teacher'].includes(role) && !unread) {
      notStudents += 1;
      continue;
    }
    const place = { sheet: 'enrollments.csv', row };
    const [group, user] = [classes.get(classSourcedId), users.get(userSourcedId)];
    // A delta need not repeat a class or a user whose id is all that is needed.
    const code = group?.code ?? (query.classField === 'sourcedId' ? classSourcedId : '');
    const matricula =
      user?.matricula ?? (query.matriculaField === 'sourcedId' ? userSourcedId : '');
    const hasLeft = isGone(cells.status) || group?.isGone === true;
    const lack = (column: string, isLacking: boolean, said = NOT_LISTED): FileRow['problem'] =>
      isLacking ? cellProblem(column, said) : undefined;

    if (role === 'teacher') {
      const problem =
        unread ??
        lack('classSourcedId', !group) ??
        lack('userSourcedId', !user) ??
        lack('userSourcedId', !!user && usernamesOf(user).length === 0, NO_USERNAME);
      if (problem) rejected.push(rowNote(place, problem));
      else if (user) group?.[hasLeft ? 'formerTeachers' : 'teachers'].push(user);
      continue;
    }
    const problem =
      unread ??
      lack('role', !role, NO_ROLE) ??
      lack('classSourcedId', !code) ??
      lack('userSourcedId', !matricula, user ? NO_MATRICULA : NOT_LISTED);
    // OneRoster's last day is the first on which the student is no longer enrolled.
    const days = readDays([cells.beginDate, cells.endDate], {
      columns: ['beginDate', 'endDate'],
      isLastIncluded: false,
    });
    rows.push({
      place,
      code,
      term: group?.term,
      matricula,
      name: user?.name,
      hasLeft,
      ...days,
      ...(problem && { problem }),
    });
  }
  const listed = [...classes.values()].filter((it) => !it.isGone);
  const isDelta = mode !== 'bulk';
  return { layout: table.layout, rows, classes: listed, isDelta, rejected, warnings, notStudents };
}
