import createClient from 'openapi-fetch';
import { ApiError } from './api-error.js';
import type { Problem } from './generated.js';
import type { Argument, Input, Item, ListPath, Method, Options, Path, Reply } from './routes.js';

export interface ApiSettings {
  /** The server's address, without /api/v1. */
  url: string;
  token: () => string | undefined;
  headers?: Record<string, string>;
  /** May throw, to keep a request from being sent. */
  beforeRequest?: () => Promise<void>;
  /** Sees each failure before it is thrown, and may throw an error of its own instead. */
  onError?: (error: ApiError, token: string | undefined) => void;
}

/** `Input` with the types of one route left out, for code that serves them all. */
export interface AnyInput extends Options {
  path?: Record<string, string>;
  query?: object;
  body?: unknown;
}

type Call<M extends Method> = <P extends Path<M>>(
  path: P,
  ...input: Argument<Input<P, M>>
) => Promise<Reply<P, M>>;

/** Each call resolves only to a success, and otherwise throws an `ApiError`. */
export type Api = { [M in Method]: Call<M> } & {
  /** For a file, a stream or a status: the reply's body is left to read. */
  send: <M extends Method, P extends Path<M>>(
    method: M,
    path: P,
    ...input: Argument<Input<P, M>>
  ) => Promise<Response>;
  /** Every page of a list. */
  all: <P extends ListPath>(path: P, ...input: Argument<Input<P>>) => Promise<Item<P>[]>;
};

/** A URL drops these segments however they are escaped, and would then lead to another route. */
const NOT_A_SEGMENT = /^\.{0,2}$/;

/** `status` is that of a reply that came from something else, such as a proxy or a Wi-Fi portal. */
const unreachable = (status?: number): ApiError =>
  new ApiError(0, 'unreachable', 'The server cannot be reached. Check the connection.', {
    params: { status },
  });

export function createApi(settings: ApiSettings): Api {
  function fail(error: ApiError, token?: string): never {
    settings.onError?.(error, token);
    throw error;
  }

  async function send(method: Method, path: string, input: AnyInput = {}): Promise<Response> {
    const { body, version, signal, token = settings.token() } = input;
    if (Object.values(input.path ?? {}).some((value) => NOT_A_SEGMENT.test(value))) {
      fail(new ApiError(404, 'not_a_name', 'A name cannot be empty, "." or "..".'));
    }
    await settings.beforeRequest?.();
    const given = Object.entries(input.query ?? {}).filter(([, value]) => value !== '');
    const isFile = body instanceof Blob;
    const { response, error } = await createClient<Record<string, Record<Method, never>>>()
      .request(method, path, {
        baseUrl: `${settings.url}/api/v1`,
        params: { path: input.path, query: Object.fromEntries(given) },
        body,
        bodySerializer: isFile ? () => body : undefined,
        headers: {
          ...settings.headers,
          authorization: token ? `Bearer ${token}` : undefined,
          'content-type': isFile ? 'application/octet-stream' : undefined,
          'if-match': version === undefined ? undefined : `"${version}"`,
        },
        cache: 'no-store',
        parseAs: 'stream',
        signal,
      } as never)
      .catch(() => fail(unreachable()));
    if (response.ok) return response;
    const problem = error as Problem | undefined;
    if (typeof problem?.reason !== 'string') fail(unreachable(response.status));
    return fail(new ApiError(response.status, problem.reason, problem.message, problem), token);
  }

  const call =
    (method: Method) =>
    async (path: string, input?: AnyInput): Promise<unknown> => {
      const response = await send(method, path, input);
      if (response.status === 204) return undefined;
      return response.json().catch(() => fail(unreachable(response.status)));
    };

  async function all(path: string, input?: AnyInput): Promise<unknown[]> {
    const items: unknown[] = [];
    for (let cursor: string | null = ''; cursor !== null;) {
      const query: object = { limit: 1000, ...input?.query, cursor };
      const page = (await call('get')(path, { ...input, query })) as Reply<'/rooms'>;
      items.push(...page.items);
      cursor = page.nextCursor;
    }
    return items;
  }

  const methods = (['get', 'post', 'put', 'patch', 'delete'] as const).map((it) => [it, call(it)]);
  return { ...Object.fromEntries(methods), send, all } as Api;
}
