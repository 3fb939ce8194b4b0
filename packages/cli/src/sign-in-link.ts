import type { NewSignInLink } from '@catraca/api-client';
import type { Client } from './client.js';

/** The code goes after the `#`, which a browser sends to no server and so to no log. */
export async function signInLink(
  client: Client,
  body: NewSignInLink,
): Promise<{ url: string; expiresAt: string }> {
  const { code, expiresAt } = await client.post('/sign-in-links', { body });
  return { url: `${client.url}/#/sign-in/${code}`, expiresAt };
}
