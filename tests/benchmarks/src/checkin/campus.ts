import type { Catraca } from '@catraca/local-servers';
import { CAPACITIES, matriculaOf, STUDENTS, type Door, type Site, type Totals } from './site.js';

/** A running Catraca, with a kiosk at each room's door. */
export interface Campus extends Site {
  /** One of the replicas. */
  checkin: Catraca;
  analytics: Catraca;
  env: Record<string, string>;
}

/** Adds the students and the rooms, and returns the doors. `fields` go on every room. */
export async function populate(checkin: Catraca, fields: object): Promise<Door[]> {
  const rows = Array.from({ length: STUDENTS }, (_, it) => `${matriculaOf(it)},Student ${it}`);
  await checkin.call('POST', '/students/import', ['matricula,name', ...rows].join('\n'));
  const doors = [];
  for (const [index, capacity] of CAPACITIES.entries()) {
    const code = `Room ${index}`;
    const room = { code, capacity, ...fields };
    const { id: roomId } = await checkin.call<{ id: string }>('POST', '/rooms', room);
    const kiosk = { role: 'kiosk', name: code, roomId };
    const { token } = await checkin.call<{ token: string }>('POST', '/tokens', kiosk);
    doors.push({ roomId, token });
  }
  return doors;
}

export async function totalsOf(analytics: Catraca): Promise<Totals> {
  const { items } = await analytics.call<{ items: { occupancy: number; visits: number }[] }>(
    'GET',
    `/analytics/rooms?limit=${CAPACITIES.length}`,
  );
  return {
    inside: items.reduce((sum, room) => sum + room.occupancy, 0),
    visits: items.reduce((sum, room) => sum + room.visits, 0),
  };
}
