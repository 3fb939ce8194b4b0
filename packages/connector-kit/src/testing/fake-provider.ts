import { stringifyExactJson } from '../exact-json.js';
import type { ProviderClient } from '../provider-client.js';

export interface Call {
  /** From 0. */
  number: number;
  method: string;
  url: string;
  path: string;
  query: Record<string, string>;
  headers: Record<string, string>;
  body?: string;
}

/** A reply with a status or headers of its own. A body that is not text or bytes is sent as JSON. */
export class TestReply {
  constructor(
    readonly status: number,
    readonly body: unknown = '',
    readonly headers: Record<string, string> = {},
  ) {}
}

/** Returns a `TestReply`, or else the body of a 200. */
export type Provider = (call: Call) => unknown;

/** A client that asks `provider`, and adds each call to `calls`. */
export function fakeClient(provider: Provider, origins: string[], calls: Call[]): ProviderClient {
  return {
    call: (_charge, send) => send(new AbortController().signal),
    async request({ method = 'GET', headers = {}, ...request }) {
      const url = new URL(request.url);
      if (!origins.includes(url.origin)) throw new Error(`${url.origin} is not among its urls`);
      const query = Object.fromEntries(url.searchParams);
      const call = {
        number: calls.length,
        method,
        url: url.href,
        path: url.pathname,
        query,
        headers,
        body: request.body?.toString(),
      };
      calls.push(call);
      const answer = await provider(call);
      const { body, ...reply } = answer instanceof TestReply ? answer : new TestReply(200, answer);
      const isRaw = typeof body === 'string' || Buffer.isBuffer(body);
      return { ...reply, url, body: Buffer.from(isRaw ? body : (stringifyExactJson(body) ?? '')) };
    },
  };
}
