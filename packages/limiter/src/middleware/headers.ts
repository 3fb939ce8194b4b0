import { serializeList, type Item } from 'structured-headers';
import type { Verdict } from '../inbound/crowd.js';
import type { Quota } from '../inbound/quotas.js';
import { DEFAULT_UNIT } from '../rules/schema.js';

const seconds = (durationMs: number): number => Math.ceil(durationMs / 1000);

function describe({ rule, limit, unit }: Quota): string {
  const amount = unit === DEFAULT_UNIT ? limit : `${limit}-${unit}`;
  if (rule.kind === 'concurrency') return `${amount}-at-once`;
  return `${amount}-per-${rule.kind === 'calendar' ? rule.period : rule.window}`;
}

function item(name: string, parameters: Record<string, string | number | undefined>): Item {
  const given = Object.entries(parameters).filter(
    (entry): entry is [string, string | number] => entry[1] !== undefined,
  );
  return [name, new Map(given)];
}

/**
 * `RateLimit-Policy` and `RateLimit` as the IETF's draft defines them, with an item for each rule,
 * and `Retry-After` for a refusal. No key is shown. `prefix` starts each policy's name.
 */
export function rateLimitHeaders(verdict: Verdict, prefix?: string): Record<string, string> {
  const names: string[] = [];
  const [policies, standings]: [Item[], Item[]] = [[], []];
  for (const quota of verdict.quotas) {
    const { limit, unit, windowMs, remaining, resetMs } = quota;
    const plain = prefix ? `${prefix}-${describe(quota)}` : describe(quota);
    const name = names.includes(plain) ? `${plain}-${names.length + 1}` : plain;
    names.push(name);
    // The draft's windows are whole seconds, and a rounded one would state another rate.
    const w = windowMs % 1000 === 0 ? seconds(windowMs) : undefined;
    policies.push(item(name, { q: limit, qu: unit === DEFAULT_UNIT ? undefined : unit, w }));
    standings.push(item(name, { r: remaining, t: seconds(resetMs) }));
  }

  const headers: Record<string, string> = {};
  if (names.length > 0) {
    headers['RateLimit-Policy'] = serializeList(policies);
    headers.RateLimit = serializeList(standings);
  }
  if (!verdict.granted) headers['Retry-After'] = String(Math.max(1, seconds(verdict.retryAfterMs)));
  return headers;
}
