import { pacer } from '@catraca/calendar';
import { chunks, groupBy, message, type Database, type Message } from '@catraca/platform';
import type { Class } from '../../classes/class.entity.js';
import { classKey, newClass } from '../../classes/classes.js';
import { Terms } from '../../classes/terms.js';
import { chooseTerm } from './choose-term.js';
import type { EnrolmentFile, FileClass, FileRow } from './enrolment-file.js';
import type { StudentFinder } from './find-students.js';

const CODES_PER_READ = 100;

/** A row's class, or why it has none. A bundle's new class has a stand-in until it is stored. */
export type ClassFinder = (row: FileRow | FileClass) => Class | Message;

const noClass = (code: string): Message =>
  message('class_unmatched', `No class has the code "${code}".`, { code });

function termOver(code: string): Message {
  const text = `The term of class ${code} is over. Import the next one's timetable first, or give the row a first day within this one.`;
  return message('class_term_over', text, { code });
}

export async function findFileClasses(
  database: Database,
  { rows, classes }: EnrolmentFile,
  studentOf: StudentFinder,
): Promise<ClassFinder> {
  // A bundle says which rows are one class. A spreadsheet's rows may be of several terms.
  const keyOf = (it: FileRow | FileClass): string =>
    classes || !('place' in it)
      ? `${it.term?.start} ${it.code}`
      : `${it.from} ${it.until} ${it.code}`;
  const groups = new Map<string, (FileRow | FileClass)[]>();
  const pace = pacer();
  for (const it of [...(classes ?? []), ...rows]) {
    await pace();
    const key = keyOf(it);
    if (!groups.get(key)?.push(it)) groups.set(key, [it]);
  }

  const found = new Map<string, Class | Message>();
  const byCode = groupBy([...groups], ([, own]) => classKey(own[0]?.code ?? ''));
  for (const some of chunks([...byCode], CODES_PER_READ)) {
    await pace();
    await database.read(async (session) => {
      const terms = await Terms.read(
        session,
        some.map(([key]) => key),
      );
      for (const [key, own] of some.flatMap(([, alike]) => alike)) {
        const first = own[0] as FileRow | FileClass;
        const { code, term } = first;
        const students = own.flatMap((it) => ('place' in it ? (studentOf(it) ?? []) : []));
        const studentIds = new Set(students.flatMap((it) => (it === 'erased' ? [] : it.id)));
        const wanted = { ...(!classes && first), code, term, studentIds };
        const chosen = (await chooseTerm(session, terms, wanted))?.class;
        const refusal = terms.of(code).length > 0 ? termOver(code) : noClass(code);
        found.set(key, chosen ?? ('place' in first ? refusal : newClass(code)));
      }
    });
  }
  return (it) => found.get(keyOf(it)) ?? noClass(it.code);
}

export const isClass = (found: Class | Message): found is Class => 'codeKey' in found;
