import type { Interval } from '@catraca/events';
import { chunks, clock, flatten, placeholders, type Session } from '@catraca/platform';
import { Student } from '../../campus/students/student.entity.js';
import { LONGEST_VISIT_MS } from '../../campus/visits/visit.entity.js';
import { Correction, ScanFact } from '../../door/scan.entities.js';
import { Enrolment } from '../../timetable/enrolments/enrolment.entity.js';
import { Meeting } from '../../timetable/meetings/meeting.entity.js';
import { readHorizon } from '../horizon.js';
import { readRules, type Rules } from '../../timetable/attendance-rules.js';
import { SCAN_COLUMNS, type Passage } from './arrivals.js';
import { blocksOf, MEETING_COLUMNS, type Block } from './blocks.js';
import { Mark } from './mark.entity.js';
import { takeRolls, type ClassFacts, type Roll } from './take-rolls.js';

const STUDENTS_PER_READ = 500;
/** On the way out, an ending marks a seat that was given away, which says nothing of leaving. */
const REAL_SCANS = "(direction = 'in' OR ending IS NULL)";
const FIXED_VISITS = "direction = 'in' AND ending IS NOT NULL";

const byName = new Intl.Collator('pt-BR');

export type Pupil = Pick<Student, 'id' | 'matricula' | 'name'>;

export interface ClassRolls {
  now: number;
  rules: Rules;
  /** All who are or were enrolled, by name. */
  students: Pupil[];
  rolls: Roll[];
}

async function readScans(
  session: Session,
  studentIds: string[],
  { start, end }: Interval,
  kind: string,
): Promise<Passage[]> {
  const reads = chunks(studentIds, STUDENTS_PER_READ).map((some) =>
    session.select(
      ScanFact,
      `${session.byIndex(ScanFact, ['studentId', 'scannedAt'])} WHERE studentId IN ${placeholders(some.length)} ` +
        `AND scannedAt >= ? AND scannedAt < ? AND superseded = 0 AND ${kind}`,
      [...some, start, end],
      SCAN_COLUMNS,
    ),
  );
  return flatten(await Promise.all(reads));
}

/** They may have begun long before a meeting, so only the few students who have any are searched. */
async function readFixedVisits(
  session: Session,
  studentIds: string[],
  blocks: Block[],
): Promise<Passage[]> {
  const [first, last] = [blocks[0], blocks.at(-1)];
  if (!first || !last) return [];
  const corrections = await session.findBy(Correction, 'studentId', studentIds, ['studentId']);
  const corrected = new Set(corrections.flatMap(({ studentId }) => studentId ?? []));
  return readScans(
    session,
    [...corrected],
    { start: first.start - LONGEST_VISIT_MS, end: last.end },
    FIXED_VISITS,
  );
}

/** Block by block, which passes over the scans that the students made for their other classes. */
async function withScans(
  session: Session,
  studentIds: string[],
  blocks: Block[],
): Promise<ClassFacts['blocks']> {
  const fixed = await readFixedVisits(session, studentIds, blocks);
  return Promise.all(
    blocks.map(async (block) => {
      const underWay = fixed.filter(
        ({ scannedAt, ending }) => scannedAt < block.start && (ending?.at ?? 0) > block.start,
      );
      return {
        ...block,
        scans: [...underWay, ...(await readScans(session, studentIds, block, REAL_SCANS))],
      };
    }),
  );
}

/** The rolls of all a class's meetings that take place, or of one of them. */
export async function readRolls(
  session: Session,
  classId: string,
  meetingId?: string,
): Promise<ClassRolls> {
  const now = clock.now();
  const [{ rules }, meetings, enrolments, marks] = await Promise.all([
    readRules(session),
    session.select(
      Meeting,
      'WHERE classId = ? AND cancelledBy IS NULL ORDER BY startsAt',
      [classId],
      MEETING_COLUMNS,
    ),
    session.findBy(Enrolment, 'classId', [classId], ['studentId', 'startsAt', 'endsAt']),
    session.findBy(Mark, meetingId ? 'meetingId' : 'classId', [meetingId ?? classId]),
  ]);
  const isAsked = (id: string): boolean => id === (meetingId ?? id);
  const studentIds = [...new Set(enrolments.map((it) => it.studentId))];
  const begun = blocksOf(meetings, rules).filter(
    ({ start, places }) => start <= now && places.some((it) => isAsked(it.meetingId)),
  );
  const blocks = await withScans(session, studentIds, begun);
  // After the scans and marks, so that it covers any that retention has just removed.
  const [forgottenUntil, students] = await Promise.all([
    readHorizon(session),
    session.findBy(Student, 'id', studentIds, ['id', 'matricula', 'name']),
  ]);
  students.sort(
    (a, b) => byName.compare(a.name, b.name) || byName.compare(a.matricula, b.matricula),
  );
  const rolls = takeRolls({
    now,
    rules,
    meetings: meetings.filter(({ id }) => isAsked(id)),
    blocks,
    enrolments,
    marks: marks.filter(({ status }) => status !== null),
    forgottenUntil,
  });
  return { now, rules, students, rolls };
}
