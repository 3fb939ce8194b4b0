import type { Interval } from '@catraca/events';
import { groupBy } from '@catraca/platform';
import { judgeEntry, type DoorRefusal, type Person, type SeatHolder } from '../rule.js';
import { displacement, type Fact } from '../scan.entities.js';
import { NOTHING_TIMETABLED, stampOf, type KeptSeats, type Stamp } from '../schedule/timetabled.js';
import type { RoomHistory } from './room-history.js';

export type Entry = Pick<Fact, 'scannedAt'> & Stamp;

/** One visit's use of a seat, as long as it would last if nobody displaced the student. */
export interface SeatUse {
  studentId: string;
  /** The scan that began it, and those that renewed it. */
  scans: Entry[];
  until: number;
  /** It cannot be displaced: staff fixed its end, or its student is gone. */
  isFixed: boolean;
}

export interface Replay {
  displacements: Fact[];
  /** The scans that found no seat and took one all the same, and why there was none. */
  seatless: Map<Entry, DoorRefusal>;
}

/** These people did go in, so the only question for the rule is whether there was a seat. */
const ADMITTED: Person = { active: true, badgeRevoked: false, doorCode: 'waived', isInside: false };

/**
 * Applies the door's rule to one room's arrivals from `start` to `end`, both included, in order.
 * Kept seats change nobody's visit, so they are given only for the scans that are to be flagged.
 */
export function replaySeats(
  roomId: string,
  uses: SeatUse[],
  rooms: Pick<RoomHistory, 'at'>,
  { start, end }: Interval,
  kept: Map<Entry, KeptSeats>,
): Replay {
  const replay: Replay = { displacements: [], seatless: new Map() };
  const seated = new Map<SeatUse, SeatHolder & { use: SeatUse }>();
  const holders = { [Symbol.iterator]: () => seated.values() };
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
        const timetabled = { ...NOTHING_TIMETABLED, ...stampOf(scan), kept: kept.get(scan) };
        const { refusals, displaced } = judgeEntry({ at, person, room, timetabled, seats });
        const lack = refusals.find((it) => it === 'capacity_exceeded' || it === 'seats_reserved');
        if (lack) replay.seatless.set(scan, lack);
        for (const holder of displaced) {
          seated.delete(holder.use);
          replay.displacements.push(displacement(holder.studentId, roomId, at, 'offline'));
        }
      }
      const { studentId, isFixed, until } = use;
      if (at < until)
        seated.set(use, { use, studentId, isFixed, lastSeenAt: at, classEndsAt: scan.classEndsAt });
    }
  }
  return replay;
}
