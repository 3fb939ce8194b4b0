import type { Interval } from '@catraca/events';
import { byId, chunks, groupBy, placeholders, type Session } from '@catraca/platform';
import { Student } from '../../campus/students/student.entity.js';
import { LONGEST_VISIT_MS, Visit } from '../../campus/visits/visit.entity.js';
import { isDisplacement, ScanFact, type Fact } from '../scan.entities.js';
import { deriveVisits } from './derive-visits.js';
import type { LockedTimelines } from './lock-timelines.js';
import type { SeatUse } from './replay-seats.js';

const STUDENTS_PER_READ = 500;
const COLUMNS = ['studentId', 'checkedInAt', 'checkedOutAt', 'dueAt', 'classEndsAt'] as const;
type Span = Pick<Visit, (typeof COLUMNS)[number]>;

interface SeatUses {
  uses: SeatUse[];
  /** The displacements stored for the window. `uses` ignores them, so that they can be decided again. */
  displacements: Fact[];
}

async function visitsDuring(
  session: Session,
  roomId: string,
  { start, end }: Interval,
): Promise<Span[]> {
  const ending = (clause: string, values: number[]): Promise<Span[]> =>
    session.select(
      Visit,
      `${session.byIndex(Visit, ['roomId', 'checkedOutAt'])} ` +
        `WHERE roomId = ? AND checkedInAt <= ? AND NOT voided AND checkedOutAt ${clause}`,
      [roomId, end, ...values],
      COLUMNS,
    );
  const parts = [ending('IS NULL', []), ending('BETWEEN ? AND ?', [start, end + LONGEST_VISIT_MS])];
  return (await Promise.all(parts)).flat();
}

/** By student, from the start of their first visit among `visits`. Students who are gone have no entry. */
async function readFactsOf(
  session: Session,
  visits: Span[],
  end: number,
): Promise<Map<string, Fact[]>> {
  const latestFirst = visits.toSorted((a, b) => b.checkedInAt - a.checkedInAt);
  const firstOf = new Map(latestFirst.map((visit) => [visit.studentId, visit]));
  const ids = visits.flatMap(({ studentId }) => studentId ?? []);
  const students = byId(await session.findBy(Student, 'id', ids, ['id']));
  const reads = chunks([...students.keys()], STUDENTS_PER_READ).map((some) =>
    session.select(
      ScanFact,
      `${session.byIndex(ScanFact, ['studentId', 'scannedAt'])} ` +
        `WHERE studentId IN ${placeholders(some.length)} AND scannedAt BETWEEN ? AND ?`,
      [...some, latestFirst.at(-1)?.checkedInAt, end],
    ),
  );
  const facts = (await Promise.all(reads)).flat().filter(({ studentId, scannedAt, direction }) => {
    const { checkedInAt, checkedOutAt } = firstOf.get(studentId) as Span;
    // A check-out at the very time of the entry belongs to the visit before, unless this one ended then.
    if (scannedAt === checkedInAt) return direction === 'in' || checkedOutAt === checkedInAt;
    return scannedAt > checkedInAt;
  });
  return groupBy(
    facts.sort((a, b) => a.id - b.id),
    (fact) => fact.studentId,
  );
}

function fixedUse({ studentId, checkedInAt, checkedOutAt, dueAt, classEndsAt }: Span): SeatUse {
  const until = checkedOutAt ?? dueAt ?? Infinity;
  const entry = { scannedAt: checkedInAt, classEndsAt, shutsAt: null, hasPriority: false };
  return { studentId: studentId ?? '', scans: [entry], until, isFixed: true };
}

/**
 * Every use of a locked room's seats during a window. For the students in `locked` they come from
 * their timelines. For the others the stored visits will do, unless somebody may have been
 * displaced, or a scan is to be judged against kept seats.
 */
export async function readSeatUses(
  session: Session,
  locked: LockedTimelines,
  roomId: string,
  window: Interval,
): Promise<SeatUses> {
  const isReplayed = (fact: Fact): boolean =>
    isDisplacement(fact) && fact.roomId === roomId && fact.scannedAt >= window.start;
  const isKept = (fact: Fact): boolean => !isReplayed(fact);
  const usesOf = ([studentId, facts]: [string, Fact[]]): SeatUse[] =>
    deriveVisits(facts.filter(isKept), locked.history, locked.now)
      .filter((visit) => visit.roomId === roomId)
      .map((visit) => ({
        studentId,
        scans: visit.facts.filter(({ direction }) => direction === 'in'),
        until: visit.seatFreedAt ?? visit.ending?.at ?? visit.dueAt,
        isFixed: visit.opening.ending !== null,
      }));

  const own = new Map([...locked.timelines].map(([id, { facts }]) => [id, facts]));
  const ownUses = [...own].flatMap(usesOf);
  const visits = await visitsDuring(session, roomId, window);
  const others = visits.filter(({ studentId }) => !own.has(studentId ?? ''));
  const people = visits.length + ownUses.length;
  const entries = ownUses.flatMap(({ scans }) => scans);
  const hasClasses = [...visits, ...entries].some(({ classEndsAt }) => classEndsAt !== null);
  const isCrowded =
    locked.history.couldDisplace(roomId, window.start, people, hasClasses) ||
    entries.some((entry) => locked.keptSeats.has(entry));
  const theirs = await readFactsOf(session, isCrowded ? others : [], window.end);
  return {
    uses: [
      ...ownUses,
      ...[...theirs].flatMap(usesOf),
      ...others.filter(({ studentId }) => !theirs.has(studentId ?? '')).map(fixedUse),
    ],
    displacements: [...own.values(), ...theirs.values()]
      .flat()
      .filter((fact) => isReplayed(fact) && fact.scannedAt <= window.end),
  };
}
