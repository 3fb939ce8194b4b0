import { isUtf8 } from 'node:buffer';
import { readRateLimitHeaders } from '@catraca/limiter';
import { TextDecoder } from '@exodus/bytes/encoding.js';
import LinkHeader from 'http-link-header';
import type { z } from 'zod';
import { message, type Message } from './basics.js';
import { isObject, parseExactJson } from './exact-json.js';
import { badCredentials, fail, retry, TaskEnd } from './outcome.js';
import type { Reply } from './provider-client.js';

/** Far more than is shown, so that no secret is cut in two before the engine removes it. */
const EXPLANATION_BYTES = 64 * 1024;
const EXPLAINING_FIELD =
  /^(errors?|.*(message|description|detail)s?|title|reason|code|value|msg)$/i;

/** Causes name the path only: a query may hold a key, and a body personal data. */
export function httpStatus({ status, url }: Reply): Message {
  const path = url.pathname;
  return message('http_status', `HTTP ${status} from ${path}`, { status, path });
}

export function header(reply: Reply, name: string): string | undefined {
  const value = reply.headers[name];
  return Array.isArray(value) ? value.join(', ') : value;
}

export function nextInLinkHeader(reply: Reply): string | undefined {
  try {
    return LinkHeader.parse(header(reply, 'link') ?? '').rel('next')[0]?.uri;
  } catch {
    // A header that cannot be read is not one with no next page.
    if (!/\bnext\b/.test(header(reply, 'link') ?? '')) return undefined;
    throw retry(message('bad_link_header', 'The Link header is malformed'));
  }
}

/** The body in UTF-8. Throws if it is not in the charset that it declares. */
export function utf8Body(reply: Reply): Buffer {
  const charset = /charset="?([\w-]+)/i.exec(header(reply, 'content-type') ?? '')?.[1] ?? 'utf-8';
  // Some servers declare ISO-8859-1 whatever they send.
  if (!/^utf-16/i.test(charset) && isUtf8(reply.body)) return reply.body;
  return Buffer.from(new TextDecoder(charset, { fatal: true }).decode(reply.body));
}

/** The words in an error's JSON, leaving out whatever data lies beside them. */
export function wordsIn(error: unknown): string[] {
  if (typeof error === 'string') return [error];
  if (Array.isArray(error)) return error.flatMap(wordsIn);
  const fields = isObject(error) ? Object.entries(error) : [];
  return fields.flatMap(([name, value]) => (EXPLAINING_FIELD.test(name) ? wordsIn(value) : []));
}

function plainText(reply: Reply): string {
  const body = reply.body.subarray(0, EXPLANATION_BYTES);
  let text = body.toString();
  try {
    text = utf8Body({ ...reply, body }).toString();
    const json: unknown = JSON.parse(text);
    return [...new Set(wordsIn(json))].join(': ') || JSON.stringify(json);
  } catch {
    return text.replace(/<[^<>]*>/g, ' ');
  }
}

/** What the provider said, on one line. It may hold personal data, so it never goes in a cause. */
export function explanationOf(reply: Reply): string | undefined {
  return plainText(reply).replace(/\s+/g, ' ').trim() || undefined;
}

/** Ends the task in the usual way for any status but a success. */
export function expectSuccess(reply: Reply): Reply {
  const { status } = reply;
  if (status >= 200 && status < 300) return reply;
  // Some providers say "not now" with a 403 and a time to come back.
  const isPutOff = status === 403 && readRateLimitHeaders(reply.headers).waitMs !== undefined;
  if (status === 429 || isPutOff) throw new TaskEnd({ kind: 'throttled' });
  const lasting = status === 401 ? badCredentials : fail;
  throw (status >= 500 || status === 408 ? retry : lasting)(
    httpStatus(reply),
    explanationOf(reply),
  );
}

/** A success that cannot be read, such as a proxy's HTML page, is retried and never taken as empty. */
export function notJson(reply: Reply): TaskEnd {
  const type = (header(reply, 'content-type') ?? 'no content type').slice(0, 100);
  const isMeantAsJson = /^\s*[[{]/.test(reply.body.toString('latin1', 0, 100));
  const call = httpStatus(reply);
  const text = `${call.text} is not JSON in UTF-8 or in a declared charset (${type})`;
  return retry(
    message('reply_not_json', text, { call, type }),
    isMeantAsJson ? undefined : explanationOf(reply),
  );
}

export function readJson(reply: Reply): unknown {
  expectSuccess(reply);
  try {
    const text = utf8Body(reply).toString();
    return parseExactJson(text.replace(/^\uFEFF/, ''));
  } catch {
    throw notJson(reply);
  }
}

export function readShape<Shape>(reply: Reply, schema: z.ZodType<Shape>): Shape {
  const body = readJson(reply);
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const call = httpStatus(reply);
  const path = parsed.error.issues[0]?.path.join('.') || 'body';
  throw retry(
    message('reply_lacks_field', `${call.text} has no usable "${path}"`, { call, path }),
    (isObject(body) && wordsIn(body).join(': ')) || undefined,
  );
}
