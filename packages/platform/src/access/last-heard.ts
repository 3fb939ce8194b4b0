import { clock } from '../clock.js';
import type { Credential } from './credential.js';

/** When this process last heard each kiosk and sign. It is only memory, so a scan waits for no write. */
export class LastHeard {
  private readonly times = new Map<string, number>();

  note({ id, role, expiresAt }: Credential): void {
    const mayBeDevice = role === 'kiosk' || (role === 'viewer' && expiresAt === undefined);
    if (mayBeDevice) this.times.set(id, clock.now());
  }

  /** Returns what was noted since the last call. */
  take(): Map<string, number> {
    const taken = new Map(this.times);
    this.times.clear();
    return taken;
  }
}
