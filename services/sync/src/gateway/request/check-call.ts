import { isGetOrHead, type LiveRequest, type Method } from '@catraca/connector-kit';
import { forbidden, message, type Credential } from '@catraca/platform';
import type { FastifyRequest } from 'fastify';
import type { Upstream } from '../upstreams.js';
import { addressOf, isUnder, plainPath } from './address.js';
import { headersFor } from './headers.js';

const OVERRIDING_HEADER = /^x[-_](http[-_]method([-_]override)?|method[-_]override)$/;

export interface CheckedCall {
  request: LiveRequest;
  isRead: boolean;
}

/** Many servers take the method from a header or from the query, if one is named there. */
function overridesIn({ headers, url }: LiveRequest): string[] {
  const named = Object.entries(headers).filter(([name]) => OVERRIDING_HEADER.test(name));
  const methods = [...named.map(([, method]) => method), ...url.searchParams.getAll('_method')];
  return methods.map((method) => method.toUpperCase());
}

function refuseMethods(
  { role, httpMethods }: Credential,
  methods: string[],
  isRead: boolean,
): void {
  if (role === 'admin') return;
  if (!httpMethods) {
    if (isRead) return;
    const text = 'This token may only read, and the connector does not know this call as a read.';
    throw forbidden(message('gateway_only_reads', text));
  }
  if (methods.every((method) => httpMethods.includes(method))) return;
  const text = `This token may send only ${httpMethods.join(', ')}.`;
  throw forbidden(message('gateway_only_methods', text, { methods: httpMethods }));
}

/** Makes the provider's request out of the caller's, less its body, or refuses it. */
export function checkCall(
  { raw, headers }: FastifyRequest,
  caller: Credential,
  { setup, gateway, origin }: Upstream,
): CheckedCall {
  const { settings } = setup.connection;
  const token = headers.authorization?.replace(/^Bearer +/i, '') || undefined;
  const { url, path } = addressOf(raw.url ?? '', origin, token);
  const logins = (gateway.loginUrls?.(settings) ?? []).flatMap((it) => (it ? new URL(it) : []));
  if (logins.some((it) => it.origin === origin && isUnder(path, plainPath(it.pathname)))) {
    const text = 'Catraca logs in by itself. Leave the login out, and send the call that you need.';
    throw forbidden(message('gateway_login_route', text));
  }

  const method = raw.method as Method;
  const request: LiveRequest = { url, method, headers: headersFor(headers, token), isLive: true };
  const methods = [...new Set([method, ...overridesIn(request)])];
  const endpoint = { method, path };
  const isRead =
    methods.length === 1 && (gateway.isRead?.(endpoint, settings) ?? isGetOrHead(endpoint));
  refuseMethods(caller, methods, isRead);
  return { request, isRead };
}
