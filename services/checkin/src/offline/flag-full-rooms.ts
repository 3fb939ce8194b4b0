import { placeholders, type Session } from '@catraca/platform';
import type { Fact } from '../scans/scan.entities.js';
import type { Past } from '../timeline/lock-timelines.js';
import { LONGEST_VISIT_MS, Visit } from '../visits/visit.entity.js';

async function countOccupants(
  session: Session,
  roomId: string,
  time: number,
  except: string[],
): Promise<number> {
  const from = `FROM ${session.table(Visit)} ${session.byIndex(Visit, ['roomId', 'checkedOutAt'])}`;
  const count = (ending: string): string =>
    `(SELECT COUNT(*) ${from} WHERE ${ending} AND roomId = ? AND checkedInAt <= ? AND NOT voided ` +
    `AND COALESCE(studentId, '') NOT IN ${placeholders(except.length)})`;
  const common = [roomId, time, ...except];
  const [row] = await session.manager.query<{ inside: number | string }[]>(
    `SELECT ${count('checkedOutAt IS NULL AND dueAt > ?')} + ` +
      `${count('checkedOutAt > ? AND checkedOutAt <= ?')} AS inside`,
    [time, ...common, time, time + LONGEST_VISIT_MS, ...common],
  );
  return Number(row?.inside);
}

/**
 * Flags the new `facts`, which are in order of time, that open a visit in a room that was full then.
 * The students of `past` are counted from their timelines, and everyone else in the database.
 */
export async function flagFullRooms(session: Session, past: Past, facts: Fact[]): Promise<void> {
  const stays = [...past.timelines.values()].flatMap((timeline) => timeline.stays());
  const undecided = new Set(facts);
  for (const fact of facts) {
    const { scannedAt: time } = fact;
    const roomId = stays.find(({ opening }) => opening === fact)?.roomId;
    if (roomId) {
      const alongside = stays.filter(
        ({ opening, ending }) =>
          opening.roomId === roomId &&
          !undecided.has(opening) &&
          opening.scannedAt <= time &&
          (ending?.at ?? Infinity) > time,
      );
      const others = await countOccupants(session, roomId, time, [...past.timelines.keys()]);
      const capacity = past.history.at(roomId, time)?.capacity ?? Infinity;
      if (alongside.length + others >= capacity) fact.flags.push('capacity_exceeded');
    }
    undecided.delete(fact);
  }
}
