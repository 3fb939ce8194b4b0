import type { ResultSetHeader } from 'mysql2/promise';
import { writeVisits, type Rival } from './visits.js';

/** A conditional update of the room's counter and an insert, in one transaction. */
export const counter = (): Rival => ({
  isolation: 'READ COMMITTED',
  async move(sql, scan, student) {
    const visitId = await writeVisits(sql, scan, student);
    const changes = [];
    if (student.openRoomId !== null) changes.push({ roomId: student.openRoomId, seats: -1 });
    if (scan.roomId !== undefined) changes.push({ roomId: Number(scan.roomId), seats: 1 });
    // Counters come last, so that they are locked briefly, and in id order, so that moves do not deadlock.
    for (const { roomId, seats } of changes.sort((a, b) => a.roomId - b.roomId)) {
      const [{ affectedRows }] = await sql.execute<ResultSetHeader>(
        'UPDATE rooms SET occupancy = occupancy + ? WHERE id = ? AND occupancy + ? <= capacity',
        [seats, roomId, seats],
      );
      if (affectedRows === 0) return undefined;
    }
    return visitId;
  },
});
