import {
  basic,
  canonicalJson,
  namesIn,
  parseExactJson,
  requestAsClient,
  requestAsUser,
  scalarText,
  withValueAt,
  type Reply,
  type Request,
} from '@catraca/connector-kit';
import type { Address, Position } from './position.js';
import type { HttpTask, Stream } from './settings.js';
import { pagingOf } from './streams.js';
import { fillJson, fillUrl, type Values } from './templates.js';

export type Caller = Pick<HttpTask, 'settings' | 'secrets' | 'http' | 'login'>;

/** Not every server reads "+" as a space, or "%24filter" as "$filter". */
function withQuery(href: string, name: string, value: string): string {
  const url = new URL(href);
  url.searchParams.set(name, value);
  url.search = url.search.replaceAll('+', '%20').replaceAll('%24', '$');
  return url.href;
}

export function withParam(stream: Stream, address: Address, name: string, value: unknown): Address {
  const { url, inBody } = address;
  if (stream.body && stream.paramsIn !== 'query') {
    return { url, inBody: { ...inBody, [name]: canonicalJson(value) } };
  }
  return { url: withQuery(url, name, scalarText(value) ?? canonicalJson(value)) };
}

export function paramAt({ url, inBody }: Address, name: string): string | undefined {
  const json = inBody?.[name];
  if (json !== undefined) return scalarText(parseExactJson(json));
  return new URL(url).searchParams.get(name) ?? undefined;
}

/** `since` is the value of the watermark's parameter. */
export function firstPosition(stream: Stream, values: Values, since?: unknown): Position {
  const { watermark } = stream;
  const paging = pagingOf(stream);
  let at: Address = { url: fillUrl(stream.url, values).href };
  if (watermark && since !== undefined) at = withParam(stream, at, watermark.param, since);
  if (paging?.size) at = withParam(stream, at, paging.sizeParam ?? 'limit', paging.size);
  if (paging && 'start' in paging) at = withParam(stream, at, paging.param, paging.start);
  return { url: at.url, inBody: at.inBody, number: 1, itemsBefore: 0 };
}

function bodyOf({ body }: Stream, values: Values, { inBody = {} }: Address): string | undefined {
  if (!body) return undefined;
  const variables: string[] = scalarText(body.query)?.match(/\$\w+/g) ?? [];
  const filled = Object.entries(inBody).reduce(
    (root, [path, json]) => {
      const names = variables.includes(`$${path}`) ? ['variables', path] : namesIn(path);
      return withValueAt(root, names, parseExactJson(json));
    },
    fillJson(body, values),
  );
  return canonicalJson(filled);
}

/** Sends a request with the connection's headers and credential. `withKey` gives its URL with a key in it. */
export function sendSigned(
  caller: Caller,
  unsigned: Request,
  withKey: (param: string, key: string) => Request['url'],
): Promise<Reply> {
  const { http, settings, secrets } = caller;
  const { auth } = settings;
  const { token = '', clientId = '', clientSecret, refreshToken } = secrets;
  const headers = { ...unsigned.headers };
  for (const [name, value] of Object.entries(settings.headers ?? {})) {
    headers[name.toLowerCase()] = value;
  }
  const request = { ...unsigned, headers };
  if (auth.kind === 'oauth') {
    const client = { ...auth, clientId, clientSecret };
    return refreshToken
      ? requestAsUser(caller, client, refreshToken, request)
      : requestAsClient(caller, client, request);
  }
  if (auth.kind === 'bearer' && token) headers.authorization = `Bearer ${token}`;
  if (auth.kind === 'header') headers[auth.name.toLowerCase()] = token;
  if (auth.kind === 'query') request.url = withKey(auth.param, token);
  if (auth.kind === 'basic')
    Object.assign(headers, basic(secrets.username ?? '', secrets.password ?? ''));
  return http.request(request);
}

export function send(caller: Caller, stream: Stream, values: Values, at: Address): Promise<Reply> {
  const body = bodyOf(stream, values, at);
  const headers: Record<string, string> = body ? { 'content-type': 'application/json' } : {};
  const request = { url: at.url, method: stream.method ?? (body ? 'POST' : 'GET'), headers, body };
  return sendSigned(caller, request, (param, key) => withQuery(at.url, param, key));
}
