import type { Interval } from '@catraca/events';
import { groupBy } from '@catraca/platform';
import { judgeEntry, type Person, type SeatHolder } from '../rule.js';
import { displacement, type Fact } from '../scan.entities.js';
import type { RoomHistory } from './room-history.js';

/** Somebody's claim on a seat, as it would run if nobody displaced them. */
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

/** What was recorded did happen, so only the seats are in question. */
const ADMITTED: Person = { active: true, badgeRevoked: false, doorCode: 'waived', isInside: false };

/** Puts the arrivals at one room from `start` to `end`, both included, to the door's rule in turn. */
export function replaySeats(
  roomId: string,
  claims: SeatUse[],
  rooms: Pick<RoomHistory, 'at'>,
  { start, end }: Interval,
): Replay {
  const replay: Replay = { displacements: [], overfull: new Set() };
  const seated = new Map<SeatUse, SeatHolder & { claim: SeatUse }>();
  const holders = {
    *[Symbol.iterator](): Iterator<SeatHolder & { claim: SeatUse }> {
      for (const holder of seated.values()) if (!holder.claim.isFixed) yield holder;
    },
  };
  const lastToLeaveFirst = claims.toSorted((a, b) => b.until - a.until);
  const scans = claims
    .flatMap((claim) => claim.scans.map((scan) => ({ claim, scan, at: scan.scannedAt })))
    .filter(({ claim, scan, at }) => at <= end && (at < claim.until || scan === claim.scans[0]))
    .sort((a, b) => a.at - b.at || (a.claim.studentId < b.claim.studentId ? -1 : 1));

  for (const [at, together] of groupBy(scans, (it) => it.at)) {
    while ((lastToLeaveFirst.at(-1)?.until ?? Infinity) <= at)
      seated.delete(lastToLeaveFirst.pop() as SeatUse);
    // Kiosks that count whole minutes give many scans one time. Whoever scans again then keeps their seat.
    together.sort((a, b) => Number(seated.has(b.claim)) - Number(seated.has(a.claim)));
    const room = at >= start ? rooms.at(roomId, at) : undefined;
    for (const { claim, scan } of together) {
      if (room) {
        const person = { ...ADMITTED, isInside: seated.has(claim) };
        const seats = { taken: seated.size, holders };
        const { refusals, displaced } = judgeEntry({ at, person, room, seats });
        if (refusals.includes('capacity_exceeded')) replay.overfull.add(scan);
        for (const holder of displaced) {
          seated.delete(holder.claim);
          replay.displacements.push(displacement(holder.studentId, roomId, at, 'offline'));
        }
      }
      if (at < claim.until)
        seated.set(claim, { claim, studentId: claim.studentId, lastSeenAt: at });
    }
  }
  return replay;
}
