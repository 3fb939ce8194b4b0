import { useDocumentVisibility } from '@mantine/hooks';
import { useEffect, useState } from 'react';
import { naturally } from '../ui/search-field.js';
import { followRooms, type LiveRoom } from './follow-rooms.js';

export interface LiveRooms {
  /** By building, then code. Undefined until the first snapshot. */
  rooms?: LiveRoom[];
  /** The figures are the last known. */
  isLost: boolean;
}

export const seatsFree = ({ closed, capacity, occupancy }: LiveRoom): number =>
  closed ? 0 : Math.max(0, capacity - occupancy);

export function stateOf(room: LiveRoom): 'closed' | 'full' | 'nearly-full' | 'open' {
  if (room.closed) return 'closed';
  if (seatsFree(room) === 0) return 'full';
  return room.occupancy >= room.capacity * 0.85 ? 'nearly-full' : 'open';
}

const byPlace = (a: LiveRoom, b: LiveRoom): number =>
  Number(!a.building) - Number(!b.building) ||
  naturally.compare(a.building ?? '', b.building ?? '') ||
  naturally.compare(a.code, b.code);

export function useLiveRooms(): LiveRooms {
  const [live, setLive] = useState<LiveRooms>({ isLost: false });
  // A browser has six connections to a server, which hidden tabs would soon use up.
  const visibility = useDocumentVisibility();
  useEffect(() => {
    if (visibility === 'hidden') return undefined;
    const leaving = new AbortController();
    void followRooms(
      {
        onRooms: (rooms) => setLive({ rooms: rooms.sort(byPlace), isLost: false }),
        onLost: () => setLive(({ rooms }) => ({ rooms, isLost: true })),
      },
      leaving.signal,
    );
    return () => leaving.abort();
  }, [visibility]);
  return live;
}
