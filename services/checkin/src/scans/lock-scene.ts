import { byId, groupBy, type Lock, type Session } from '@catraca/platform';
import { Room } from '../rooms/room.entity.js';
import { Student } from '../students/student.entity.js';
import { Visit } from '../visits/visit.entity.js';
import { Receipt } from './scan.entities.js';
import { IDENTIFIER_COLUMNS, type Scan } from './scan.js';
import type { Scene } from './turnstile.js';

async function identify(session: Session, scans: Scan[]): Promise<Map<Scan, string>> {
  const studentIds = new Map<Scan, string>();
  for (const [method, own] of groupBy(scans, (scan) => scan.identity.method)) {
    const column = method ? IDENTIFIER_COLUMNS[method] : 'id';
    const values = own.map((scan) => scan.identity.value);
    const students = await session.findBy(Student, column, values);
    const idsByValue = new Map(students.map((student) => [student[column], student.id]));
    for (const scan of own) {
      const id = idsByValue.get(scan.identity.value);
      if (id) studentIds.set(scan, id);
    }
  }
  return studentIds;
}

/**
 * Locks students, then rooms, as every writer must. Open visits and receipts are read only once their
 * students are locked, so whatever a rival replica did for the same student has committed by then.
 */
export async function lockScene(session: Session, scans: Scan[], lock: Lock): Promise<Scene> {
  const studentIds = await identify(session, scans);
  const students = byId(await session.lock(Student, [...studentIds.values()], lock));
  const open = await session.findBy(Visit, 'openStudentId', [...students.keys()]);
  const keyIds = scans.flatMap((scan) => scan.key?.id ?? []);
  const receipts = byId(await session.findBy(Receipt, 'id', keyIds));

  const roomIds = [
    ...scans.flatMap((scan) => (scan.direction === 'in' ? scan.roomId : [])),
    ...open.map((visit) => visit.roomId),
  ];
  const rooms = byId(await session.lock(Room, roomIds, lock));
  const unlocked = roomIds.filter((id) => !rooms.has(id));
  const contendedRooms = new Set(byId(await session.findBy(Room, 'id', unlocked)).keys());

  const openVisits = new Map(open.map((visit) => [visit.studentId, visit]));
  return { studentIds, students, rooms, openVisits, receipts, contendedRooms };
}
