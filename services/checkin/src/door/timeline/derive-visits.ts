import {
  afterLastScan,
  automaticEndOf,
  lastSeenAt,
  leadsOutOf,
  mayBeInside,
  seatGivenAway,
  type Due,
  type Ending,
} from '../../campus/visits/lifecycle.js';
import { isDisplacement, type Fact } from '../scan.entities.js';
import type { RoomHistory } from './room-history.js';

/** A visit as it follows from the facts, before it has an id. */
export interface DerivedVisit extends Due {
  roomId: string;
  checkedInAt: number;
  renewedAt: number | null;
  opening: Fact;
  /** The scan that opened it, those that renewed it, and the check-out. */
  facts: Fact[];
  ending: Ending | undefined;
  /** When it had closed by itself, if a later check-out has since become its end. */
  seatFreedAt?: number;
}

export type DueTimes = Pick<RoomHistory, 'dueOf' | 'maxStayMs'>;

const LAST = 4;

const entryOf = ({ direction, roomId, scannedAt }: Fact): string =>
  `${direction} ${roomId} ${scannedAt}`;

function rankOf({ source, direction }: Fact): number {
  if (source === 'offline') return direction === 'out' ? 0 : 2;
  return source === 'live' ? 1 : 3;
}

/**
 * By time. Live scans keep the order in which they were decided, whatever the replicas' clocks
 * said, and uploaded ones that tie get an order that does not depend on their arrival.
 */
function inOrder(facts: Fact[]): Fact[] {
  let latestLive = -Infinity;
  const byStaff = new Set(facts.flatMap((it) => (it.source === 'staff' ? entryOf(it) : [])));
  const keyed = facts.map((fact) => {
    if (fact.source === 'live') latestLive = Math.max(latestLive, fact.scannedAt);
    const time = fact.source === 'live' ? latestLive : fact.scannedAt;
    const room = fact.source === 'offline' ? (fact.roomId ?? '') : '';
    // It is the very entry that staff added, so it must not open a visit before theirs.
    const isVouchedFor = byStaff.size > 0 && fact.source !== 'staff' && byStaff.has(entryOf(fact));
    return { fact, time, rank: isVouchedFor ? LAST : rankOf(fact), room };
  });
  return keyed
    .sort((a, b) => a.time - b.time || a.rank - b.rank || a.room.localeCompare(b.room))
    .map(({ fact }) => fact);
}

function end(visit: DerivedVisit, fact: Fact, by: 'checkout' | 'move'): void {
  visit.ending = { at: Math.max(fact.scannedAt, visit.checkedInAt), by };
  if (by === 'checkout') visit.facts.push(fact);
}

function renew(visit: DerivedVisit, fact: Fact, rooms: DueTimes): void {
  visit.facts.push(fact);
  if (fact.scannedAt <= lastSeenAt(visit)) return;
  visit.renewedAt = fact.scannedAt;
  const stayUntil = afterLastScan(visit, rooms.maxStayMs);
  Object.assign(visit, rooms.dueOf(visit.roomId, fact.scannedAt, fact, stayUntil));
}

/** Whether the check-out ended the latest visit, which may have closed by itself already. */
function checkOut(visit: DerivedVisit | undefined, exit: Fact): boolean {
  if (!visit || !leadsOutOf(exit.roomId, visit)) return false;
  if (visit.ending && !mayBeInside({ ...visit, closedBy: visit.ending.by }, exit.scannedAt))
    return false;
  visit.seatFreedAt = visit.ending?.at;
  end(visit, exit, 'checkout');
  return true;
}

/** The visit that is under way at `time`, after ending the last one if it was due by then. */
function runningAt(time: number, visits: DerivedVisit[]): DerivedVisit | undefined {
  const last = visits.at(-1);
  if (!last) return undefined;
  if (last.opening.ending && last.ending) return last.ending.at > time ? last : undefined;
  last.ending ??= automaticEndOf(last, time);
  return last.ending ? undefined : last;
}

/**
 * One student's visits, from all their scans, even those that a live door would refuse. No scan
 * changes a visit whose end staff have fixed. `facts` are in the order in which they were stored.
 */
export function deriveVisits(facts: Fact[], rooms: DueTimes, now: number): DerivedVisit[] {
  const visits: DerivedVisit[] = [];
  let unusedExit: Fact | undefined;
  for (const fact of inOrder(facts.filter(({ superseded }) => !superseded))) {
    const { roomId, scannedAt, source } = fact;
    const running = runningAt(scannedAt, visits);
    if (running?.ending && source !== 'staff') continue;

    if (isDisplacement(fact)) {
      if (running?.roomId === roomId) running.ending = seatGivenAway(running, scannedAt);
    } else if (fact.direction === 'out' || roomId === null) {
      if (!checkOut(visits.at(-1), fact) && source === 'offline') unusedExit = fact;
    } else if (running?.roomId === roomId && source !== 'staff') {
      renew(running, fact, rooms);
    } else {
      if (running) end(running, fact, 'move');
      const visit = {
        roomId,
        checkedInAt: scannedAt,
        renewedAt: null,
        opening: fact,
        facts: [fact],
        ending: fact.ending ?? undefined,
        ...rooms.dueOf(roomId, scannedAt, fact),
      };
      visits.push(visit);
      // A kiosk that counts whole seconds or minutes can give a short visit's two scans one time.
      const exit =
        source === 'offline' && unusedExit?.scannedAt === scannedAt ? unusedExit : undefined;
      if (exit) checkOut(visit, exit);
    }
  }
  runningAt(now, visits);
  return visits;
}
