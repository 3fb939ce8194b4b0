import type { Deed } from '@catraca/events';
import {
  byId,
  chunks,
  clock,
  groupBy,
  idsOf,
  isoTime,
  newId,
  placeholders,
  type Message,
  type Session,
} from '@catraca/platform';
import type { Type } from '@nestjs/common';
import { Student } from '../../campus/students/student.entity.js';
import { Class } from '../classes/class.entity.js';
import { Meeting } from '../meetings/meeting.entity.js';
import {
  decide,
  periodsOf,
  type Decision,
  type Listed,
  type Pair,
  type Period,
  type Standing,
} from './decide.js';
import { Enrolment, EnrolmentRemoval } from './enrolment.entity.js';

/** Few enough that a scan never waits long for SQLite, or for a locked student. */
export const PAIRS_PER_TRANSACTION = 400;

export const pairKey = ({ classId, studentId }: Pair): string => `${classId} ${studentId}`;

/** All of a student's rows in a class are replaced together, so they have one origin. */
export interface Replacement extends Pair {
  stored: Enrolment[];
  periods: Period[];
  origin: string;
}

/** Reads by both columns, so that a class of thousands is not read whole for each batch. */
export async function findPairs<Row extends Pair & { id: string }>(
  session: Session,
  entity: Type<Row>,
  pairs: Pair[],
): Promise<Map<string, Row[]>> {
  const index = session.byIndex(entity, ['classId', 'studentId']);
  const reads = [...groupBy(pairs, (it) => it.classId)].flatMap(([classId, own]) =>
    chunks(own, PAIRS_PER_TRANSACTION).map((some) =>
      session.select(
        entity,
        `${index} WHERE classId = ? AND studentId IN ${placeholders(some.length)}`,
        [classId, ...some.map((it) => it.studentId)],
      ),
    ),
  );
  return groupBy((await Promise.all(reads)).flat() as Row[], pairKey);
}

async function firstStarts(session: Session, classIds: string[]): Promise<Map<string, number>> {
  const first = 'WHERE classId = ? AND cancelledBy IS NULL ORDER BY startsAt LIMIT 1';
  const reads = [...new Set(classIds)].map((id) =>
    session.select(Meeting, first, [id], ['classId', 'startsAt']),
  );
  return new Map((await Promise.all(reads)).flat().map((it) => [it.classId, it.startsAt]));
}

export async function readStandings(
  session: Session,
  pairs: Pair[],
): Promise<(pair: Pair) => Standing> {
  const classIds = pairs.map((it) => it.classId);
  const [stored, removals, starts] = await Promise.all([
    findPairs(session, Enrolment, pairs),
    findPairs(session, EnrolmentRemoval, pairs),
    firstStarts(session, classIds),
  ]);
  return (pair) => ({
    stored: stored.get(pairKey(pair)) ?? [],
    isRemoved: removals.has(pairKey(pair)),
    classStartsAt: starts.get(pair.classId) ?? Infinity,
  });
}

export interface Planned<Item> {
  item: Item;
  action: Decision['action'];
  /** Also for an unchanged enrolment that passes to this source. */
  replacement?: Replacement;
}

/** Works out what a source's word would change. It stores nothing. Each pair must come once. */
export async function planEnrolments<Item extends Listed>(
  session: Session,
  origin: string,
  items: Item[],
): Promise<Planned<Item>[]> {
  const standingOf = await readStandings(session, items);
  const now = clock.now();
  return items.map((item) => {
    const { classId, studentId } = item;
    const standing = standingOf(item);
    const decision = decide(item.periods, standing, now);
    const { action } = decision;
    const { stored } = standing;
    const isTakenOver = item.periods.length > 0 && stored.some((it) => it.origin !== origin);
    if (!('periods' in decision) || (action === 'unchanged' && !isTakenOver))
      return { item, action };
    const { periods } = decision;
    return { item, action, replacement: { classId, studentId, stored, periods, origin } };
  });
}

/**
 * Leaves out students and classes that were deleted meanwhile, and returns the rest. The caller has
 * called `lockTimetable`, and gives their classes to `TimetableStore.save` afterwards.
 */
export async function replaceEnrolments(
  session: Session,
  replacements: Replacement[],
): Promise<Replacement[]> {
  const studentIds = replacements.map((it) => it.studentId);
  const classIds = replacements.map((it) => it.classId);
  const [students, classes] = await Promise.all([
    session.lock(Student, studentIds, 'wait', ['id']).then(byId),
    session.findBy(Class, 'id', classIds, ['id']).then(byId),
  ]);
  const live = replacements.filter((it) => students.has(it.studentId) && classes.has(it.classId));
  const rows = live.flatMap(({ classId, studentId, periods, origin }) =>
    periods.map((period) => ({ id: newId(), classId, studentId, ...period, origin })),
  );
  await Promise.all([
    session.delete(Enrolment, idsOf(live.flatMap((it) => it.stored))),
    session.insert(Enrolment, rows),
  ]);
  return live;
}

export const classIdsOf = (pairs: Pair[]): string[] => [...new Set(pairs.map((it) => it.classId))];

export function enrolmentDeed(action: Message, code: string, change: Replacement): Deed {
  const fieldsOf = (rows: Period[]): object => {
    const periods = periodsOf(rows);
    return {
      enrolled: periods.length > 0,
      startsAt: isoTime(periods[0]?.startsAt ?? null),
      endsAt: isoTime(periods.at(-1)?.endsAt ?? null),
    };
  };
  return {
    action,
    subject: { type: 'class', id: change.classId, name: code },
    studentId: change.studentId,
    before: fieldsOf(change.stored),
    after: fieldsOf(change.periods),
  };
}
