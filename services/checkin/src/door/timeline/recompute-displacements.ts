import type { Interval } from '@catraca/events';
import { groupBy, type Session } from '@catraca/platform';
import { lockAfterRooms } from '../lock-order.js';
import { ScanFact, type Fact } from '../scan.entities.js';
import type { Revision } from '../store-revisions.js';
import { readStretches, type LockedTimelines } from './lock-timelines.js';
import { readSeatUses } from './read-seat-uses.js';
import { replaySeats, type Replay } from './replay-seats.js';
import { Timeline } from './timeline.js';

interface Resettled extends Pick<Replay, 'overfull'> {
  /** Displacements that now follow from the scans, and those that no longer do. */
  added: Fact[];
  removed: Fact[];
}

export interface Reseating extends Pick<Replay, 'overfull'> {
  /** Of students who have no timeline in the `LockedTimelines`. */
  neighbours: Revision[];
}

function without(facts: Fact[], others: Fact[]): Fact[] {
  const keyOf = ({ studentId, scannedAt }: Fact): string => `${studentId} ${scannedAt}`;
  const keys = new Set(others.map(keyOf));
  return facts.filter((fact) => !keys.has(keyOf(fact)));
}

/** A change of who was displaced can change who is displaced next, so the window grows until none does. */
async function resettle(
  session: Session,
  past: LockedTimelines,
  roomId: string,
  { start, end }: Interval,
): Promise<Resettled> {
  const stored = await readSeatUses(session, past, roomId, { start, end });
  const { displacements, overfull } = replaySeats(roomId, stored.claims, past.history, {
    start,
    end,
  });
  const added = without(displacements, stored.displacements);
  const removed = without(stored.displacements, displacements);
  const reach = [...added, ...removed].reduce(
    (time, { scannedAt }) => Math.max(time, scannedAt + past.history.maxStayMs),
    end,
  );
  if (reach === end || end > past.now) return { added, removed, overfull };
  return resettle(session, past, roomId, { start, end: Math.max(reach, end + (end - start)) });
}

/** By room: when the visits that are about to change held their seats, or will. */
function windowsOf(past: LockedTimelines): Map<string, Interval> {
  const visits = [...past.timelines.values()]
    .flatMap((timeline) => timeline.derive().revisions)
    .flatMap(({ before, after }) => (before ? [before, after] : after));
  return new Map(
    [...groupBy(visits, (visit) => visit.roomId)].map(([roomId, own]) => [
      roomId,
      {
        start: Math.max(past.since, Math.min(...own.map((it) => it.checkedInAt))),
        end: Math.max(...own.map((it) => it.checkedOutAt ?? it.dueAt ?? past.now)),
      },
    ]),
  );
}

async function reviseNeighbours(
  session: Session,
  past: LockedTimelines,
  changed: Fact[],
): Promise<Revision[]> {
  const studentIds = [...new Set(changed.map((fact) => fact.studentId))];
  const roomIds = new Set(changed.map((fact) => fact.roomId));
  if (studentIds.length > 0)
    await lockAfterRooms(session, [...past.timelines.keys(), ...studentIds]);
  return (await readStretches(session, studentIds, past.since))
    .map(
      ({ studentId, facts, visits }) =>
        new Timeline(studentId, facts, visits, past.history, past.now),
    )
    .flatMap((timeline) => timeline.derive().revisions)
    .filter(({ after }) => roomIds.has(after.roomId));
}

/**
 * Decides again who was displaced, after facts were added to the timelines of `past` or superseded there,
 * so that seats do not depend on the order in which scans arrive. It stores the displacements and brings
 * those timelines up to date; the caller derives them, and stores all the revisions.
 */
export async function recomputeDisplacements(
  session: Session,
  past: LockedTimelines,
): Promise<Reseating> {
  const rooms: Resettled[] = [];
  for (const [roomId, window] of windowsOf(past))
    rooms.push(await resettle(session, past, roomId, window));
  const added = rooms.flatMap((it) => it.added);
  const removed = rooms.flatMap((it) => it.removed);
  await session.delete(
    ScanFact,
    removed.flatMap((fact) => fact.id ?? []),
  );
  await session.insert(ScanFact, added);
  for (const fact of removed) past.timelines.get(fact.studentId)?.drop(fact);
  for (const fact of added) past.timelines.get(fact.studentId)?.facts.push(fact);

  const theirs = [...added, ...removed].filter(({ studentId }) => !past.timelines.has(studentId));
  return {
    neighbours: await reviseNeighbours(session, past, theirs),
    overfull: new Set(rooms.flatMap(({ overfull }) => [...overfull])),
  };
}
