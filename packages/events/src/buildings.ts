import { groupBy } from '@catraca/platform';

/** The same for names that differ only in case, accents or spacing, which are one building. */
export function buildingKey(name: string | null): string | null {
  if (name === null) return null;
  const unaccented = name.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
  return unaccented.toLowerCase().replace(/\s+/g, ' ');
}

/** Whether a caller works in a building. Whoever is limited to some has no room that is in none. */
export function worksIn({ buildings }: { buildings?: string[] }, building: string | null): boolean {
  if (!buildings) return true;
  const key = buildingKey(building);
  return buildings.some((own) => buildingKey(own) === key);
}

interface RoomInBuilding {
  id: string;
  building: string | null;
  deleted?: boolean;
}

/** Gives each room the spelling that most of its building's rooms use, or else its oldest room's. */
export function withOneSpelling<Room extends RoomInBuilding>(rooms: Room[]): Room[] {
  const votes = (alike: Room[]): number => alike.filter(({ deleted }) => !deleted).length;
  const oldestFirst = rooms.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const spellings = [...groupBy(oldestFirst, (room) => room.building)]
    .sort(([, a], [, b]) => votes(b) - votes(a))
    .map(([spelling]) => spelling);
  const byKey = groupBy(spellings, buildingKey);
  return rooms.map((it) => ({ ...it, building: byKey.get(buildingKey(it.building))?.[0] ?? null }));
}
