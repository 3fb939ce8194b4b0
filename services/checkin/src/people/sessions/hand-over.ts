import { clock, DAY_MS, isFromConsole, SESSION_COOKIE, timeField } from '@catraca/platform';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { IssuedToken } from '../token.schemas.js';

export const signedInSchema = z
  .object({
    token: z.string().optional().describe('The Bearer token. The console gets a cookie instead.'),
    expiresAt: timeField.describe('Until then, POST /sessions/renew puts it off.'),
  })
  .meta({ id: 'SignedIn' });
export type SignedIn = z.infer<typeof signedInSchema>;

/** Gives a session to the console as a cookie, or to a program as a token. Call it after the commit. */
export function handOver(reply: FastifyReply, started: IssuedToken): SignedIn {
  const { token } = started;
  const expiresAt = started.expiresAt ?? started.createdAt;
  if (!isFromConsole(reply.request)) return { token, expiresAt };
  // The cookie outlasts the session, so that the server can say whether it expired or was ended.
  SESSION_COOKIE.set(reply, token, Date.parse(expiresAt) - clock.now() + DAY_MS);
  return { expiresAt };
}
