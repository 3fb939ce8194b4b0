import { unescape } from 'node:querystring';
import { message, Problem } from '@catraca/platform';

/** Up to the end of /api/v1/connections/NAME/proxy, however it was spelt. A request may name a host first. */
const OUR_PART = /^(?:https?:\/\/[^/?]*)?(?:\/[^/?]*){5}/i;
/** Some servers decode a path more than once. None that is in use does it this often. */
const MAX_DECODINGS = 4;

export const proxyPathOf = (connection: string): string =>
  `/api/v1/connections/${connection}/proxy`;

function badPath(): Problem {
  const text = 'The path must have no "." or ".." segment, backslash or control character.';
  return new Problem(400, 'bad_path', message('gateway_bad_path', text));
}

/** A path as the most lenient server would read it, so that no spelling of a route passes for another. */
export function plainPath(path: string): string {
  let decoded = path;
  for (let round = 0; round < MAX_DECODINGS; round += 1) decoded = unescape(decoded);
  const segments = decoded
    .normalize('NFKC')
    .toLowerCase()
    .split('/')
    .map((segment) => segment.replace(/;.*/, '').trim())
    .filter(Boolean);
  const isOdd = /[\\\p{Cc}]/u.test(decoded) || unescape(decoded) !== decoded;
  if (isOdd || segments.some((it) => /^\.\.?$/.test(it))) throw badPath();
  return `/${segments.join('/')}`;
}

/** `/token` covers `/token/new` and `/token.json`, but not `/tokens`. */
export function isUnder(path: string, parent: string): boolean {
  if (parent === '/') return path === '/';
  return path.startsWith(parent) && !/^[\w-]/.test(path.slice(parent.length));
}

/** Where a request goes: always to `origin`, and never with the caller's `token`. */
export function addressOf(
  requestUrl: string,
  origin: string,
  token: string | undefined,
): { url: URL; path: string } {
  const [, written = '', query] =
    /^([^?#]*)(?:\?([^#]*))?/.exec(requestUrl.replace(OUR_PART, '')) ?? [];
  const path = plainPath(written);
  const holdsToken = (text: string): boolean =>
    token !== undefined && (text.includes(token) || unescape(text).includes(token));
  if (holdsToken(written)) {
    const said = message('gateway_token_in_path', 'The path must not hold your token.');
    throw new Problem(400, 'bad_path', said);
  }
  // Set apart from the origin, so that nothing in them can be read as a host.
  const url = new URL(origin);
  url.pathname = written;
  const kept = query?.split('&').filter((pair) => !holdsToken(pair)) ?? [];
  if (kept.length > 0) url.search = `?${kept.join('&')}`;
  return { url, path };
}
