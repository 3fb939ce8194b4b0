import { useDocumentVisibility } from '@mantine/hooks';
import { useQueries } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { api } from '../api/client.js';
import { naturally } from '../ui/search-field.js';
import { followRooms, type LiveRoom } from './follow-rooms.js';

const SEATS_POLL_MS = 30_000;

export interface LiveRooms {
  /** By building, then code. Undefined until the first snapshot. */
  rooms?: LiveRoom[];
  /** The figures are the last known. */
  isLost: boolean;
}

export const seatsFree = ({ closed, capacity, occupancy }: LiveRoom): number =>
  closed ? 0 : Math.max(0, capacity - occupancy);

export function stateOf(
  room: LiveRoom,
): 'closed' | 'full' | 'reclaimable' | 'nearly-full' | 'open' {
  if (room.closed) return 'closed';
  if (seatsFree(room) === 0) return room.isReclaimable ? 'reclaimable' : 'full';
  return room.occupancy >= room.capacity * 0.85 ? 'nearly-full' : 'open';
}

const byPlace = (a: LiveRoom, b: LiveRoom): number =>
  Number(!a.building) - Number(!b.building) ||
  naturally.compare(a.building ?? '', b.building ?? '') ||
  naturally.compare(a.code, b.code);

/** The stream counts people who forgot to scan out, so ask whether a full room would give a seat away. */
function useReclaimable(rooms: LiveRoom[] = []): Set<LiveRoom> {
  const full = rooms.filter((room) => stateOf(room) === 'full');
  const answers = useQueries({
    queries: full.map(({ roomId }) => ({
      queryKey: ['seats', roomId],
      queryFn: () => api.get('/rooms/{id}/seats', { path: { id: roomId } }),
      refetchInterval: SEATS_POLL_MS,
      gcTime: 0,
    })),
  });
  return new Set(full.filter((_, index) => answers[index]?.data?.state === 'reclaimable'));
}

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
  const reclaimable = useReclaimable(live.rooms);
  const rooms = live.rooms?.map((it) =>
    reclaimable.has(it) ? { ...it, isReclaimable: true } : it,
  );
  return { ...live, rooms };
}
