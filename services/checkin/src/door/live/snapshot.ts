import type { Visit } from '../../campus/visits/visit.entity.js';
import type { Guesses } from '../refusals/guesses.js';
import type { Receipt } from '../scan.entities.js';
import type { RoomAtDoor, Scan, StudentAtDoor } from '../scan.js';
import type { Timetabled } from '../schedule/timetabled.js';

/** The state that a batch of scans depends on, read under the locks of its students and rooms. */
export interface Snapshot {
  now: number;
  /** The id of each scan's student, with no entry for an unknown one. */
  studentIds: Map<Scan, string>;
  /** Scans whose identifier may have changed hands, and has to be looked up again. */
  unconfirmed: Set<Scan>;
  /** The students and rooms that could be locked. */
  students: Map<string, StudentAtDoor>;
  rooms: Map<string, RoomAtDoor>;
  /** For each check-in of a known student, into a room that could be locked. */
  timetabled: Map<Scan, Timetabled>;
  /** By student id. Also those of others whose seats may be needed. */
  openVisits: Map<string | null, Visit>;
  /** By student id: the latest visit of those who are checking out, and have none open. */
  endedVisits: Map<string | null, Visit>;
  receipts: Map<string, Receipt>;
  /** The last minute's wrong guesses, by `guesserOf`. */
  guesses: Guesses;
  /** Ids of rooms that exist but could not be locked. */
  contendedRooms: Set<string>;
  /** Ids of rooms with a seat that could be freed, whose student another transaction holds. */
  roomsWithLockedOccupant: Set<string>;
}

/** Whether another transaction holds a row that the scan's answer depends on, so that it must wait. */
export function isContended(snapshot: Snapshot, scan: Scan, studentId: string): boolean {
  const { students, rooms, openVisits, contendedRooms, roomsWithLockedOccupant } = snapshot;
  const open = openVisits.get(studentId);
  if (!students.has(studentId) || (open && contendedRooms.has(open.roomId))) return true;
  if (scan.direction === 'out' || open?.roomId === scan.roomId) return false;
  const room = rooms.get(scan.roomId);
  if (!room) return contendedRooms.has(scan.roomId);
  const needsHolders = room.occupancy >= room.capacity || snapshot.timetabled.get(scan)?.kept;
  return Boolean(needsHolders) && roomsWithLockedOccupant.has(room.id);
}
