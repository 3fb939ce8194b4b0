import type { Feedback } from './feedback.js';

/** Programs wrap their client's errors, and a chain of causes can be a loop. */
const MAX_CAUSES = 5;

/** No connection was made, so nothing can still be on its way to the provider. */
const NEVER_CONNECTED = new Set<unknown>([
  'ECONNREFUSED',
  'ENOTFOUND',
  'EAI_AGAIN',
  'ERR_INVALID_URL',
  'UND_ERR_CONNECT_TIMEOUT',
]);

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Any client's response. A status alone is not enough: a program's own errors have one too. */
export function asReply(value: unknown): Feedback | undefined {
  if (!isObject(value) || !isObject(value.headers)) return undefined;
  const status = [value.status, value.statusCode].find(Number.isInteger);
  if (typeof status !== 'number') return undefined;
  return { status, headers: value.headers };
}

/**
 * What a thrown error tells of its call, or nothing if the call may yet arrive. axios, got, ky and
 * superagent keep the reply in `response`, the AWS SDK in `$response`, and others on the error itself.
 */
export function feedbackFromError(thrown: unknown): Feedback | undefined {
  let error = thrown;
  for (let depth = 0; depth < MAX_CAUSES && isObject(error); depth++) {
    const reply = asReply(error.response) ?? asReply(error.$response) ?? asReply(error);
    if (reply) return reply;
    if (NEVER_CONNECTED.has(error.code)) return {};
    error = error.cause;
  }
  return undefined;
}
