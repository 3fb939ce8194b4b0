import { randomUUID } from 'node:crypto';
import type { UploadReply } from '@catraca/api-client';
import { chunks, DAY_MS, HOUR_MS } from '@catraca/platform/basics';
import type { Client } from '../client.js';
import type { Campus } from './campus.js';
import { scansOn, type PastScan } from './timetable.js';

const DAYS = 30;
const SCANS_PER_UPLOAD = 200;
const MAY_BE_INSIDE = 5;

function upload(client: Client, past: PastScan[]): Promise<UploadReply> {
  const scans = past.map(({ direction, at, roomId, method, value }) => ({
    idempotencyKey: randomUUID(),
    direction,
    scannedAt: new Date(at).toISOString(),
    roomId,
    identificationMethod: method ?? ('MATRICULA' as const),
    identificationValue: value,
  }));
  return client.post('/checkin/offline', { body: { scans } });
}

/** Sends the past as kiosks that were offline would, and returns the number of visits. */
export async function uploadHistory(
  client: Client,
  campus: Campus,
  stopping: AbortSignal,
): Promise<number> {
  const now = Date.now();
  const today = Math.floor(now / DAY_MS);
  const visits = new Set<string>();
  // Oldest first, because the server works out a student's later visits again after each upload.
  for (let day = today - DAYS; day <= today + 1; day += 1) {
    for (const some of chunks(scansOn(day, campus, now), SCANS_PER_UPLOAD)) {
      stopping.throwIfAborted();
      const { results } = await upload(client, some);
      for (const it of results) if ('checkInId' in it && it.checkInId) visits.add(it.checkInId);
    }
  }
  return visits.size;
}

/**
 * Gives staff something to find: people who may still be inside a room that was emptied, and
 * offline scans that were rejected. Returns the students who are free to come and go.
 */
export async function addIncidents(
  client: Client,
  { rooms, matriculas }: Campus,
): Promise<string[]> {
  const roomId = rooms.find(({ openingHours }) => !openingHours)?.id ?? '';
  for (const identificationValue of matriculas.slice(-MAY_BE_INSIDE)) {
    const body = { roomId, identificationMethod: 'MATRICULA', identificationValue } as const;
    await client.post('/checkin', { body });
  }
  await client.post('/rooms/{id}/empty', { path: { id: roomId } });
  await upload(client, [
    { direction: 'in', roomId, at: Date.now() - HOUR_MS, method: 'CARD', value: 'DEADBEEF' },
    { direction: 'in', roomId, at: Date.now() + DAY_MS, value: matriculas[1] ?? '' },
  ]);
  return matriculas.slice(0, -MAY_BE_INSIDE);
}
