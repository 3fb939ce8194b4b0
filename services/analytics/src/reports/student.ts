import { groupBy, type Database } from '@catraca/platform';
import { Visit } from '../facts/entities.js';
import { intervalOf } from '../rollups/calendar.js';
import { noFigures, sumFigures } from '../rollups/figures.js';
import { withLateClasses } from '../rollups/late-classes.js';
import { addStay, stayOf, type StoredStay } from '../rollups/measure-day.js';
import { presentAttendance, type Report } from './present.js';
import { studentRowSchema } from './report.schemas.js';
import type { Scope } from './scope.js';

/** One person's visits are few, so this reads them and not the rollups. Most visited room first. */
export async function studentReport(
  database: Database,
  { rooms, range }: Scope,
  studentId: string,
): Promise<Report> {
  const byRoom = new Map<string, StoredStay[]>();
  await database.read(async (session) => {
    const visits = await session.select(Visit, 'WHERE studentId = ? AND voided = 0', [studentId]);
    for (const [roomId, own] of groupBy(visits, (it) => it.roomId))
      byRoom.set(roomId, await withLateClasses(session, roomId, own));
  });
  const used = rooms.flatMap((room) => {
    const { id: roomId, code, building, type, timeZone } = room;
    const figures = noFigures();
    for (const visit of byRoom.get(roomId) ?? [])
      addStay(figures, stayOf(visit, room), intervalOf(range, timeZone));
    return figures.visits + figures.seatMs > 0 ? { roomId, code, building, type, figures } : [];
  });
  return {
    columns: Object.keys(studentRowSchema.shape),
    rows: used
      .map(({ figures, ...label }) => ({ ...label, ...presentAttendance(figures) }))
      .sort((a, b) => b.visits - a.visits || (a.code < b.code ? -1 : 1)),
    total: presentAttendance(sumFigures(used.map(({ figures }) => figures))),
  };
}
