import { createHmac, randomUUID } from 'node:crypto';
import type { Fields } from '../simulator.js';

export const CLIENT = { clientId: 'dummy-client', clientSecret: 'dummy-client-secret' };
export const STATIC_TOKEN = 'dummy-roster-token';

/** RFC 5849, section 3.6. */
const escape = (text: string): string =>
  encodeURIComponent(text).replace(
    /[!'()*]/g,
    (it) => `%${it.charCodeAt(0).toString(16).toUpperCase()}`,
  );

export function hasOAuth1Signature(url: URL, authorization: string): boolean {
  const fields = [...authorization.matchAll(/(oauth_\w+)="([^"]*)"/g)].map(
    ([, name = '', value = '']) => [name, decodeURIComponent(value)] as const,
  );
  const signed = [...url.searchParams, ...fields.filter(([name]) => name !== 'oauth_signature')]
    .map(([name, value]) => `${escape(name)}=${escape(value)}`)
    .sort();
  const base = ['GET', url.origin + url.pathname, signed.join('&')].map(escape).join('&');
  const signature = createHmac('sha1', `${escape(CLIENT.clientSecret)}&`)
    .update(base)
    .digest('base64');
  return new Map(fields).get('oauth_signature') === signature;
}

/** OAuth 2's client credentials grant. */
export class Tokens {
  issued = 0;
  private readonly expiries = new Map<string, number>();

  constructor(private readonly lifeSeconds: number) {}

  issue(authorization: string, { scope, grant_type }: Fields): object | undefined {
    const basic = Buffer.from(`${CLIENT.clientId}:${CLIENT.clientSecret}`).toString('base64');
    const isWellFormed = grant_type === 'client_credentials' && scope;
    if (authorization !== `Basic ${basic}` || !isWellFormed) return undefined;
    const token = randomUUID();
    this.issued += 1;
    this.expiries.set(`Bearer ${token}`, Date.now() + this.lifeSeconds * 1000);
    return { access_token: token, token_type: 'bearer', expires_in: this.lifeSeconds, scope };
  }

  accepts(authorization: string): boolean {
    return (this.expiries.get(authorization) ?? 0) > Date.now();
  }

  revokeAll(): void {
    this.expiries.clear();
  }
}
