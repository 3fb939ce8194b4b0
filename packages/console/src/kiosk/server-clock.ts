import type { Scan } from './scan.js';

const STORAGE_KEY = 'catraca.kiosk.clock';

interface Reading {
  /** What to add to the device's time. */
  offsetMs: number;
  latest: number;
}

/** The server's time, on a device whose own clock may be wrong, or reset while it is offline. */
export class ServerClock {
  private reading: Reading;

  constructor(private readonly storage: Pick<Storage, 'getItem' | 'setItem'>) {
    const kept = storage.getItem(STORAGE_KEY);
    this.reading = kept ? (JSON.parse(kept) as Reading) : { offsetMs: 0, latest: 0 };
  }

  set(serverTime: number): void {
    this.reading = { offsetMs: serverTime - Date.now(), latest: serverTime };
    try {
      this.storage.setItem(STORAGE_KEY, JSON.stringify(this.reading));
    } catch {
      // With the storage full, the reading still holds until a reload.
    }
  }

  /** Never goes back: after a reset of the device's clock it goes on from the last time it gave. */
  now(): number {
    this.set(Math.max(Date.now() + this.reading.offsetMs, this.reading.latest));
    return this.reading.latest;
  }

  /** A scan's time, for its upload. One dated in the future means that the device's clock jumped. */
  timeOf({ scannedAt, deviceTime }: Scan): number {
    const now = this.now();
    return scannedAt <= now ? scannedAt : Math.min(deviceTime + this.reading.offsetMs, now);
  }
}
