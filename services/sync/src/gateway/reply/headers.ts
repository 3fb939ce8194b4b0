import { header, type Reply } from '@catraca/connector-kit';
import { message, Problem } from '@catraca/platform';
import { hopByHop } from '../hop-by-hop.js';
import type { Mask } from './mask.js';

const NOT_PASSED_BACK = new RegExp(
  `^(${[
    'set-cookie2?|cookie|authorization|authentication-info|www-authenticate',
    // A browser would apply these to our origin.
    'access-control-.*|cross-origin-.*|content-security-policy.*|clear-site-data|refresh|set-login',
    'strict-transport-security|public-key-pins.*|alt-svc|service-worker-allowed|nel|report-to|reporting-endpoints',
    // A proxy in front of us would obey these.
    'x-accel-.*|x-sendfile|x-envoy-.*|(.*-)?cache-control|surrogate-control|expires',
    'accept-ranges|(x-)?catraca-.*',
  ].join('|')})$`,
);

const OURS = {
  'catraca-relayed': 'true',
  'content-security-policy': "sandbox; default-src 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
  // nginx would otherwise hold a stream back.
  'x-accel-buffering': 'no',
};

export interface Passage {
  mask: Mask;
  /** Our path that stands for the provider's origin. */
  proxyPath: string;
  secretHeaders: string[];
}

/** The gateway's own address for a link, unless the link leaves the origin. */
function throughUs(link: string, { url: base }: Reply, proxyPath: string): string | undefined {
  const url = URL.parse(link, base.href);
  return url?.origin === base.origin ? proxyPath + url.pathname + url.search + url.hash : undefined;
}

/** Throws for a redirect to another origin, to which the caller's client might take its token. */
export function headersOf(reply: Reply, passage: Passage): Record<string, string> {
  const { mask, proxyPath, secretHeaders } = passage;
  const isTheirs = hopByHop(reply.headers);
  const headers: Record<string, string> = {};
  for (const name of Object.keys(reply.headers)) {
    if (isTheirs(name) || NOT_PASSED_BACK.test(name) || secretHeaders.includes(name)) continue;
    const value = header(reply, name) ?? '';
    const ourName = name === 'x-request-id' ? 'x-provider-request-id' : name;
    headers[ourName] = name === 'content-length' ? value : mask.text(value);
  }

  const { status, url } = reply;
  const relink = (link: string): string => throughUs(link, reply, proxyPath) ?? link;
  const isRedirect = status >= 300 && status < 400;
  if (isRedirect && headers.location && !throughUs(headers.location, reply, proxyPath)) {
    const path = url.pathname;
    const text = `${path} redirects to another origin, where credentials may not go`;
    const said = message('redirect_to_other_origin', text, { path });
    throw new Problem(502, 'redirect_to_other_origin', said);
  }
  for (const name of ['location', 'content-location']) {
    if (headers[name]) headers[name] = relink(headers[name]);
  }
  if (headers.link) {
    headers.link = headers.link.replace(/<([^<>]*)>/g, (_, link: string) => `<${relink(link)}>`);
  }
  const isPage = /html|xml|svg/i.test(headers['content-type'] ?? '');
  if (isPage && !/^attachment\b/i.test(headers['content-disposition'] ?? '')) {
    headers['content-disposition'] = 'attachment';
  }
  return Object.assign(headers, OURS);
}
