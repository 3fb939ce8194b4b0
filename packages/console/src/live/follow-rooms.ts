import { delay } from 'es-toolkit';
import type { LiveRoom as StreamedRoom, LiveUpdate } from '@catraca/api-client';
import { createParser } from 'eventsource-parser';
import { api } from '../api/client.js';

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
export async function followRooms(listener: Listener, leaving: AbortSignal): Promise<void> {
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
