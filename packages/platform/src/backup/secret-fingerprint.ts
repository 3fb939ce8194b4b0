import { createHmac } from 'node:crypto';

/** Tells whether two processes have the same `CATRACA_SECRET`, and nothing more about it. */
export function secretFingerprint(secret: string): string {
  return createHmac('sha256', secret).update('fingerprint').digest('hex').slice(0, 16);
}
