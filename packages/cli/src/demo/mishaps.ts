import { randomUUID } from 'node:crypto';
import { HOUR_MS } from '@catraca/platform/basics';
import type { Client } from '../client.js';
import type { Campus } from './campus.js';

const UNSEEN = 5;

/**
 * Gives the desk something to find: people who may still be inside a room that staff emptied, and
 * offline scans that were rejected. Returns the students who are free to come and go.
 */
export async function stageMishaps(client: Client, campus: Campus): Promise<string[]> {
  const roomId = campus.rooms.find(({ openingHours }) => !openingHours)?.id;
  for (const identificationValue of campus.matriculas.slice(-UNSEEN)) {
    const scan = { roomId, identificationMethod: 'MATRICULA', identificationValue };
    await client.json('POST', '/checkin', scan);
  }
  await client.json('POST', `/rooms/${roomId}/empty`);

  const scans = [
    { method: 'CARD', value: 'DEADBEEF', at: Date.now() - HOUR_MS },
    { method: 'MATRICULA', value: campus.matriculas[1], at: Date.now() + 24 * HOUR_MS },
  ].map(({ method, value, at }) => ({
    idempotencyKey: randomUUID(),
    direction: 'in',
    scannedAt: new Date(at).toISOString(),
    roomId,
    identificationMethod: method,
    identificationValue: value,
  }));
  await client.json('POST', '/checkin/offline', { scans });
  return campus.matriculas.slice(0, -UNSEEN);
}
