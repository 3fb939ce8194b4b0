import type { Interval } from '@catraca/events';
import { groupBy, type Session } from '@catraca/platform';
import { lockAfterRooms } from '../lock-order.js';
import { ScanFact, type Fact } from '../scan.entities.js';
import type { Revision } from '../store-revisions.js';
import { readRecent, type LockedTimelines } from './lock-timelines.js';
import { readSeatUses } from './read-seat-uses.js';
import { replaySeats, type Replay } from './replay-seats.js';
import { Timeline } from './timeline.js';

interface RoomResult extends Pick<Replay, 'seatless'> {
  /** Displacements that now follow from the scans, and those that no longer do. */
  added: Fact[];
  removed: Fact[];
}

function without(facts: Fact[], others: Fact[]): Fact[] {
  const keyOf = ({ studentId, scannedAt }: Fact): string => `${studentId} ${scannedAt}`;
  const keys = new Set(others.map(keyOf));
  return facts.filter((fact) => !keys.has(keyOf(fact)));
}

/** A change of who was displaced can change who is displaced next, so the window grows until none does. */
async function recomputeRoom(
  session: Session,
  locked: LockedTimelines,
  roomId: string,
  window: Interval,
): Promise<RoomResult> {
  const { start, end } = window;
  const stored = await readSeatUses(session, locked, roomId, window);
  const { history, keptSeats } = locked;
  const { displacements, seatless } = replaySeats(roomId, stored.uses, history, window, keptSeats);
  const added = without(displacements, stored.displacements);
  const removed = without(stored.displacements, displacements);
  const reach = [...added, ...removed].reduce(
    (time, { scannedAt }) => Math.max(time, scannedAt + locked.history.maxStayMs),
    end,
  );
  if (reach === end || end > locked.now) return { added, removed, seatless };
  return recomputeRoom(session, locked, roomId, {
    start,
    end: Math.max(reach, end + (end - start)),
  });
}

/** By room: when the visits that are about to change held their seats, or will. */
function windowsOf(locked: LockedTimelines): Map<string, Interval> {
  const visits = [...locked.timelines.values()]
    .flatMap((timeline) => timeline.derive().revisions)
    .flatMap(({ before, after }) => (before ? [before, after] : after));
  return new Map(
    [...groupBy(visits, (visit) => visit.roomId)].map(([roomId, own]) => [
      roomId,
      {
        start: Math.max(locked.since, Math.min(...own.map((it) => it.checkedInAt))),
        end: Math.max(...own.map((it) => it.checkedOutAt ?? it.dueAt ?? locked.now)),
      },
    ]),
  );
}

/** The revisions for students who gained or lost a displacement, and have no timeline in `locked`. */
async function reviseOthers(
  session: Session,
  locked: LockedTimelines,
  changed: Fact[],
): Promise<Revision[]> {
  const studentIds = [...new Set(changed.map((fact) => fact.studentId))];
  const roomIds = new Set(changed.map((fact) => fact.roomId));
  if (studentIds.length > 0)
    await lockAfterRooms(session, [...locked.timelines.keys(), ...studentIds]);
  return (await readRecent(session, studentIds, locked.since))
    .flatMap((it) => new Timeline(it, locked.history, locked.now).derive().revisions)
    .filter(({ after }) => roomIds.has(after.roomId));
}

/**
 * Decides again who was displaced, after facts were added to the timelines or superseded there, so
 * that seats do not depend on the order in which scans arrive. It stores the displacements and adds
 * them to the timelines. The caller derives those, and stores their revisions with
 * `otherRevisions`.
 */
export async function recomputeDisplacements(
  session: Session,
  locked: LockedTimelines,
): Promise<Pick<Replay, 'seatless'> & { otherRevisions: Revision[] }> {
  const rooms: RoomResult[] = [];
  for (const [roomId, window] of windowsOf(locked))
    rooms.push(await recomputeRoom(session, locked, roomId, window));
  const added = rooms.flatMap((it) => it.added);
  const removed = rooms.flatMap((it) => it.removed);
  const removedIds = removed.flatMap((fact) => fact.id ?? []);
  await session.delete(ScanFact, removedIds);
  await session.insert(ScanFact, added);
  for (const fact of removed) locked.timelines.get(fact.studentId)?.drop(fact);
  for (const fact of added) locked.timelines.get(fact.studentId)?.facts.push(fact);

  const theirs = [...added, ...removed].filter(({ studentId }) => !locked.timelines.has(studentId));
  return {
    otherRevisions: await reviseOthers(session, locked, theirs),
    seatless: new Map(rooms.flatMap(({ seatless }) => [...seatless])),
  };
}
