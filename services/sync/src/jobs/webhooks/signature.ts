import { clock, complaint } from '@catraca/platform';
import { Webhook } from 'standardwebhooks';
import { z } from 'zod';
import type { WebhookCall } from './webhook-call.entity.js';

const PREFIX = 'whsec_';
const NOT_BASE64 = complaint('bad_webhook_secret', `must be base64 after ${PREFIX}`);

const isStandard = (secret: string): boolean =>
  secret.startsWith(PREFIX) && z.base64().min(4).safeParse(secret.slice(PREFIX.length)).success;

export const webhookSecretField = z
  .string()
  .min(16)
  .max(200)
  .refine((it) => isStandard(it) || !it.startsWith(PREFIX), NOT_BASE64);

/** The headers of Standard Webhooks. A `whsec_` secret holds its key in base64; any other is the key. */
export function signedHeaders({ id, body }: WebhookCall, secret: string): Record<string, string> {
  const signer = isStandard(secret)
    ? new Webhook(secret)
    : new Webhook(Buffer.from(secret), { format: 'raw' });
  const now = clock.now();
  return {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now / 1000)),
    'webhook-signature': signer.sign(id, new Date(now), body),
  };
}
