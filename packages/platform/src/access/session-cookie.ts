import { parseCookie, stringifySetCookie } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';

/**
 * The defence against forged requests, beside `SameSite`. A page of another origin cannot add a
 * header without a preflight request, which no route grants. So cookies count only with this one.
 */
export const CONSOLE_HEADER = 'x-catraca-console';

/** Browsers take a cookie with this prefix only over HTTPS, and only from the host itself. */
const SECURE_PREFIX = '__Host-';

export const isFromConsole = ({ headers }: FastifyRequest): boolean => CONSOLE_HEADER in headers;

/**
 * TLS ends at a proxy, so the browser's own word for the page's address is the best evidence. A GET has
 * no `Origin`, so the console gives its scheme in its header.
 */
function isOverHttps({ headers }: FastifyRequest): boolean {
  return String(headers.origin ?? headers[CONSOLE_HEADER]).startsWith('https');
}

/** A cookie of the console's, which its scripts cannot read. */
export class ConsoleCookie {
  constructor(private readonly name: string) {}

  read(request: FastifyRequest): string | undefined {
    if (!isFromConsole(request)) return undefined;
    const cookies = parseCookie(request.headers.cookie ?? '');
    // Any other site of the same domain can set the one with no prefix.
    const plain = isOverHttps(request) ? undefined : cookies[this.name];
    return cookies[SECURE_PREFIX + this.name] || plain || undefined;
  }

  /** Does nothing unless the console asked. */
  set(reply: FastifyReply, value: string, keepMs: number): void {
    if (!isFromConsole(reply.request)) return;
    // A browser would drop a `Secure` cookie from a plain-HTTP address.
    const secure = isOverHttps(reply.request);
    const name = secure ? SECURE_PREFIX + this.name : this.name;
    const maxAge = Math.ceil(keepMs / 1000);
    const cookie = { name, value, maxAge, secure, httpOnly: true, path: '/' };
    void reply.header('set-cookie', stringifySetCookie({ ...cookie, sameSite: 'strict' }));
  }

  clear(reply: FastifyReply): void {
    this.set(reply, '', 0);
  }
}

export const SESSION_COOKIE = new ConsoleCookie('catraca-session');
