import {
  chunks,
  idsOf,
  message,
  pagesOf,
  Problem,
  type Database,
  type Trace,
} from '@catraca/platform';
import type { TableRow } from '@catraca/tables';
import { folded } from '../folded.js';
import { revised } from '../rows.js';
import { looseKeyOf } from '../students/card-key.js';
import { saveStudents } from '../students/save-students.js';
import { Student } from '../students/student.entity.js';
import { cpfCell, identifierCell } from './cells.js';
import { ROWS_PER_TRANSACTION, type Place } from './import-kind.js';
import { placeOf, type ImportRun, type ImportSource } from './import-run.js';
import type { ImportTrail } from './import-trail.js';
import { fullName } from './student-import.js';

type Named = Pick<Student, 'id' | 'matricula' | 'name'>;

/** The stored students, compared with a file that lists everyone. */
export interface Comparison {
  /** Active, and not in the file. */
  missing: Named[];
  /** Likewise, but added by hand. */
  spared: Named[];
  /** Added by hand and now in the file, so that from now on they are not spared. */
  nowListed: Named[];
}

function unreadableRow({ sheet, row }: Place): Problem {
  const cause = 'has no readable matrícula, so who is missing is not known. Nothing was changed.';
  const said =
    sheet === undefined
      ? message('roster_row_unreadable', `Row ${row} ${cause}`, { row })
      : message('roster_sheet_row_unreadable', `Row ${row} of sheet "${sheet}" ${cause}`, {
          row,
          sheet,
        });
  return new Problem(409, 'incomplete_roster', said);
}

/** Ways to tell which student a rejected row meant, even if its matrícula is wrong. */
function cluesOf({ matricula, name, cpf, card }: Partial<Record<string, string | null>>): string[] {
  return [
    matricula && `matricula:${looseKeyOf(matricula)}`,
    cpf && `cpf:${cpf}`,
    // Not the card alone, which a student who left may have handed on.
    card && name && `card:${looseKeyOf(card)} ${folded(name)}`,
  ].flatMap((clue) => clue || []);
}

function cluesInRow({ cells, bare, isMisaligned }: TableRow<string>): string[] | undefined {
  const matricula = identifierCell.safeParse(cells.matricula).data;
  if (!matricula || isMisaligned) return undefined;
  return [
    ...cluesOf({ matricula: bare?.matricula }),
    ...cluesOf({
      matricula,
      name: cells.name && fullName(cells.name, cells.surname),
      cpf: cpfCell.safeParse(cells.cpf).data,
      card: cells.card,
    }),
  ];
}

async function cluesInRejectedRows(
  source: ImportSource,
  run: ImportRun<Student>,
): Promise<Set<string>> {
  const clues = new Set<string>();
  const keyOf = ({ sheet, row }: Place): string => `${row} ${sheet}`;
  const rejected = new Set(run.report.rejected.map(keyOf));
  if (rejected.size === 0) return clues;
  for await (const row of source.rows()) {
    const place = placeOf(source, row);
    if (!rejected.has(keyOf(place))) continue;
    const own = cluesInRow(row);
    if (!own) throw unreadableRow(place);
    for (const clue of own) clues.add(clue);
  }
  return clues;
}

/** `trial` is a finished dry run of the file. A row that it rejected still lists a student. */
export async function findMissing(
  database: Database,
  source: ImportSource,
  trial: ImportRun<Student>,
  mostMissing: number,
): Promise<Comparison> {
  const { counts, rejected } = trial.report;
  if (counts.created + counts.updated + counts.unchanged + rejected.length === 0) {
    const said = message('roster_empty', 'The file lists no student. Nothing was changed.');
    throw new Problem(409, 'incomplete_roster', said);
  }
  const clues = await cluesInRejectedRows(source, trial);

  const comparison: Comparison = { missing: [], spared: [], nowListed: [] };
  for await (const page of pagesOf(database, Student)) {
    for (const student of page) {
      const { id, matricula, name, cpf, card, active, addedByHand } = student;
      if (trial.lists(student)) {
        if (addedByHand) comparison.nowListed.push({ id, matricula, name });
      } else if (active && !cluesOf({ matricula, name, cpf, card }).some((it) => clues.has(it))) {
        comparison[addedByHand ? 'spared' : 'missing'].push({ id, matricula, name });
      }
    }
  }
  const { length: count } = comparison.missing;
  if (count <= mostMissing) return comparison;
  const said = message(
    'too_many_missing',
    `${count} active students are not in the file, and at most ${mostMissing} may be deactivated. Nothing was changed.`,
    { count, most: mostMissing },
  );
  throw new Problem(409, 'too_many_missing', said);
}

export async function deactivateMissing(
  database: Database,
  comparison: Comparison,
  trail: ImportTrail<Student>,
  trace: Trace,
): Promise<void> {
  const change = async (students: Named[], changes: Partial<Student>): Promise<void> => {
    for (const some of chunks(students, ROWS_PER_TRANSACTION)) {
      await database.traced(trace, async (session) => {
        const locked = await session.lock(Student, idsOf(some));
        const edits = locked.map((before) => ({ before, after: revised(before, changes) }));
        await saveStudents(session, { changed: edits.map(({ after }) => after) });
        if (changes.active === false)
          await trail.add(session, { deactivated: edits.length }, edits);
      });
    }
  };
  await change(comparison.missing, { active: false });
  await change(comparison.nowListed, { addedByHand: false });
}
