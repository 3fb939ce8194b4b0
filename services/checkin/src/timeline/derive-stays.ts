import type { RoomHistory } from '../rooms/room-history.js';
import type { Fact } from '../scans/scan.entities.js';
import { lapseOf, type Due, type Ending } from '../visits/lifecycle.js';

/** A visit as it follows from the facts, before it has an id. */
export interface Stay extends Due {
  roomId: string;
  opening: Fact;
  /** The opening, the repeats of it, and the check-out. */
  facts: Fact[];
  ending: Ending | undefined;
}

function rankOf({ source, direction }: Fact): number {
  if (source === 'offline') return direction === 'out' ? 0 : 2;
  return source === 'live' ? 1 : 3;
}

/**
 * By time. Live scans keep the order in which they were decided, whatever the replicas' clocks said,
 * and uploaded ones that tie get an order that does not depend on their arrival.
 */
function inOrder(facts: Fact[]): Fact[] {
  let latestLive = -Infinity;
  const keyed = facts.map((fact) => {
    if (fact.source === 'live') latestLive = Math.max(latestLive, fact.scannedAt);
    const time = fact.source === 'live' ? latestLive : fact.scannedAt;
    const room = fact.source === 'offline' ? (fact.roomId ?? '') : '';
    return { fact, time, rank: rankOf(fact), room };
  });
  return keyed
    .sort((a, b) => a.time - b.time || a.rank - b.rank || a.room.localeCompare(b.room))
    .map(({ fact }) => fact);
}

const leaves = (exit: Fact, stay: Stay): boolean => (exit.roomId ?? stay.roomId) === stay.roomId;

function end(stay: Stay, fact: Fact, by: 'checkout' | 'move'): void {
  stay.ending = { at: Math.max(fact.scannedAt, stay.opening.scannedAt), by };
  if (by === 'checkout') stay.facts.push(fact);
}

/** The stay that is under way at `time`, after ending the last one if it was due by then. */
function runningAt(time: number, stays: Stay[]): Stay | undefined {
  const last = stays.at(-1);
  if (!last) return undefined;
  if (last.opening.ending && last.ending) return last.ending.at > time ? last : undefined;
  last.ending ??= lapseOf(last, time);
  return last.ending ? undefined : last;
}

/**
 * One student's visits, by the rules of the live door except that nothing is refused. No scan changes
 * a visit whose end staff have fixed. `facts` are in the order in which they were stored.
 */
export function deriveStays(facts: Fact[], rooms: Pick<RoomHistory, 'dueOf'>, now: number): Stay[] {
  const stays: Stay[] = [];
  let unusedExit: Fact | undefined;
  for (const fact of inOrder(facts.filter(({ superseded }) => !superseded))) {
    const { roomId, scannedAt, source } = fact;
    const running = runningAt(scannedAt, stays);
    if (running?.ending && source !== 'staff') continue;

    if (fact.direction === 'out' || roomId === null) {
      if (running && leaves(fact, running)) end(running, fact, 'checkout');
      else if (source === 'offline') unusedExit = fact;
    } else if (running?.roomId === roomId && source !== 'staff') {
      running.facts.push(fact);
    } else {
      if (running) end(running, fact, 'move');
      const stay = {
        roomId,
        opening: fact,
        facts: [fact],
        ending: fact.ending ?? undefined,
        ...rooms.dueOf(roomId, scannedAt),
      };
      stays.push(stay);
      // A kiosk that counts whole seconds or minutes can give a short visit's two scans one time.
      const exit =
        source === 'offline' && unusedExit?.scannedAt === scannedAt ? unusedExit : undefined;
      if (exit && leaves(exit, stay)) end(stay, exit, 'checkout');
    }
  }
  runningAt(now, stays);
  return stays;
}
