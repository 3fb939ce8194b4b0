import { randomBytes } from 'node:crypto';
import { v7 } from 'uuid';
import { clock } from './clock.js';

const BYTES_PER_ID = 16;
const IDS_PER_POOL = 256;

let pool = Buffer.alloc(0);
let msecs = 0;
let seq = 0;

/** A UUIDv7 that sorts after this process's last. Randomness is pooled: drawing it is most of the cost. */
export function newId(): string {
  if (pool.length === 0) pool = randomBytes(BYTES_PER_ID * IDS_PER_POOL);
  const random = pool.subarray(0, BYTES_PER_ID);
  pool = pool.subarray(BYTES_PER_ID);
  const now = clock.now();
  [msecs, seq] = now > msecs ? [now, random.readUInt32BE(6) >>> 1] : [msecs, seq + 1];
  return v7({ random, msecs, seq });
}
