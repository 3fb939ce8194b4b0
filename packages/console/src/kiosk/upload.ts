import type { UploadReply } from '@catraca/api-client';
import { api } from '../api/client.js';
import { settle, waitingScans } from './scan-store.js';
import type { ServerClock } from './server-clock.js';

const SCANS_PER_UPLOAD = 100;
const UPLOAD_TIMEOUT_MS = 60_000;

/** A scan leaves the store only once it has been answered, and its key makes a repeat harmless. */
export async function uploadWaiting(roomId: string, clock: ServerClock): Promise<void> {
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
