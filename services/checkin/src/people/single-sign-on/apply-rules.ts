import { isWithheld, valuesOf, type Claims } from './claims.js';
import type { RoleGrant, RoleRule, Rules, StudentRule } from './rules.schemas.js';

export type Verdict =
  | { kind: 'granted'; grant: RoleGrant }
  /** The provider withheld a claim that could change the answer. */
  | { kind: 'unknown'; claim: string }
  | { kind: 'none' };

/** Case counts in a group's name, but not in an address or in Entra ID's object ids. */
const comparable = (value: string): string =>
  /@|^[\da-f-]{36}$/i.test(value) ? value.toLowerCase() : value;

function isMatch(claims: Claims, { claim, values }: RoleRule): boolean {
  const held = new Set(valuesOf(claims, claim).map(comparable));
  return values.some((value) => held.has(comparable(value)));
}

/** No list means no limit. */
function widest(lists: (string[] | undefined)[]): string[] | undefined {
  return lists.every((list) => list !== undefined) ? [...new Set(lists.flat())].sort() : undefined;
}

/** The first rule that matches gives the role. Every matching rule of that role adds to its reach. */
export function roleOf(claims: Claims, rules: RoleRule[]): Verdict {
  const first = rules.find((rule) => isMatch(claims, rule) || isWithheld(claims, rule.claim));
  if (!first) return { kind: 'none' };
  if (!isMatch(claims, first)) return { kind: 'unknown', claim: first.claim };
  const alike = rules.filter((rule) => rule.role === first.role && isMatch(claims, rule));
  const buildings = widest(alike.map((rule) => rule.buildings));
  const connections = widest(alike.map((rule) => rule.connections));
  return { kind: 'granted', grant: { role: first.role, buildings, connections } };
}

/** What to look for in the students' `field`. A person may have had several matrículas. */
export function studentKeysOf(claims: Claims, { claim, field, domain }: StudentRule): string[] {
  const ending = domain ? `@${domain.replace(/^@/, '').toLowerCase()}` : '';
  return valuesOf(claims, claim)
    .filter((value) => value.toLowerCase().endsWith(ending))
    .flatMap((value) => {
      if (field === 'email') return value.toLowerCase();
      const key = value.slice(0, value.length - ending.length);
      if (field === 'cpf')
        return /^[\d.-]+$/.test(key) ? key.replace(/\D/g, '').padStart(11, '0') : [];
      // Providers lower the case of addresses and usernames.
      return [...new Set([key, key.toUpperCase()])];
    })
    .slice(0, 20);
}

/** It only names a new user. Nobody is ever found by it. */
export function usernameOf(claims: Claims, { usernameClaim }: Rules): string | undefined {
  const names = usernameClaim ? [usernameClaim] : ['preferred_username', 'email'];
  return names.flatMap((name) => valuesOf(claims, name))[0];
}
