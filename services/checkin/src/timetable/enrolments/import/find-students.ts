import { pacer } from '@catraca/calendar';
import { chunks, pagesOf, type Database, type Platform } from '@catraca/platform';
import { isSameName } from '../../../campus/imports/spellings.js';
import { looseKeyOf } from '../../../campus/students/card-key.js';
import { Student } from '../../../campus/students/student.entity.js';
import { findErased } from '../../../campus/students/tombstones.js';
import type { FileRow } from './enrolment-file.js';

const STUDENTS_PER_READ = 1000;
const COLUMNS = ['id', 'matricula', 'name'] as const;

export type FoundStudent = Pick<Student, (typeof COLUMNS)[number]>;
export type StudentFinder = (row: FileRow) => FoundStudent | 'erased' | undefined;

/** Spreadsheets add zeros and punctuation to a matrícula, and take them away. */
async function findSpelledOtherwise(
  database: Database,
  matriculas: string[],
): Promise<Map<string, FoundStudent[]>> {
  const alike = new Map(matriculas.map((it) => [looseKeyOf(it), [] as FoundStudent[]]));
  if (alike.size === 0) return alike;
  const pace = pacer();
  for await (const page of pagesOf(database, Student)) {
    await pace();
    for (const { id, matricula, name } of page)
      alike.get(looseKeyOf(matricula))?.push({ id, matricula, name });
  }
  return alike;
}

/** Another spelling is taken only if one student has it, and the row gives no other name. */
export async function findStudents(
  database: Database,
  platform: Platform,
  rows: FileRow[],
): Promise<StudentFinder> {
  const matriculas = [...new Set(rows.map((it) => it.matricula))].filter(Boolean);
  const [exact, erased] = [new Map<string, FoundStudent>(), new Set<string>()];
  const pace = pacer();
  for (const some of chunks(matriculas, STUDENTS_PER_READ)) {
    await pace();
    await database.read(async (session) => {
      for (const it of await session.findBy(Student, 'matricula', some, COLUMNS))
        exact.set(it.matricula, it);
      const others = some.flatMap((matricula) => (exact.has(matricula) ? [] : { matricula }));
      for (const it of (await findErased(session, platform, others)).keys())
        erased.add(it.matricula);
    });
  }
  const unknown = matriculas.filter((it) => !exact.has(it) && !erased.has(it));
  const alike = await findSpelledOtherwise(database, unknown);
  return ({ matricula, name }) => {
    if (exact.has(matricula)) return exact.get(matricula);
    if (erased.has(matricula)) return 'erased';
    const fits = (it: FoundStudent): boolean => !name || isSameName(name, it.name);
    const [only, other] = alike.get(looseKeyOf(matricula))?.filter(fits) ?? [];
    return other ? undefined : only;
  };
}
