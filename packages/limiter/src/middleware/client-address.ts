import type { IncomingHttpHeaders } from 'node:http';
import { isIPv4, isIPv6 } from 'node:net';

/** What the requests of Express and Fastify have in common. */
export interface HttpRequest {
  readonly ip?: string | undefined;
  readonly headers: IncomingHttpHeaders;
}

/** Set aside for documentation, so no real proxy has it. */
const STRANGER = '192.0.2.1';
const FORGED = '192.0.2.2';

/** Asks the framework's own `ip` getter about a made-up request, since Fastify hides the setting. */
function trustsEveryone(request: HttpRequest): boolean {
  // Longer than any chain of proxies that is trusted by its length.
  const chain = [FORGED, ...Array<string>(8).fill(STRANGER)];
  const headers = { 'x-forwarded-for': chain.join() };
  const socket = { remoteAddress: STRANGER };
  const madeUp = Object.create(request, {
    headers: { value: headers },
    socket: { value: socket },
    raw: { value: { headers, socket } },
  }) as HttpRequest;
  return madeUp.ip === FORGED;
}

/**
 * A framework that trusts every proxy takes the first forwarded address, which the client wrote. The
 * last was written by the nearest proxy.
 */
function addressOf(request: HttpRequest): string {
  const { ip = '', headers } = request;
  const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
  const nearest = forwarded.at(-1)?.trim() ?? '';
  return forwarded.length > 1 && trustsEveryone(request) ? nearest : ip;
}

/** A subscriber is commonly given a whole /56, and could use a new address for each request. */
function ipv6Network(address: string): string {
  // URL writes an embedded IPv4 address as two groups, and leaves out leading zeros.
  const [head = [], tail = []] = new URL(`http://[${address}]`).hostname
    .slice(1, -1)
    .split('::')
    .map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  const bytes = Buffer.from(groups.map((group) => group.padStart(4, '0')).join(''), 'hex');
  const isIPv4Inside = bytes.toString('hex', 0, 12) === 'ffff'.padStart(24, '0');
  return isIPv4Inside ? bytes.subarray(12).join('.') : `${bytes.toString('hex', 0, 7)}/56`;
}

/** Names who sent a request. All whose address cannot be read share one name. */
export function clientAddress(request: HttpRequest): string {
  // Some proxies add the client's port, which changes with each connection.
  const address = addressOf(request)
    .replace(/^([\d.]+):\d+$/, '$1')
    .replace(/^\[(.*)\](:\d+)?$/, '$1')
    .replace(/%.*/, '');
  if (isIPv4(address)) return address;
  return isIPv6(address) ? ipv6Network(address) : 'unknown';
}
