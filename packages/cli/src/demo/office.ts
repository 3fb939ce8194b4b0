import { HOUR_MS } from '@catraca/platform/basics';
import type { Client } from '../client.js';
import type { Campus } from './campus.js';

const hoursAgo = (hours: number): string => new Date(Date.now() - hours * HOUR_MS).toISOString();

/** Gives the audit trail a day at the office: an edit, a correction, a look and an erasure. */
export async function workAtTheOffice(
  client: Client,
  { rooms, matriculas }: Campus,
): Promise<void> {
  const tokenOf = async (role: 'admin' | 'staff', name: string): Promise<string> =>
    (await client.post('/tokens', { body: { role, name } })).token;
  const office = { token: await tokenOf('admin', 'Secretaria') };
  const desk = { token: await tokenOf('staff', 'Portaria') };

  const { items } = await client.get('/students', { query: { matricula: matriculas[0] } });
  await client.get('/checkin/history/{studentId}', {
    ...desk,
    path: { studentId: items[0]?.id ?? '' },
  });

  const guest = { matricula: 'I-001', name: 'Aluna de Intercâmbio', card: '5E:21:0C:9A' };
  const { id: guestId, version } = await client.post('/students', { ...office, body: guest });
  const newCard = { card: '7B:40:D3:16' };
  await client.patch('/students/{id}', {
    ...office,
    path: { id: guestId },
    version,
    body: newCard,
  });

  const body = { matricula: 'E-001', name: 'Aluno Egresso' };
  const { id } = await client.post('/students', { ...office, body });
  const visit = {
    roomId: rooms[0]?.id ?? '',
    checkedInAt: hoursAgo(27),
    checkedOutAt: hoursAgo(26),
  };
  await client.post('/visits', {
    ...desk,
    body: { ...visit, studentId: id, reason: 'Totem sem energia' },
  });
  await client.post('/students/{id}/erase', { ...office, path: { id } });
}
