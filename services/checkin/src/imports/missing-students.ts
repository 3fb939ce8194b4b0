import { chunks, Problem, type Database, type Trace } from '@catraca/platform';
import type { TableRow } from '@catraca/tables';
import { pagesOf } from '../directory/pages-of.js';
import { revised } from '../revised.js';
import { saveStudents } from '../students/save-students.js';
import { Student } from '../students/student.entity.js';
import { identifierCell } from './cells.js';

const STUDENTS_PER_TRANSACTION = 200;

function refusal(reason: string, message: string): Problem {
  return new Problem(409, reason, `${message} Nothing was changed.`);
}

/** The ids of the active students whom the file does not list. A rejected row still lists one. */
export async function findMissing(
  database: Database,
  rows: AsyncIterable<TableRow<string>>,
  most: number,
): Promise<string[]> {
  const listed = new Set<string>();
  for await (const { row, cells, fault } of rows) {
    const matricula = identifierCell.safeParse(cells.matricula).data;
    if (fault || !matricula) {
      throw refusal(
        'incomplete_roster',
        `Row ${row} has no readable matrícula, so who is missing is not known.`,
      );
    }
    listed.add(matricula);
  }
  if (listed.size === 0) throw refusal('incomplete_roster', 'The file lists no student.');

  const missing: string[] = [];
  for await (const page of pagesOf(database, Student)) {
    missing.push(
      ...page.filter((it) => it.active && !listed.has(it.matricula)).map(({ id }) => id),
    );
  }
  if (missing.length > most) {
    throw refusal(
      'too_many_missing',
      `${missing.length} active students are not in the file, and at most ${most} may be deactivated.`,
    );
  }
  return missing;
}

export async function deactivate(database: Database, ids: string[], trace: Trace): Promise<void> {
  for (const some of chunks(ids, STUDENTS_PER_TRANSACTION)) {
    await database.traced(trace, async (session) => {
      const students = await session.lock(Student, some);
      await saveStudents(session, {
        changed: students.map((it) => revised(it, { active: false })),
      });
    });
  }
}
