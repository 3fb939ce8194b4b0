import type { Settlement } from '@catraca/limiter';
import type { Context } from './context.js';
import type { Method, Reply, Request } from './provider-client.js';

/** What a program sent to `/connections/:name/proxy/PATH`, addressed to the first of the connector's `urls`. */
export interface LiveRequest extends Request {
  url: URL;
  method: Method;
  /** By names in lower case. The caller's token and cookies are not among them. */
  headers: Record<string, string>;
  /** Absent if there is none, or if it is streamed. */
  body?: Buffer;
  isLive: true;
}

export interface Endpoint {
  method: Method;
  /** Decoded, in lower case, and with no empty segment, so that each route has one spelling. */
  path: string;
}

/** How other programs call the provider through a connection, on the budget of its jobs. */
export interface Gateway<Settings = unknown, Secrets = unknown> {
  /**
   * Adds the credential and the cost to a copy of `request`, made by spreading it, and sends that with
   * `http.request`. The reply is streamed to the caller, so it has a `body` here only if it is a refusal.
   * A read may be sent again after a 401 or a 403. Any other call is sent once, whatever this asks.
   *
   * @example forward: ({ http, secrets }, request) => http.request(bearer(request, secrets.token))
   */
  forward(context: Context<Settings, Secrets>, request: LiveRequest): Promise<Reply>;
  /** Whether a call changes nothing at the provider. By default, whether it is a GET or a HEAD. */
  isRead?(endpoint: Endpoint, settings: Settings): boolean;
  /** Where the provider hands out tokens. No caller reaches these URLs, or any under them. */
  loginUrls?(settings: Settings): (string | undefined)[];
  /** The account that a call is about, for limits that count each on its own. */
  account?(url: URL, settings: Settings): string | undefined;
  /** Gives `forward` every body whole, to sign or count. Otherwise a large one is streamed. */
  holdsBodies?: boolean;
  /** Headers in which replies bring new tokens, in lower case. They are not passed on. */
  secretHeaders?: string[];
  /** Fields of `secrets` that are ordinary data, such as a user's name. All others are masked in replies. */
  plainSecrets?: string[];
  /** Reads what a reply that has ended says of limits: a block, or the real cost. It has the last 64 KiB. */
  settle?(reply: Reply, settings: Settings): Settlement | undefined;
  /** A call that the console shows people. `path` may have a query. */
  example?(settings: Settings): { method?: Method; path: string; body?: object };
}

export const isGetOrHead = ({ method }: Endpoint): boolean => ['GET', 'HEAD'].includes(method);

/** Puts a key in a URL's query, in place of any that is there. The rest stays as it was written. */
export function withKeyInQuery(url: URL, name: string, key: string): URL {
  const isOther = (pair: string): boolean =>
    pair !== '' && [...new URLSearchParams(pair).keys()][0]?.toLowerCase() !== name.toLowerCase();
  const others = url.search.slice(1).split('&').filter(isOther);
  const keyed = new URL(url);
  keyed.search = [...others, `${encodeURIComponent(name)}=${encodeURIComponent(key)}`].join('&');
  return keyed;
}
