import { currentSession, endSession } from '../session/session.js';

export interface FieldError {
  field: string;
  message: string;
}

/** The server's refusal, or with status 0 and the reason `unreachable`, the lack of any reply. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly reason: string,
    message: string,
    readonly errors: FieldError[] = [],
  ) {
    super(message);
  }

  /** The same request may succeed later. It may also have succeeded already. */
  get isTransient(): boolean {
    return this.status === 0 || this.status >= 500 || this.reason === 'rate_limited';
  }
}

export interface RequestOptions {
  /** A Blob is sent as it is, anything else as JSON. */
  body?: unknown;
  /** The version that was edited. */
  version?: number;
  /** In place of the session's. */
  token?: string;
  signal?: AbortSignal;
}

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

function unreachable(): never {
  throw new ApiError(0, 'unreachable', 'The server cannot be reached.');
}

/** A reply that is not a problem came from a proxy or a Wi-Fi portal. */
async function problemOf(response: Response): Promise<ApiError> {
  const body = (await response.json().catch(unreachable)) as Partial<ApiError> | null;
  if (typeof body?.reason !== 'string') unreachable();
  return new ApiError(response.status, body.reason, body.message ?? '', body.errors);
}

/** `path` is under /api/v1. Resolves only to a success, whose body is left to read. */
export async function send(
  method: Method,
  path: string,
  { body, version, token = currentSession()?.token, signal }: RequestOptions = {},
): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof Blob);
  const response = await fetch(`/api/v1${path}`, {
    method,
    signal,
    cache: 'no-store',
    body: isJson ? JSON.stringify(body) : body,
    headers: {
      authorization: `Bearer ${token}`,
      ...(body !== undefined && {
        'content-type': isJson ? 'application/json' : 'application/octet-stream',
      }),
      ...(version !== undefined && { 'if-match': `"${version}"` }),
    },
  }).catch(unreachable);
  if (response.ok) return response;

  const problem = await problemOf(response);
  if (problem.status === 401 && token === currentSession()?.token) endSession('revoked');
  throw problem;
}

export async function api<T = void>(
  method: Method,
  path: string,
  options?: RequestOptions,
): Promise<T> {
  const response = await send(method, path, options);
  return (response.status === 204 ? undefined : await response.json().catch(unreachable)) as T;
}

/** Leaves out the values that are empty. */
export function withQuery(
  path: string,
  values: Record<string, string | number | boolean | null | undefined>,
): string {
  const given = Object.entries(values).filter(([, value]) => (value ?? '') !== '');
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query ? `${path}${path.includes('?') ? '&' : '?'}${query}` : path;
}
