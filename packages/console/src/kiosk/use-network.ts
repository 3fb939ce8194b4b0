import type { UploadReply } from '@catraca/api-client';
import { useWindowEvent } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { api } from '../api/client.js';
import { backlogOf, settle, waitingScans, type Backlog } from './scan-store.js';
import type { ServerClock } from './server-clock.js';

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
  /** Rejects unless every waiting scan has been answered. */
  uploadAll: () => Promise<void>;
}

const SCANS_PER_UPLOAD = 100;
const UPLOAD_TIMEOUT_MS = 60_000;

/** A scan leaves the store only once it has been answered, and its key makes a repeat harmless. */
async function uploadWaiting(roomId: string, clock: ServerClock): Promise<void> {
  for (;;) {
    const batch = await waitingScans(roomId, SCANS_PER_UPLOAD);
    if (batch.length === 0) return;
    const scans = batch.map((scan) => {
      const { deviceTime, ...fields } = scan;
      return { ...fields, scannedAt: new Date(clock.timeOf(scan)).toISOString() };
    });
    const { results } = await api.post('/checkin/offline', {
      body: { scans },
      signal: AbortSignal.timeout(UPLOAD_TIMEOUT_MS),
    });
    const rejected = batch.flatMap((scan, index) => {
      const result = results[index] as UploadReply['results'][number];
      if (result.success) return [];
      // It stays on the device, and anyone at the door can read the list.
      const identificationValue = `…${scan.identificationValue.slice(-3)}`;
      const { reason, message, code, params } = result;
      return { ...scan, identificationValue, reason, message, code, params };
    });
    await settle(batch, rejected);
  }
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
    uploadAll: () => uploadWaiting(roomId, clock),
  };
}
