import type { Client } from './client.js';

export interface LinkRequest {
  role: string;
  name?: string;
  roomId?: string;
  studentId?: string;
  methods?: string[];
  validForSeconds?: number;
}

/** The code goes after the `#`, which a browser sends to no server and so to no log. */
export async function signInLink(
  client: Client,
  request: LinkRequest,
): Promise<{ url: string; expiresAt: string }> {
  const { code, expiresAt } = await client.json<Record<'code' | 'expiresAt', string>>(
    'POST',
    '/sign-in-links',
    request,
  );
  return { url: `${client.url}/#/sign-in/${code}`, expiresAt };
}
