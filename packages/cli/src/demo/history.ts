import { randomUUID } from 'node:crypto';
import { chunks, DAY_MS } from '@catraca/platform';
import type { Client } from '../client.js';
import type { Campus } from './campus.js';
import { scansOn } from './timetable.js';

const DAYS = 30;
const SCANS_PER_UPLOAD = 200;

/** Sends the past as kiosks that were offline would, and returns the number of visits. */
export async function uploadHistory(
  client: Client,
  campus: Campus,
  stopping: AbortSignal,
): Promise<number> {
  const now = Date.now();
  const today = Math.floor(now / DAY_MS);
  const visits = new Set<string>();
  // Oldest first, because an upload derives its students' later visits again.
  for (let day = today - DAYS; day <= today + 1; day += 1) {
    for (const some of chunks(scansOn(day, campus, now), SCANS_PER_UPLOAD)) {
      stopping.throwIfAborted();
      const scans = some.map(({ direction, at, roomId, matricula }) => ({
        idempotencyKey: randomUUID(),
        direction,
        scannedAt: new Date(at).toISOString(),
        roomId,
        identificationMethod: 'MATRICULA',
        identificationValue: matricula,
      }));
      const { results } = await client.json<{ results: { checkInId?: string | null }[] }>(
        'POST',
        '/checkin/offline',
        { scans },
      );
      for (const { checkInId } of results) if (checkInId) visits.add(checkInId);
    }
  }
  return visits.size;
}
