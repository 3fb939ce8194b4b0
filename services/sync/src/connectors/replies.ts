import { readRateLimitHeaders } from '@catraca/limiter';
import type { z } from 'zod';
import { parseExactJson } from '../records/exact-json.js';
import { badCredentials, fail, retry, TaskEnd } from './outcome.js';
import type { Reply } from './provider-client.js';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Causes name the path only: a query may hold a key, and a body personal data. */
function describe({ status, url }: Reply): string {
  return `HTTP ${status} from ${url.pathname}`;
}

export function header(reply: Reply, name: string): string | undefined {
  const value = reply.headers[name];
  return Array.isArray(value) ? value.join(', ') : value;
}

/** Ends the task in the usual way for any status but a success. */
export function expectSuccess(reply: Reply): Reply {
  const { status } = reply;
  if (status >= 200 && status < 300) return reply;
  // Some providers say "not now" with a 403 and a time to come back.
  const isPutOff = status === 403 && readRateLimitHeaders(reply.headers).waitMs !== undefined;
  if (status === 429 || isPutOff) throw new TaskEnd({ kind: 'throttled' });
  if (status === 401) throw badCredentials(describe(reply));
  throw status >= 500 || status === 408 ? retry(describe(reply)) : fail(describe(reply));
}

/** A success that cannot be read, such as a proxy's HTML page, is retried and never taken as empty. */
export function readJson(reply: Reply): unknown {
  const { body } = expectSuccess(reply);
  try {
    return parseExactJson(utf8.decode(body));
  } catch {
    const type = header(reply, 'content-type') ?? 'no content type';
    throw retry(`${describe(reply)} is not JSON in UTF-8 (${type.slice(0, 100)})`);
  }
}

export function readShape<Shape>(reply: Reply, schema: z.ZodType<Shape>): Shape {
  const parsed = schema.safeParse(readJson(reply));
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw retry(`${describe(reply)} has no usable "${issue?.path.join('.') || 'body'}"`);
}
