import type { Limiter } from '../outbound/limiter.js';
import type { Limits } from '../rules/schema.js';
import { limitedCall, type ClientOptions, type Download } from './limited-call.js';

export interface LimitFetchOptions extends ClientOptions {
  /** What sends the requests. The global `fetch` by default. */
  fetch?: typeof fetch;
}

/** A body up to this size frees its slot even if the caller never reads it. */
const READ_AHEAD_BYTES = 1024 * 1024;

function watchBody(response: Response): Download<Response> | undefined {
  const { ok, body, url, redirected, type } = response;
  if (!ok || !body) return undefined;
  const readAhead = new ByteLengthQueuingStrategy({ highWaterMark: READ_AHEAD_BYTES });
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>(
    {},
    undefined,
    readAhead,
  );
  const reply = Object.defineProperties(new Response(readable, response), {
    url: { value: url },
    redirected: { value: redirected },
    type: { value: type },
  });
  return { reply, ended: body.pipeTo(writable) };
}

/** A `fetch` whose calls wait for their turn, and whose replies the limiter obeys. */
export function limitFetch(
  limiter: Limiter,
  limits: Limits | ((url: URL, init?: RequestInit) => Limits),
  { fetch: given, ...options }: LimitFetchOptions = {},
): typeof fetch {
  // Taken now, so that the result can replace the global one.
  const send = given ?? fetch;
  return async (input, init) => {
    const request = typeof input === 'object' && 'url' in input ? input : { url: input };
    const own = typeof limits === 'function' ? limits(new URL(request.url), init) : limits;
    return limitedCall(limiter, own, options, {
      signal: init?.signal ?? ('signal' in request ? request.signal : undefined),
      send: (signal) => send(input, { ...init, signal }),
      watchBody,
    });
  };
}
