import { DateTime } from 'luxon';
import { parseDictionary, parseList } from 'structured-headers';

/** Fetch's `Headers`, or the plain object of `node:http`, undici and axios. */
export type ReplyHeaders = { get(name: string): unknown } | Readonly<Record<string, unknown>>;

export interface RateLimitHeaders {
  /** How long the provider wants no calls: `Retry-After`, or else the reset of a used-up quota. */
  waitMs?: number;
  limit?: number;
  remaining?: number;
  resetMs?: number;
}

interface Quota {
  limit?: number;
  remaining?: number;
  reset?: number;
}

/** One garbled header should not close a key for years. */
const MAX_WAIT_MS = 86_400_000;

/** A reset or a `Retry-After` this large is a Unix time, in seconds or in milliseconds, and not a delay. */
const EPOCH_SECONDS = 1e9;
const EPOCH_MILLISECONDS = 1e12;

const PREFIXES = ['ratelimit-', 'x-ratelimit-'];
const LIMIT_HEADERS = [
  'retry-after',
  'ratelimit',
  ...PREFIXES.flatMap((prefix) => [`${prefix}limit`, `${prefix}remaining`]),
];

/** Reads `Retry-After`, `RateLimit`, `RateLimit-*` and `X-RateLimit-*`, ignoring malformed values. */
export function readRateLimitHeaders(headers: ReplyHeaders, now = Date.now()): RateLimitHeaders {
  const header = readerOf(headers);
  // Most replies say nothing of limits, and reading their date is not cheap.
  if (LIMIT_HEADERS.every((name) => header(name) === '')) return {};
  // Times are compared with the provider's own clock when it shows it.
  const providerNow = toTime(header('date')) ?? now;

  const quotas = PREFIXES.map<Quota>((prefix) => ({
    limit: toNumber(header(`${prefix}limit`)),
    remaining: toNumber(header(`${prefix}remaining`)),
    reset: toNumber(header(`${prefix}reset`)),
  }));
  const known = [...structuredQuotas(header('ratelimit')), ...quotas]
    .filter(({ limit, remaining }) => limit !== undefined || remaining !== undefined)
    .map(({ reset, ...quota }) => ({ ...quota, resetMs: resetDelay(reset, providerNow) }));
  const [tightest] = known.sort(
    (a, b) =>
      (a.remaining ?? Infinity) - (b.remaining ?? Infinity) || (b.resetMs ?? 0) - (a.resetMs ?? 0),
  );

  const waitMs =
    retryAfterDelay(header('retry-after'), providerNow) ??
    (tightest?.remaining === 0 ? tightest.resetMs : undefined);
  return { ...tightest, waitMs };
}

function readerOf(headers: ReplyHeaders): (name: string) => string {
  const lookup =
    typeof headers.get === 'function'
      ? (headers as Headers)
      : new Map(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
  return (name) => {
    const value = (lookup.get(name) ?? '') as string | string[];
    return (Array.isArray(value) ? value.join(', ') : String(value)).trim();
  };
}

/** The IETF drafts have two forms: `"name";r=0;t=30` and `limit=100, remaining=0, reset=30`. */
function structuredQuotas(text: string): Quota[] {
  try {
    if (!/^[a-z]+=/.test(text)) {
      return parseList(text).map(([, parameters]) => ({
        remaining: toNumber(parameters.get('r')),
        reset: toNumber(parameters.get('t')),
      }));
    }
    const fields = parseDictionary(text);
    const field = (name: string): number | undefined => toNumber(fields.get(name)?.[0]);
    return [{ limit: field('limit'), remaining: field('remaining'), reset: field('reset') }];
  } catch {
    return [];
  }
}

function retryAfterDelay(text: string, now: number): number | undefined {
  const seconds = toNumber(text);
  if (seconds !== undefined) return resetDelay(seconds, now);
  const time = toTime(text);
  return time === undefined ? undefined : bounded(time - now);
}

function resetDelay(reset: number | undefined, now: number): number | undefined {
  if (reset === undefined) return undefined;
  if (reset >= EPOCH_MILLISECONDS) return bounded(reset - now);
  return bounded(reset * 1000 - (reset >= EPOCH_SECONDS ? now : 0));
}

function bounded(delayMs: number): number {
  return Math.min(MAX_WAIT_MS, Math.max(0, Math.ceil(delayMs)));
}

function toNumber(value: unknown): number | undefined {
  if (typeof value === 'number') return value >= 0 ? value : undefined;
  return typeof value === 'string' && /^\d+(\.\d+)?$/.test(value) ? Number(value) : undefined;
}

function toTime(text: string): number | undefined {
  if (text === '') return undefined;
  const time = DateTime.fromHTTP(text);
  return time.isValid ? time.toMillis() : undefined;
}
