import { randomBytes } from 'node:crypto';
import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';

/**
 * A W3C `traceparent`, if the work has one. Catraca records no spans, so it passes the value on as it
 * came. It is passed as an argument: on Node 20, AsyncLocalStorage would slow every promise in the process.
 */
export type Trace = string | undefined;

/** A later version may add fields, which are dropped. */
const TRACEPARENT =
  /^(?!ff|00.{54})[\da-f]{2}(-(?!0{32})[\da-f]{32}-(?!0{16})[\da-f]{16}-[\da-f]{2})(?:-|$)/;

/** A malformed one is ignored, as the standard asks. */
export function readTrace(value: unknown): Trace {
  const fields = typeof value === 'string' ? TRACEPARENT.exec(value)?.[1] : undefined;
  return fields && `00${fields}`;
}

/** Not sampled: it only ties log lines and events together. */
export function newTrace(): string {
  return `00-${randomBytes(16).toString('hex')}-${randomBytes(8).toString('hex')}-00`;
}

export const traceIdOf = (trace: string): string => trace.slice(3, 35);

/** Injects the request's `Trace`. */
export const Traced = createParamDecorator((_: unknown, context) =>
  readTrace(context.switchToHttp().getRequest<FastifyRequest>().headers.traceparent),
);
