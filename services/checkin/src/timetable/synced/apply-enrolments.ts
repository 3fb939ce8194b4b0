import { byId, groupBy, idsOf, message, type Session } from '@catraca/platform';
import { uniqBy } from 'es-toolkit';
import { audit } from '../../audit/audit.js';
import { RosterLink, Student } from '../../campus/students/student.entity.js';
import { Class } from '../classes/class.entity.js';
import { MOST_TEACHERS, planTeachers, saveTeachers } from '../classes/teachers.js';
import { ClassDays, hasDates, type Days } from '../enrolments/class-days.js';
import type { Pair } from '../enrolments/decide.js';
import {
  classIdsOf,
  enrolmentDeed,
  findPairs,
  pairKey,
  PAIRS_PER_TRANSACTION,
  planEnrolments,
  replaceEnrolments,
  type Replacement,
} from '../enrolments/enrolments.js';
import { teacherNamer } from '../enrolments/roster-teachers.js';
import { originOf, RosterClass, RosterEnrolment } from './synced.entities.js';

const ROSTER = { id: 'roster', role: null, name: 'Roster' };
const EDITED = message('enrolment.edited_by_roster', 'Changed an enrolment, as the roster said');

/** Some pending entries whose class and student have arrived, with the ids of both. */
export function findReady(session: Session): Promise<(Pair & { id: string })[]> {
  const linked = `SELECT s.id FROM ${session.table(RosterLink)} l JOIN ${session.table(Student)} s ON s.id = l.studentId`;
  // A link that an earlier release stored has no `userHash`, and leaves only the matrícula to go by.
  const student =
    `COALESCE((${linked} WHERE l.userHash = e.userHash ORDER BY l.changedAt DESC LIMIT 1), ` +
    `(${linked} WHERE s.matricula = e.matricula AND l.userHash IS NULL LIMIT 1))`;
  const group =
    `(SELECT c.id FROM ${session.table(RosterClass)} r ` +
    `JOIN ${session.table(Class)} c ON c.id = r.classId WHERE r.id = e.classHash)`;
  return session.query(
    `SELECT e.id, ${group} AS classId, CASE WHEN e.teacher IS NULL THEN ${student} ELSE '' END AS studentId ` +
      `FROM ${session.table(RosterEnrolment)} e WHERE e.pending = 1 AND ${group} IS NOT NULL ` +
      `AND (e.teacher IS NOT NULL OR ${student} IS NOT NULL) ` +
      `ORDER BY e.classHash LIMIT ${PAIRS_PER_TRANSACTION}`,
    [],
  );
}

const daysOf = ({ beginDate, endDate }: RosterEnrolment): Days => ({
  from: beginDate ? Date.parse(beginDate) : null,
  until: endDate ? Date.parse(endDate) : null,
});

/** An entry that ends on its first day holds no day at all. */
const holds = ({ active, beginDate, endDate }: RosterEnrolment): boolean =>
  active && !(beginDate && endDate && endDate <= beginDate);

type Entries = (pair: Pair) => RosterEnrolment[];

async function applyTeachers(
  session: Session,
  connection: string,
  pairs: Pair[],
  entriesOf: Entries,
): Promise<void> {
  const teachersOf = (pair: Pair): NonNullable<RosterEnrolment['teacher']>[] =>
    entriesOf(pair).flatMap((it) => (it.connection === connection && it.teacher) || []);
  const named = await teacherNamer(session, pairs.flatMap(teachersOf));
  const wanted = pairs.map(
    (it) => [it.classId, teachersOf(it).slice(0, MOST_TEACHERS).map(named)] as const,
  );
  await saveTeachers(session, await planTeachers(session, originOf(connection), new Map(wanted)));
}

async function applyStudents(
  session: Session,
  { connection, campusZone }: { connection: string; campusZone: string },
  pairs: Pair[],
  entriesOf: Entries,
): Promise<Replacement[]> {
  const dated = pairs.filter((it) => entriesOf(it).map(daysOf).some(hasDates));
  const days = await new ClassDays(campusZone).load(session, classIdsOf(dated));
  const listed = pairs.map((pair) => ({
    ...pair,
    periods: entriesOf(pair).map((it) => days.periodOf(pair.classId, daysOf(it))),
  }));
  const plan = await planEnrolments(session, originOf(connection), listed);
  const replacements = plan.flatMap((it) => it.replacement ?? []);
  const stored = new Set(await replaceEnrolments(session, replacements));
  const edits = plan.flatMap(({ action, replacement: it }) =>
    it && stored.has(it) && (action === 'updated' || action === 'ended') ? it : [],
  );
  const classes = byId(await session.findBy(Class, 'id', classIdsOf(edits), ['id', 'code']));
  const deeds = edits.map((it) => enrolmentDeed(EDITED, classes.get(it.classId)?.code ?? '', it));
  await audit(session, ROSTER, deeds);
  return [...stored];
}

/**
 * Applies some of the entries that are ready, and returns the ids of the classes that changed. The
 * caller has called `lockTimetable`.
 */
export async function applyEnrolments(session: Session, campusZone: string): Promise<string[]> {
  const ready = byId(await findReady(session));
  const before = await session.findBy(RosterEnrolment, 'id', idsOf([...ready.values()]));
  const after = before.map((it) => ({ ...it, ...ready.get(it.id), pending: false }));
  await session.update(RosterEnrolment, after, ['pending', 'classId', 'studentId']);

  const changed: Replacement[] = [];
  // An entry that has passed to another class or person also concerns the one that it left.
  const concerned = [...before.filter((it) => it.classId), ...after];
  for (const [connection, own] of groupBy(concerned, (it) => it.connection)) {
    const pairs = uniqBy(own, pairKey).map(({ classId, studentId }) => ({ classId, studentId }));
    const entries = await findPairs(session, RosterEnrolment, pairs);
    const entriesOf: Entries = (pair) => entries.get(pairKey(pair))?.filter(holds) ?? [];
    const ofTeachers = pairs.filter((it) => !it.studentId);
    const ofStudents = pairs.filter((it) => it.studentId);
    await applyTeachers(session, connection, ofTeachers, entriesOf);
    changed.push(
      ...(await applyStudents(session, { connection, campusZone }, ofStudents, entriesOf)),
    );
  }
  return classIdsOf(changed);
}
