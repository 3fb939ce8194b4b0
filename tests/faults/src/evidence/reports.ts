import { sum } from '../checks/tools.js';
import type { Reports } from '../history.js';
import type { Client } from '../load/client.js';

const DAY_MS = 86_400_000;
const dateIn = (days: number): string =>
  new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);

/** Asks analytics, as a dashboard would. */
export async function readReports(client: Client): Promise<Reports> {
  const list = async <Item>(path: string): Promise<Item[]> =>
    (await client.call<{ items: Item[] }>('analytics', `/analytics${path}`))?.items ?? [];

  const rooms: Reports['rooms'] = [];
  for (const { roomId, occupancy, visits } of await list<Reports['rooms'][number]>(
    '/rooms?limit=1000',
  )) {
    const days = await list<{ visits: number; peak: number }>(
      `/rooms/${roomId}/days?from=${dateIn(-2)}&to=${dateIn(1)}`,
    );
    const dailyVisits = sum(days.map((day) => day.visits));
    const peak = Math.max(0, ...days.map((day) => day.peak));
    rooms.push({ roomId, occupancy, visits, dailyVisits, peak });
  }
  const hours = await list<{ records: number }>('/sync?limit=1000');
  return { rooms, records: sum(hours.map((hour) => hour.records)) };
}
