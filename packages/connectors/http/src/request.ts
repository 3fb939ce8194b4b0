import {
  basic,
  bearer,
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
import type { HttpTask, Stream } from './settings.js';
import { pagingOf } from './streams.js';
import { fillJson, fillUrl, type Values } from './templates.js';

/** What tells one page's request from another's. It holds no credential. */
export interface Place {
  url: string;
  /** The JSON text of the parameters that go in the body, by their path. */
  inBody?: Record<string, string>;
}

export type Caller = Pick<HttpTask, 'settings' | 'secrets' | 'http' | 'login'>;

/** Not every server reads "+" as a space, or "%24filter" as "$filter". */
function withQuery(href: string, name: string, value: string): string {
  const url = new URL(href);
  url.searchParams.set(name, value);
  url.search = url.search.replaceAll('+', '%20').replaceAll('%24', '$');
  return url.href;
}

export function withParam(stream: Stream, place: Place, name: string, value: unknown): Place {
  const { url, inBody } = place;
  if (stream.body && stream.paramsIn !== 'query') {
    return { url, inBody: { ...inBody, [name]: canonicalJson(value) } };
  }
  return { url: withQuery(url, name, scalarText(value) ?? canonicalJson(value)) };
}

export function paramAt({ url, inBody }: Place, name: string): string | undefined {
  const json = inBody?.[name];
  if (json !== undefined) return scalarText(parseExactJson(json));
  return new URL(url).searchParams.get(name) ?? undefined;
}

export function firstPlace(stream: Stream, values: Values, since?: unknown): Place {
  const paging = pagingOf(stream);
  const params: [name: string | undefined, value: unknown][] = [
    [stream.watermark?.param, since],
    [paging?.sizeParam ?? 'limit', paging?.size],
    paging && 'start' in paging ? [paging.param, paging.start] : [undefined, undefined],
  ];
  return params.reduce<Place>(
    (place, [name, value]) =>
      name === undefined || value === undefined ? place : withParam(stream, place, name, value),
    { url: fillUrl(stream.url, values).href },
  );
}

function bodyOf({ body }: Stream, values: Values, { inBody = {} }: Place): string | undefined {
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

function sendWithCredential(caller: Caller, request: Request & { url: string }): Promise<Reply> {
  const { http, settings, secrets } = caller;
  const { auth } = settings;
  const { token = '', clientId = '', clientSecret, refreshToken } = secrets;
  const withHeaders = (headers: Record<string, string>): Promise<Reply> =>
    http.request({ ...request, headers: { ...request.headers, ...headers } });
  switch (auth.kind) {
    case 'bearer':
      return http.request(token ? bearer(request, token) : request);
    case 'header':
      return withHeaders({ [auth.name]: token });
    case 'basic':
      return withHeaders(basic(secrets.username ?? '', secrets.password ?? ''));
    case 'query':
      return http.request({ ...request, url: withQuery(request.url, auth.param, token) });
    case 'oauth': {
      const client = { ...auth, clientId, clientSecret };
      return refreshToken
        ? requestAsUser(caller, client, refreshToken, request)
        : requestAsClient(caller, client, request);
    }
  }
}

export function send(caller: Caller, stream: Stream, values: Values, place: Place): Promise<Reply> {
  const body = bodyOf(stream, values, place);
  const given = Object.entries(caller.settings.headers ?? {});
  const headers = {
    ...(body && { 'content-type': 'application/json' }),
    ...Object.fromEntries(given.map(([name, value]) => [name.toLowerCase(), value])),
  };
  const method = stream.method ?? (body ? 'POST' : 'GET');
  return sendWithCredential(caller, { url: place.url, method, headers, body });
}
