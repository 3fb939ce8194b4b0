import { isDeepStrictEqual } from 'node:util';
import type { History, Scan, Visit } from '../history.js';
import {
  timesByStudent,
  surelyHeld,
  visitIdOf,
  visitsBySource,
  type VisitTimes,
} from './visit-times.js';
import { CLOCK_TOLERANCE_MS, groupBy, isInDoubt, isSuccess, timeOf, type Span } from './tools.js';

/** Every success under one idempotency key is the same reply, and the database agrees with it. */
function* repliesMatchStorage(scan: Scan, visit: Visit | undefined): Iterable<string> {
  const { key, studentId, roomId, attempts } = scan;
  const [first, ...repeats] = attempts.filter(isSuccess).sort((a, b) => a.endedAt - b.endedAt);
  if (!first) return;
  if (
    repeats.some((it) => it.status !== first.status || !isDeepStrictEqual(it.reply, first.reply))
  ) {
    yield `${key} got two different successes`;
  }
  if (attempts.some(({ status, sentAt }) => status === 409 && sentAt > first.endedAt)) {
    yield `${key} was refused after it had succeeded`;
  }
  const storedAt = roomId === null ? visit?.checkedOutAt : visit?.checkedInAt;
  const isStored =
    visit?.studentId === studentId &&
    (roomId === null ? visit.closedBy === 'checkout' : visit.roomId === roomId) &&
    storedAt === Date.parse(first.reply?.timestamp ?? '');
  if (!isStored)
    yield `${key} was told ${JSON.stringify(first.reply)}, and stored is ${JSON.stringify(visit)}`;
}

/** Each check-in and check-out was caused by its own scan: an acknowledged one, or one with no reply. */
function* changesHaveCauses(history: History): Iterable<string> {
  const { scans } = history;
  const named = groupBy(scans, visitIdOf);
  const doubtful = groupBy(scans.filter(isInDoubt), (it) => `${it.studentId} ${it.roomId}`);
  for (const { id, studentId, roomId, closedBy } of visitsBySource(history).live) {
    const own = named.get(id) ?? [];
    const changes = [
      {
        what: 'opened',
        door: roomId,
        told: own.filter((it) => it.attempts.some(({ status }) => status === 201)),
      },
      { what: 'checked out', door: null, told: own.filter((it) => it.roomId === null) },
    ];
    for (const { what, door, told } of changes.slice(0, closedBy === 'checkout' ? 2 : 1)) {
      if (told.length > 1) yield `visit ${id} was ${what} by ${told.length} scans`;
      if (told.length === 0 && !doubtful.get(`${studentId} ${door}`)?.pop()) {
        yield `visit ${id} was ${what} by no scan, or by one that had counted already`;
      }
    }
  }
}

/** A visit is ended only by its student's scan, and its stored times fit what the clients saw. */
function* storedTimesAreTrue(timeline: VisitTimes[], scans: Scan[]): Iterable<string> {
  const isWithin = (time: number, { from, to }: Span): boolean =>
    time >= from - CLOCK_TOLERANCE_MS && time <= to + CLOCK_TOLERANCE_MS;
  const foundOutside = scans
    .flatMap((it) => it.attempts)
    .filter((it) => it.reason === 'not_checked_in');
  for (const [index, times] of timeline.entries()) {
    const { id, checkedInAt, checkedOutAt, closedBy } = times.visit;
    const isMove = closedBy === 'move' && timeline[index + 1]?.visit.checkedInAt === checkedOutAt;
    if (checkedOutAt !== null && closedBy !== 'checkout' && !isMove) {
      yield `visit ${id} was ended by ${closedBy}, and no scan did that`;
    }
    if (
      !isWithin(checkedInAt, times.opened) ||
      (checkedOutAt !== null && !isWithin(checkedOutAt, times.closed))
    ) {
      yield `visit ${id} is dated ${timeOf(checkedInAt)} to ${timeOf(checkedOutAt ?? Infinity)}, which is not when it happened`;
    }
    const { from, to } = surelyHeld(times);
    if (foundOutside.some(({ sentAt, endedAt }) => sentAt > from && endedAt < to)) {
      yield `a check-out was told not_checked_in during visit ${id}`;
    }
  }
}

export function* everyCheckInThereOnce(history: History): Iterable<string> {
  const visits = new Map(history.tables.visits.map((visit) => [visit.id, visit]));
  for (const scan of history.scans) yield* repliesMatchStorage(scan, visits.get(visitIdOf(scan)));
  yield* changesHaveCauses(history);
  const scansOf = groupBy(history.scans, ({ studentId }) => studentId);
  for (const timeline of timesByStudent(history)) {
    yield* storedTimesAreTrue(timeline, scansOf.get(timeline[0]?.visit.studentId ?? '') ?? []);
  }
}
