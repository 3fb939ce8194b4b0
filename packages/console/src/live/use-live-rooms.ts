import type { LiveRoom as StreamedRoom, LiveUpdate } from '@catraca/api-client';
import { useDocumentVisibility } from '@mantine/hooks';
import { useQueries } from '@tanstack/react-query';
import { delay } from 'es-toolkit';
import { createParser } from 'eventsource-parser';
import { useEffect, useState } from 'react';
import { api } from '../api/client.js';
import { naturally } from '../ui/fields.js';

const SEATS_POLL_MS = 30_000;

/** The server sends at least a heartbeat every 10 seconds. */
const LONGEST_SILENCE_MS = 25_000;
const LONGEST_PAUSE_MS = 8000;

export interface LiveRoom extends StreamedRoom {
  /** Every seat is taken, but a newcomer would get that of someone long unseen. */
  isReclaimable?: boolean;
}

interface Listener {
  onRooms: (rooms: LiveRoom[]) => void;
  onLost: () => void;
}

/** EventSource cannot send a header, and would need the token in the URL. */
async function readStream(onRooms: Listener['onRooms'], leaving: AbortSignal): Promise<void> {
  const rooms = new Map<string, LiveRoom>();
  const parser = createParser({
    onEvent({ event, data }) {
      const update = JSON.parse(data) as LiveUpdate;
      if (event === 'snapshot') rooms.clear();
      for (const room of update.rooms) rooms.set(room.roomId, room);
      for (const id of update.removed ?? []) rooms.delete(id);
      onRooms([...rooms.values()]);
    },
  });
  const connection = new AbortController();
  const hangUp = (): void => connection.abort();
  leaving.addEventListener('abort', hangUp, { signal: connection.signal });
  let silence = setTimeout(hangUp, LONGEST_SILENCE_MS);
  try {
    const { body } = await api.send('get', '/analytics/live', { signal: connection.signal });
    const reader = (body as NonNullable<typeof body>)
      .pipeThrough(new TextDecoderStream())
      .getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(silence);
      silence = setTimeout(hangUp, LONGEST_SILENCE_MS);
      parser.feed(part.value);
    }
  } finally {
    clearTimeout(silence);
    hangUp();
  }
}

/** Connects again whenever the stream ends or falls silent. Each connection starts with a snapshot. */
async function followRooms(listener: Listener, leaving: AbortSignal): Promise<void> {
  let pauseMs = 0;
  const onRooms = (rooms: LiveRoom[]): void => {
    pauseMs = 0;
    listener.onRooms(rooms);
  };
  while (!leaving.aborted) {
    // Whatever failed, connect again. A revoked token ends the session, and so this loop.
    await readStream(onRooms, leaving).catch(() => undefined);
    if (leaving.aborted) return;
    listener.onLost();
    pauseMs = Math.min(pauseMs + 1000, LONGEST_PAUSE_MS);
    // At random, so that a campus's screens do not all come back at once.
    await delay(pauseMs * (0.5 + Math.random() / 2));
  }
}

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
