import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { complaint, Platform } from '@catraca/platform';
import { Injectable } from '@nestjs/common';

const CIPHER = 'aes-256-gcm';
const FORMAT = 'v1';

export class UnreadableSecret extends Error {
  override readonly name = 'UnreadableSecret';
  override readonly message = complaint(
    'secrets_unreadable',
    'The secrets were stored under another CATRACA_SECRET. Set them again.',
  );
}

/** Encrypts values at rest. Each is tied to the id of its row, so it opens in no other. */
@Injectable()
export class Vault {
  private readonly key: Buffer;
  private readonly digestKey: Buffer;

  constructor(platform: Platform) {
    this.key = platform.deriveKey('secrets');
    this.digestKey = platform.deriveKey('credentials');
  }

  seal(rowId: string, value: unknown): string {
    const iv = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.key, iv).setAAD(Buffer.from(rowId));
    const text = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
    const parts = [iv, text, cipher.getAuthTag()].map((it) => it.toString('base64url'));
    return [FORMAT, ...parts].join('.');
  }

  open<Value>(rowId: string, sealed: string): Value {
    const parts = sealed.split('.').map((part) => Buffer.from(part, 'base64url'));
    const [, iv, text, tag] = parts as [Buffer, Buffer, Buffer, Buffer];
    try {
      const cipher = createDecipheriv(CIPHER, this.key, iv, { authTagLength: 16 });
      cipher.setAAD(Buffer.from(rowId)).setAuthTag(tag);
      return JSON.parse(Buffer.concat([cipher.update(text), cipher.final()]).toString()) as Value;
    } catch {
      throw new UnreadableSecret();
    }
  }

  /** An id for something secret, from which the secret cannot be guessed. */
  digest(...parts: string[]): string {
    const hmac = createHmac('sha256', this.digestKey).update(JSON.stringify(parts));
    return hmac.digest('base64url').slice(0, 27);
  }
}
