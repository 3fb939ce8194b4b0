import { isEqual } from 'es-toolkit';
import type { Meeting, Place } from './meeting.entity.js';

const MOST_EARLIER_PLACES = 5;

export const placeOf = ({ startsAt, endsAt, roomIds }: Place): Place => ({
  startsAt,
  endsAt,
  roomIds,
});

export const sortedRooms = (roomIds: string[]): string[] => [...new Set(roomIds)].sort();

export const isSamePlace = (a: Place, b: Place): boolean =>
  a.startsAt === b.startsAt && a.endsAt === b.endsAt && isEqual(a.roomIds, b.roomIds);

export const overlap = (a: Omit<Place, 'roomIds'>, b: Omit<Place, 'roomIds'>): boolean =>
  a.startsAt < b.endsAt && b.startsAt < a.endsAt;

/** Where a meeting would be if nothing were closed. */
export function intendedPlace({ listed, decision }: Pick<Meeting, 'listed' | 'decision'>): Place {
  return { ...placeOf(listed), ...decision?.times, roomIds: decision?.roomIds ?? listed.roomIds };
}

/** The `earlierPlaces` of a meeting that had begun, and is now to be at `next`. */
export function placesLeft(meeting: Meeting, next: Place): Place[] | null {
  const places = [...(meeting.earlierPlaces ?? []), placeOf(meeting)];
  const others = places.filter((it) => !isSamePlace(it, next)).slice(-MOST_EARLIER_PLACES);
  return others.length > 0 ? others : null;
}
