import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import type { RowDataPacket } from 'mysql2/promise';
import { LostRace, writeVisits, type Rival } from './visits.js';

const RELEASE = "if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('del', KEYS[1]) end";

/** A Redis lock on the student and the room, around a SERIALIZABLE count and insert. */
export function recipe(): Rival {
  const redis = new Redis(process.env.REDIS_URL ?? '', { enableAutoPipelining: true });
  return {
    isolation: 'SERIALIZABLE',
    async guard({ identificationValue, roomId }, work) {
      const [key, owner] = [`lock:${identificationValue}:${roomId ?? 'out'}`, randomUUID()];
      if (!(await redis.set(key, owner, 'PX', 5000, 'NX'))) throw new LostRace();
      return work().finally(() => redis.eval(RELEASE, 1, key, owner));
    },
    async move(sql, scan, student) {
      if (scan.roomId !== undefined) {
        const [[room]] = await sql.execute<(RowDataPacket & { free: number })[]>(
          'SELECT capacity - (SELECT COUNT(*) FROM visits WHERE roomId = ? AND checkedOutAt IS NULL) ' +
            'AS free FROM rooms WHERE id = ?',
          [scan.roomId, scan.roomId],
        );
        if (!room || room.free <= 0) return undefined;
      }
      return writeVisits(sql, scan, student);
    },
  };
}
