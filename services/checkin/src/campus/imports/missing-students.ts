import { chunks, Problem, type Database, type Trace } from '@catraca/platform';
import type { TableRow } from '@catraca/tables';
import { folded } from '../folded.js';
import { pagesOf, revised } from '../rows.js';
import { looseKeyOf } from '../students/card-key.js';
import { saveStudents } from '../students/save-students.js';
import { Student } from '../students/student.entity.js';
import { cpfCell, identifierCell } from './cells.js';
import { placeOf, placeText, type ImportRun, type ImportSource } from './import-run.js';
import { ROWS_PER_TRANSACTION } from './limits.js';
import { fullName } from './student-import.js';

type Named = Pick<Student, 'id' | 'matricula' | 'name'>;

/** How the stored students stand to a file that lists everyone. */
export interface Census {
  /** Active, and not in the file. */
  missing: Named[];
  /** Likewise, but added by hand. */
  spared: Named[];
  /** Added by hand, and now in the file, so that the next one may miss them. */
  adopted: Named[];
}

function incomplete(message: string): Problem {
  return new Problem(409, 'incomplete_roster', `${message} Nothing was changed.`);
}

/** What a rejected row may share with the student whom it meant, if it got the matrícula wrong. */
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
  const rejected = new Set(run.report.rejected.map(placeText));
  if (rejected.size === 0) return clues;
  for await (const row of source.rows()) {
    const place = placeText(placeOf(source, row));
    if (!rejected.has(place)) continue;
    const own = cluesInRow(row);
    if (!own) {
      throw incomplete(
        `R${place.slice(1)} has no readable matrícula, so who is missing is not known.`,
      );
    }
    for (const clue of own) clues.add(clue);
  }
  return clues;
}

/** `trial` is a finished dry run of the file. A row that it rejected still lists a student. */
export async function takeCensus(
  database: Database,
  source: ImportSource,
  trial: ImportRun<Student>,
  mostMissing: number,
): Promise<Census> {
  const { counts, rejected } = trial.report;
  if (counts.created + counts.updated + counts.unchanged + rejected.length === 0) {
    throw incomplete('The file lists no student.');
  }
  const clues = await cluesInRejectedRows(source, trial);

  const census: Census = { missing: [], spared: [], adopted: [] };
  for await (const page of pagesOf(database, Student)) {
    for (const student of page) {
      const { id, matricula, name, cpf, card, active, addedByHand } = student;
      if (trial.lists(student)) {
        if (addedByHand) census.adopted.push({ id, matricula, name });
      } else if (active && !cluesOf({ matricula, name, cpf, card }).some((it) => clues.has(it))) {
        census[addedByHand ? 'spared' : 'missing'].push({ id, matricula, name });
      }
    }
  }
  if (census.missing.length <= mostMissing) return census;
  throw new Problem(
    409,
    'too_many_missing',
    `${census.missing.length} active students are not in the file, and at most ${mostMissing} may be deactivated. Nothing was changed.`,
  );
}

export async function applyCensus(database: Database, census: Census, trace: Trace): Promise<void> {
  const change = async (students: Named[], changes: Partial<Student>): Promise<void> => {
    for (const some of chunks(students, ROWS_PER_TRANSACTION)) {
      await database.traced(trace, async (session) => {
        const locked = await session.lock(
          Student,
          some.map(({ id }) => id),
        );
        await saveStudents(session, { changed: locked.map((it) => revised(it, changes)) });
      });
    }
  };
  await change(census.missing, { active: false });
  await change(census.adopted, { addedByHand: false });
}
