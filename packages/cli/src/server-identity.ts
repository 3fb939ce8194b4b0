import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import type { HttpApp } from '@catraca/platform';

// A command sends the admin token only to a program that has shown that it holds it already.

const ROUTE = '/health/identity';
const CHALLENGE = 'catraca-challenge';
const PROOF = 'catraca-proof';
const ADDRESS = 'catraca-address';

const proofOf = (adminToken: string, challenge: unknown, address: unknown): string =>
  createHmac('sha256', adminToken)
    .update(JSON.stringify(['identity', challenge, address]))
    .digest('hex');

/** A server on `::` sees IPv4 addresses in IPv6's notation. */
const addressOf = (host = '', port = 0): string => `${host.replace(/^::ffff:/, '')}:${port}`;

export function serveIdentity(app: HttpApp, adminToken: string): void {
  app
    .getHttpAdapter()
    .getInstance()
    .get(ROUTE, ({ headers, socket }, reply) => {
      const address = addressOf(socket.localAddress, socket.localPort);
      const proof = proofOf(adminToken, headers[CHALLENGE], address);
      return reply
        .code(204)
        .headers({ [ADDRESS]: address, [PROOF]: proof })
        .send();
    });
}

/** `relayed`: the program passed the challenge on to a server that holds the token. */
export type Identity = 'own' | 'relayed' | 'stranger';

/** Rejects if nothing answers. */
export async function identify(url: string, adminToken: string): Promise<Identity> {
  const challenge = randomUUID();
  const request = get(url + ROUTE, {
    agent: false,
    headers: { [CHALLENGE]: challenge },
    signal: AbortSignal.timeout(30_000),
  });
  const [{ headers, socket }] = (await once(request, 'response')) as [IncomingMessage];
  const reached = addressOf(socket.remoteAddress, socket.remotePort);
  request.destroy();
  if (headers[PROOF] !== proofOf(adminToken, challenge, headers[ADDRESS])) return 'stranger';
  return headers[ADDRESS] === reached ? 'own' : 'relayed';
}
