import { unescape } from 'node:querystring';
import { withKeyInQuery, type Gateway } from '@catraca/connector-kit';
import { sendSigned } from './request.js';
import type { Secrets, Settings } from './settings.js';
import { streamsOf } from './streams.js';

/** A longer success is data, which may hold any words. */
const LONGEST_MESSAGE_BYTES = 1000;

const ACCOUNT = '{account}';

/** What stands in a URL where a stream's own has the account, in its path or in its query. */
function accountIn(url: URL, streamUrl: string): string | undefined {
  const template = new URL(streamUrl);
  const wanted = template.pathname.split('/').map((it) => unescape(it));
  const given = url.pathname.split('/').map((it) => unescape(it));
  const place = wanted.indexOf(ACCOUNT);
  const fits = wanted.slice(0, place).every((it, at) => it.includes('{') || it === given[at]);
  if (place > 0 && fits) return given[place];
  const [param] = [...template.searchParams].find(([, value]) => value === ACCOUNT) ?? [];
  return param === undefined ? undefined : (url.searchParams.get(param) ?? undefined);
}

export const gateway: Gateway<Settings, Secrets> = {
  forward: (context, request) =>
    sendSigned(context, request, (name, key) => withKeyInQuery(request.url, name, key)),
  loginUrls: ({ auth }) => (auth.kind === 'oauth' ? [auth.tokenUrl] : []),
  account: (url, settings) =>
    streamsOf(settings)
      .map((stream) => accountIn(url, stream.url))
      .find(Boolean),
  plainSecrets: ['username'],
  settle({ status, body }, { rateLimitText }) {
    if (!rateLimitText || (status < 400 && body.length > LONGEST_MESSAGE_BYTES)) return undefined;
    const saysSo = body.toString().toLowerCase().includes(rateLimitText.toLowerCase());
    return saysSo ? { status: 429 } : undefined;
  },
  example(settings) {
    const { url = '', body, method = body ? 'POST' : 'GET' } = streamsOf(settings)[0] ?? {};
    const { pathname, search } = new URL(url.replaceAll(ACCOUNT, 'ACCOUNT'));
    return { method, path: pathname + search, body };
  },
};
