import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { SiscomexOptions } from './options.js';

export const ACCESS_KEY = { clientId: 'dummy-portal-client', clientSecret: 'dummy-portal-secret' };

/** The portal's logins and tokens, for its one user. */
export class Sessions {
  /** When each login was tried, whatever came of it. */
  readonly attempts: number[] = [];
  lastLoginAt = -Infinity;
  private readonly jwts = new Map<string, number>();
  private readonly csrfTokens = new Map<string, { jwt: string; expiresAt: number }>();

  constructor(private readonly options: SiscomexOptions) {}

  /** Returns the reply's headers, or the code of the refusal. `refusal` is that of the credential. */
  logIn(role: unknown, refusal: string | undefined): Record<string, string> | string {
    const now = Date.now();
    this.attempts.push(now);
    if (role !== 'IMPEXP') return role ? 'PUCX-ER0102' : 'PUCX-ER0101';
    if (refusal) return refusal;
    if (now - this.lastLoginAt < this.options.loginIntervalSeconds * 1000) return 'PLAT-ER2033';

    this.lastLoginAt = now;
    if (this.options.loginDisplaces) this.revokeAll();
    const jwt = `dummy.jwt.${randomUUID()}`;
    this.jwts.set(jwt, now + this.options.jwtSeconds * 1000);
    return { 'set-token': jwt, ...this.issueCsrf(jwt) };
  }

  /** Returns the reply's headers, or undefined if the tokens are not good. */
  check(headers: IncomingHttpHeaders): Record<string, string> | undefined {
    const csrf = this.csrfTokens.get(String(headers['x-csrf-token']));
    if (!csrf || csrf.jwt !== headers.authorization) return undefined;
    if (Math.min(csrf.expiresAt, this.jwts.get(csrf.jwt) ?? 0) <= Date.now()) return undefined;
    return this.options.rotatesTokens ? this.issueCsrf(csrf.jwt) : {};
  }

  revokeAll(): void {
    this.jwts.clear();
    this.csrfTokens.clear();
  }

  private issueCsrf(jwt: string): Record<string, string> {
    const lifeMs = Math.ceil(this.options.tokenSeconds * 1000);
    const [token, expiresAt] = [`dummy-csrf-${randomUUID()}`, Date.now() + lifeMs];
    this.csrfTokens.set(token, { jwt, expiresAt });
    const expiry = this.options.expiryIsEpoch ? expiresAt : lifeMs;
    return { 'x-csrf-token': token, 'x-csrf-expiration': String(expiry) };
  }
}

export function keyRefusal(headers: IncomingHttpHeaders): string | undefined {
  if (headers['client-id'] !== ACCESS_KEY.clientId) return 'PLAT-ER8007';
  return headers['client-secret'] === ACCESS_KEY.clientSecret ? undefined : 'PLAT-ER8008';
}
