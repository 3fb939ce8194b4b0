import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Badge } from '../../campus/students/identify.js';

export interface DoorCode {
  roomId: string;
  expiresAt: number;
}

const SIGNATURE_BYTES = 16;

/**
 * Signs and reads the texts in QR codes. A JWT would make a code three times as dense. Case is
 * ignored, because a scanner that acts as a keyboard is affected by Caps Lock.
 */
export class QrCodes {
  constructor(
    private readonly key: Buffer,
    private readonly rotationMs: number,
  ) {}

  badgeText({ studentId, serial }: Badge): string {
    return this.sign(['badge', studentId, serial]);
  }

  readBadge(text: string): Badge | undefined {
    const [studentId, serial] = this.verify('badge', text);
    return studentId && serial ? { studentId, serial } : undefined;
  }

  /** It stays valid for one more period after the display replaces it, in case either is slow. */
  doorCode(roomId: string, now: number): { text: string; refreshAt: number; expiresAt: number } {
    const refreshAt = now - (now % this.rotationMs) + this.rotationMs;
    const expiresAt = refreshAt + this.rotationMs;
    return { text: this.sign(['door', roomId, String(expiresAt)]), refreshAt, expiresAt };
  }

  readDoorCode(text: string): DoorCode | undefined {
    const [roomId, expiresAt] = this.verify('door', text);
    return roomId ? { roomId, expiresAt: Number(expiresAt) } : undefined;
  }

  private sign(parts: string[]): string {
    const text = parts.join('.');
    const signature = createHmac('sha256', this.key).update(text).digest();
    return `${text}.${signature.toString('hex', 0, SIGNATURE_BYTES)}`;
  }

  private verify(kind: string, scanned: string): string[] {
    const text = scanned.trim().toLowerCase();
    const fields = text.split('.').slice(1, 3);
    const given = Buffer.from(text);
    const expected = Buffer.from(this.sign([kind, ...fields]));
    return given.length === expected.length && timingSafeEqual(given, expected) ? fields : [];
  }
}
