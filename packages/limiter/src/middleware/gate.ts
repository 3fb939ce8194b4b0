import { createHash } from 'node:crypto';
import { invalidOption } from '../errors.js';
import { InboundLimiter } from '../inbound/inbound-limiter.js';
import { MemoryStore } from '../stores/memory-store.js';
import { clientAddress, type HttpRequest } from './client-address.js';
import { rateLimitHeaders } from './headers.js';
import { checkOptions, type RateLimitOptions } from './options.js';

/** What the replies of Express and Fastify have in common. */
export interface HttpReply {
  getHeader(name: string): unknown;
  header(name: string, value: string): unknown;
}

export interface RefusalBody {
  statusCode: 429;
  error: string;
  message: string;
}

/** Counts a request and sets its reply's headers. Gives the body to refuse it with, if it does not fit. */
export type Gate<Request> = (
  request: Request,
  reply: HttpReply,
) => Promise<RefusalBody | undefined>;

/** A key may be a secret, of any length, or spelled like somebody else's address. */
function hashOf(key: unknown): string {
  const isPlain = typeof key === 'string' || typeof key === 'number' || Array.isArray(key);
  if (!isPlain) throw invalidOption('options.key', 'Expected it to return a string or a number');
  return createHash('sha256').update(String(key)).digest('base64url');
}

export function createGate<Request extends HttpRequest>(
  options: RateLimitOptions<Request>,
): Gate<Request> {
  checkOptions(options);
  const { rules, name, key, cost, skip, store = MemoryStore.steady(), ...others } = options;
  const limiter = new InboundLimiter({ store, ...others });

  return async (request, reply) => {
    if (await skip?.(request)) return undefined;
    const given = (await key?.(request)) ?? '';
    const client = given === '' ? `address:${clientAddress(request)}` : `key:${hashOf(given)}`;
    const limit = {
      key: `${name ?? ''}/${client}`,
      rules: typeof rules === 'function' ? await rules(request) : rules,
    };
    const verdict = await limiter.admit(limit, {
      cost: typeof cost === 'function' ? await cost(request) : cost,
    });

    const headers = rateLimitHeaders(verdict, name);
    for (const [header, value] of Object.entries(headers)) {
      // A route's own limit is listed after that of the whole application.
      const earlier = header.startsWith('RateLimit') && reply.getHeader(header);
      reply.header(header, typeof earlier === 'string' ? `${earlier}, ${value}` : value);
    }
    if (verdict.granted) return undefined;
    const message = `Too many requests. Try again in ${headers['Retry-After']} s.`;
    return { statusCode: 429, error: 'Too Many Requests', message };
  };
}
