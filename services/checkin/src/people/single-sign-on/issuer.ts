import { message, type Message, type SingleSignOnSettings } from '@catraca/platform';
import type { Claims } from './claims.js';

export const GOOGLE = 'https://accounts.google.com';

const GUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/;
const ENTRA_TENANT = new RegExp(
  `^https?://(?:sts\\.windows\\.net/|[^/]+/(?=.*/v2\\.0$))(${GUID.source})`,
  'i',
);

/** Entra ID's addresses for every tenant at once, and the tenant of all personal accounts. */
const ANY_TENANT =
  /\/(common|organizations|consumers|\{tenantid\})\/v2\.0$|\/9188040d-6c67-4c5b-b112-36a304b66dad\b/i;

const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];

/** One spelling of an issuer, however it was copied. Google also goes by its bare host name. */
export function plainIssuer(typed: string): string {
  const issuer = typed.trim().replace(/(\/\.well-known\/openid-configuration)?\/?$/, '');
  return issuer === 'accounts.google.com' ? GOOGLE : issuer;
}

/** The Entra ID tenant that an issuer stands for. Other providers have none. */
export const tenantOf = (issuer: string): string | undefined =>
  ENTRA_TENANT.exec(issuer)?.[1]?.toLowerCase();

/** Why nobody may sign in with these settings, as far as that shows without asking the provider. */
export function issuerFault({ issuer, googleDomains }: SingleSignOnSettings): Message | undefined {
  const url = URL.parse(issuer);
  if (
    url?.protocol !== 'https:' &&
    !(url?.protocol === 'http:' && LOOPBACK.includes(url.hostname))
  ) {
    return message('issuer_not_https', 'CATRACA_OIDC_ISSUER must be an https:// address.');
  }
  if (ANY_TENANT.test(issuer)) {
    return message(
      'issuer_any_tenant',
      "CATRACA_OIDC_ISSUER would let in Microsoft accounts from outside the institution. Put your tenant's id in it.",
    );
  }
  if (url.origin === GOOGLE && googleDomains.length === 0) {
    return message(
      'issuer_any_google_account',
      "Any Google account could sign in. Put the institution's domains in CATRACA_OIDC_GOOGLE_DOMAINS.",
    );
  }
  return undefined;
}

/**
 * Whether the account is the institution's own. An address proves nothing, since a personal Google
 * account can carry any. Entra ID gives its guests the host's `tid`, and names their home in `idp`.
 */
export function isMember(claims: Claims, { issuer, googleDomains }: SingleSignOnSettings): boolean {
  const { hd, tid, idp = issuer } = claims;
  const tenant = tenantOf(issuer);
  if (tenant && !(tid === tenant && String(idp).toLowerCase().includes(tenant))) return false;
  return googleDomains.length === 0 || googleDomains.includes(String(hd).toLowerCase());
}

/** What never changes about an account. Entra ID's `sub` does, when the application is registered anew. */
export function subjectOf(claims: Claims, issuer: string): string {
  return String((tenantOf(issuer) && claims.oid) ?? claims.sub);
}
