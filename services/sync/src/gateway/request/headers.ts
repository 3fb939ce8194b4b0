import type { IncomingHttpHeaders } from 'node:http';
import { invalidField, message } from '@catraca/platform';
import { hopByHop } from '../hop-by-hop.js';

const USUAL_WAIT_SECONDS = 30;
/** A call is signed before its wait, and a signature is commonly good for five minutes. */
const LONGEST_WAIT_SECONDS = 240;

const WAIT = /^wait\s*(=|;|$)/i;

const NOT_PASSED_ON = new RegExp(
  `^(${[
    // The caller's credentials, and what describes its way to us.
    'authorization|cookie2?|origin|referer|sec-.*|(x-)?catraca-.*|x-request-id|trace(parent|state)|baggage',
    'forwarded|via|x-real-ip|x-forwarded-.*|x-envoy-.*|cf-.*|x-auth-request-.*|x-amzn-oidc-.*|x-goog-iap-.*',
    // Some servers let these choose another host or path.
    'host|x-host|x-http-host-override|x-original-.*|x-rewrite-url',
    // Secrets are masked in a reply's bytes, so it must come as plain text.
    'accept-encoding|accept-charset',
    'content-length|expect|prefer',
  ].join('|')})$`,
);

const preferences = ({ prefer }: IncomingHttpHeaders): string[] =>
  (String(prefer ?? '').match(/(?:"[^"]*"|[^,])+/g) ?? []).map((it) => it.trim());

/** How long the caller will wait for a permit. */
export function patienceMs(headers: IncomingHttpHeaders): number {
  const wait = preferences(headers).find((it) => WAIT.test(it));
  if (wait === undefined) return USUAL_WAIT_SECONDS * 1000;
  const seconds = /^wait\s*=\s*"?(\d+(?:\.\d+)?)"?\s*(;|$)/i.exec(wait)?.[1];
  if (seconds === undefined) {
    throw invalidField('Prefer', message('gateway_bad_wait', 'must be like wait=10, in seconds'));
  }
  return Math.min(Number(seconds), LONGEST_WAIT_SECONDS) * 1000;
}

/** The caller's headers that are meant for the provider. None holds its `token`. */
export function headersFor(
  given: IncomingHttpHeaders,
  token: string | undefined,
): Record<string, string> {
  const isOurs = hopByHop(given);
  const headers: Record<string, string> = { 'user-agent': 'catraca' };
  for (const [name, value = ''] of Object.entries(given)) {
    const text = String(value);
    // Many servers read an underscore as a hyphen.
    const plain = name.replaceAll('_', '-');
    // A secret that came back a few bytes at a time could not be masked.
    const asksForBytes = plain.endsWith('range') && /\bbytes\s*=/i.test(text);
    const holdsToken = token !== undefined && text.includes(token);
    if (isOurs(plain) || NOT_PASSED_ON.test(plain) || asksForBytes || holdsToken) continue;
    headers[name] = text;
  }
  const others = preferences(given).filter((it) => it !== '' && !WAIT.test(it));
  if (others.length > 0) headers.prefer = others.join(', ');
  headers['accept-encoding'] = 'identity';
  return headers;
}
