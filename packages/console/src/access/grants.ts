import { api, withQuery } from '../api/client.js';
import type { Role } from '../session/session.js';
import { signInLink } from '../session/sign-in.js';

export interface Grant {
  role: Role;
  name?: string;
  roomId?: string;
  studentId?: string;
  methods?: string[];
}

export interface SignInLink {
  url: string;
  expiresAt: string;
}

/** `to` is the page that the link opens, if not the role's first. */
export async function issueLink(body: Grant, to?: string): Promise<SignInLink> {
  const link = await api<{ code: string; expiresAt: string }>('POST', '/sign-in-links', { body });
  return { url: withQuery(signInLink(link.code), { to }), expiresAt: link.expiresAt };
}

export function issueToken(body: Grant): Promise<{ token: string }> {
  return api('POST', '/tokens', { body });
}
