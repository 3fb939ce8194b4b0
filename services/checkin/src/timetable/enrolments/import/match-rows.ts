import { pacer } from '@catraca/calendar';
import { cellProblem, message, rowNote, type Message, type RowNote } from '@catraca/platform';
import { folded } from '../../../campus/folded.js';
import type { Place } from '../../../campus/imports/import-kind.js';
import { alsoIn } from '../../../campus/imports/import-run.js';
import { looseKeyOf } from '../../../campus/students/card-key.js';
import { ERASED } from '../../../campus/students/tombstones.js';
import type { Class } from '../../classes/class.entity.js';
import type { FileRow } from './enrolment-file.js';
import { isClass, type ClassFinder } from './find-classes.js';
import type { FoundStudent, StudentFinder } from './find-students.js';

/** The rows that a file has of one class. */
export interface ClassList {
  class: Class;
  /** By the student's id. Somebody who left and came back has several rows. */
  students: Map<string, { student: FoundStudent; rows: FileRow[] }>;
  /** Whom its rejected rows may have meant, as `cluesOf` gives them. */
  doubts: Set<string>;
}

export interface Matches {
  /** By the class's id. */
  lists: Map<string, ClassList>;
  rejected: RowNote[];
  unmatchedClasses: Set<string>;
  unmatchedStudents: Set<string>;
  /** The first row that may be any class's or any student's. */
  unreadable?: Place;
}

export const cluesOf = ({ matricula, name }: Pick<FileRow, 'matricula' | 'name'>): string[] => [
  `matricula:${looseKeyOf(matricula)}`,
  ...(name ? [`name:${folded(name)}`] : []),
];

const noStudent = (matricula: string): Message =>
  message('student_unmatched', `No student has the matrícula "${matricula}".`, { matricula });

const saysTheSame = (a: FileRow, b: FileRow): boolean =>
  a.from === b.from && a.until === b.until && a.hasLeft === b.hasLeft;

/** More rows than this of one student in one class are no history of theirs, but another kind of list. */
const MOST_PERIODS = 20;

/** Adds the row to its class's list, or returns why not. */
function add(list: ClassList, student: FoundStudent, row: FileRow): Message | undefined {
  const rows = list.students.get(student.id)?.rows ?? [];
  const twin = rows.length < MOST_PERIODS ? rows.find((it) => saysTheSame(it, row)) : rows[0];
  if (twin) return cellProblem('matricula', alsoIn(twin.place));
  list.students.set(student.id, { student, rows: [...rows, row] });
  return undefined;
}

/** Finds each row's class and student. */
export async function matchRows(
  rows: FileRow[],
  classOf: ClassFinder,
  studentOf: StudentFinder,
): Promise<Matches> {
  const matches: Matches = {
    lists: new Map(),
    rejected: [],
    unmatchedClasses: new Set(),
    unmatchedStudents: new Set(),
  };
  const listOf = (found: Class): ClassList => {
    const list = matches.lists.get(found.id) ?? {
      class: found,
      students: new Map(),
      doubts: new Set<string>(),
    };
    matches.lists.set(found.id, list);
    return list;
  };
  const refusalOf = (row: FileRow, list: ClassList | Message): Message | undefined => {
    if (row.problem) return row.problem;
    const student = studentOf(row);
    if (!student) matches.unmatchedStudents.add(row.matricula);
    if (!('students' in list)) {
      matches.unmatchedClasses.add(row.code);
      return list;
    }
    if (student === 'erased') return ERASED;
    return student ? add(list, student, row) : noStudent(row.matricula);
  };

  const pace = pacer();
  for (const row of rows) {
    await pace();
    const found = classOf(row);
    const list = isClass(found) ? listOf(found) : found;
    const reason = refusalOf(row, list);
    if (!reason) continue;
    matches.rejected.push(rowNote(row.place, reason));
    if (!row.code || !row.matricula) matches.unreadable ??= row.place;
    if ('doubts' in list) for (const clue of cluesOf(row)) list.doubts.add(clue);
  }
  return matches;
}
