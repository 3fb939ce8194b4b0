import { useWindowEvent } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { api } from '../api/client.js';
import { backlogOf, type Backlog } from './scan-store.js';
import type { ServerClock } from './server-clock.js';
import { uploadWaiting } from './upload.js';

const TIMEOUT_MS = 8000;
const OFFLINE_POLL_MS = 3000;
const LONGEST_POLL_MS = 10_000;

export interface Network {
  isOffline: boolean;
  doorCode: string | undefined;
  backlog: Backlog | undefined;
  uploadError: Error | null;
  /** After a scan was kept: counts again, and tries the server. */
  refresh: () => void;
}

const always = { retry: false, refetchIntervalInBackground: true, gcTime: 0 };

/** Polls the door code. Each reply also shows that the server is there, sets the clock and allows uploads. */
export function useNetwork(roomId: string, clock: ServerClock): Network {
  const door = useQuery({
    ...always,
    queryKey: ['kiosk', 'door-code'],
    queryFn: async () => {
      // Stores the time even while offline, so that it does not go back after a restart.
      clock.now();
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const reply = await api.get('/rooms/{id}/door-code', { path: { id: roomId }, signal });
      clock.set(Date.parse(reply.refreshAt) - reply.refreshInMs);
      return reply;
    },
    refetchInterval: ({ state: { data, error } }) =>
      data && !error ? Math.min(data.refreshInMs + 100, LONGEST_POLL_MS) : OFFLINE_POLL_MS,
  });
  const backlog = useQuery({
    ...always,
    queryKey: ['kiosk', 'backlog'],
    queryFn: () => backlogOf(roomId),
    refetchInterval: LONGEST_POLL_MS,
  });
  const upload = useQuery({
    ...always,
    queryKey: ['kiosk', 'upload'],
    queryFn: () =>
      uploadWaiting(roomId, clock)
        .finally(() => backlog.refetch())
        .then(() => null),
    enabled: door.isSuccess && Boolean(backlog.data?.waiting),
    refetchInterval: OFFLINE_POLL_MS,
  });

  const refresh = (): void => {
    void backlog.refetch();
    void door.refetch({ cancelRefetch: false });
  };
  useWindowEvent('offline', refresh);

  return {
    // A query with no data yet forgets its error while it tries again.
    isOffline: door.errorUpdatedAt > 0 && !door.isSuccess,
    doorCode: door.isSuccess ? door.data.code : undefined,
    backlog: backlog.data,
    uploadError: backlog.data?.waiting ? upload.error : null,
    refresh,
  };
}
