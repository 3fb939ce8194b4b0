import type { Interval } from '@catraca/events';
import { groupBy } from '@catraca/platform';
import { judgeEntry, type Person, type SeatHolder } from '../rule.js';
import { displacement, type Fact } from '../scan.entities.js';
import type { RoomHistory } from './room-history.js';

/** One visit's use of a seat, as long as it would last if nobody displaced the student. */
export interface SeatUse {
  studentId: string;
  /** The scan that began it, and those that renewed it. */
  scans: Pick<Fact, 'scannedAt'>[];
  until: number;
  /** It cannot be displaced: staff fixed its end, or its student is gone. */
  isFixed: boolean;
}

export interface Replay {
  displacements: Fact[];
  /** The scans that found no seat, and took one all the same. */
  overfull: Set<SeatUse['scans'][number]>;
}

/** These people did go in, so the only question for the rule is whether there was a seat. */
const ADMITTED: Person = { active: true, badgeRevoked: false, doorCode: 'waived', isInside: false };

/** Applies the door's rule to one room's arrivals from `start` to `end`, both included, in order. */
export function replaySeats(
  roomId: string,
  uses: SeatUse[],
  rooms: Pick<RoomHistory, 'at'>,
  { start, end }: Interval,
): Replay {
  const replay: Replay = { displacements: [], overfull: new Set() };
  const seated = new Map<SeatUse, SeatHolder & { use: SeatUse }>();
  const holders = {
    *[Symbol.iterator](): Iterator<SeatHolder & { use: SeatUse }> {
      for (const holder of seated.values()) if (!holder.use.isFixed) yield holder;
    },
  };
  const lastToLeaveFirst = uses.toSorted((a, b) => b.until - a.until);
  const scans = uses
    .flatMap((use) => use.scans.map((scan) => ({ use, scan, at: scan.scannedAt })))
    .filter(({ use, scan, at }) => at <= end && (at < use.until || scan === use.scans[0]))
    .sort((a, b) => a.at - b.at || (a.use.studentId < b.use.studentId ? -1 : 1));

  for (const [at, together] of groupBy(scans, (it) => it.at)) {
    while ((lastToLeaveFirst.at(-1)?.until ?? Infinity) <= at)
      seated.delete(lastToLeaveFirst.pop() as SeatUse);
    // Kiosks that count whole minutes give many scans one time. Whoever scans again then keeps their seat.
    together.sort((a, b) => Number(seated.has(b.use)) - Number(seated.has(a.use)));
    const room = at >= start ? rooms.at(roomId, at) : undefined;
    for (const { use, scan } of together) {
      if (room) {
        const person = { ...ADMITTED, isInside: seated.has(use) };
        const seats = { taken: seated.size, holders };
        const { refusals, displaced } = judgeEntry({ at, person, room, seats });
        if (refusals.includes('capacity_exceeded')) replay.overfull.add(scan);
        for (const holder of displaced) {
          seated.delete(holder.use);
          replay.displacements.push(displacement(holder.studentId, roomId, at, 'offline'));
        }
      }
      if (at < use.until) seated.set(use, { use, studentId: use.studentId, lastSeenAt: at });
    }
  }
  return replay;
}
