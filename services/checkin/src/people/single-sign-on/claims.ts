/** What the provider said about a person. */
export type Claims = Record<string, unknown>;

/** Claims about the token rather than the person. */
const PROTOCOL_CLAIMS = new Set(
  'aio at_hash aud auth_time azp c_hash exp iat jti nbf nonce rh s_hash session_state sid typ uti'.split(
    ' ',
  ),
);

/** People can edit these at some provider, and so could pass for somebody else. */
const EDITABLE_CLAIMS =
  /^(\w+_name|name|nickname|preferred_username|profile|picture|website|gender|birthdate|zoneinfo|locale|phone_number|address(\..*)?)$/;

export const isEditable = (claim: string): boolean => EDITABLE_CLAIMS.test(claim);

/** The ID token's claims, and those that only UserInfo has. */
export function aboutThePerson(signed: Claims, more: Claims): Claims {
  const claims = { ...more, ...signed };
  // One's word that an address is verified must not vouch for the other's address.
  const voucher = 'email_verified' in signed ? signed : more;
  if ((voucher.email ?? claims.email) !== claims.email) delete claims.email_verified;
  return Object.fromEntries(Object.entries(claims).filter(([name]) => !PROTOCOL_CLAIMS.has(name)));
}

function memberOf(parent: unknown, name: string): unknown {
  const isOwn = typeof parent === 'object' && parent !== null && Object.hasOwn(parent, name);
  return isOwn ? (parent as Claims)[name] : undefined;
}

/** `claim` may be a path, such as `realm_access.roles`. An email counts only if it was verified. */
export function valuesOf(claims: Claims, claim: string): string[] {
  if (claim === 'email' && claims.email_verified !== true) return [];
  const found = memberOf(claims, claim) ?? claim.split('.').reduce<unknown>(memberOf, claims);
  return [found]
    .flat()
    .filter((value) => ['string', 'number', 'boolean'].includes(typeof value))
    .map((value) => String(value).trim().normalize())
    .filter(Boolean);
}

/** Entra ID leaves out the groups of someone who is in over 200, and says so in one of two ways. */
export function isWithheld(claims: Claims, claim: string): boolean {
  if (Object.hasOwn(claims, claim)) return false;
  const isElsewhere = memberOf(claims._claim_names, claim) !== undefined;
  return isElsewhere || (claim === 'groups' && Boolean(claims.hasgroups));
}

/** The first of these claims that is text, made fit for one line. It is for show, and proves nothing. */
export function firstText(claims: Claims, names: string[]): string | undefined {
  return names
    .map((name) => claims[name])
    .filter((value) => typeof value === 'string')
    .map((text) =>
      text
        .replace(/\p{Cc}/gu, ' ')
        .trim()
        .slice(0, 200)
        .toWellFormed(),
    )
    .find(Boolean);
}
