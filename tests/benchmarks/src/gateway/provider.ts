import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Readable } from 'node:stream';
import type { Catraca } from '@catraca/local-servers';

const PIECE = randomBytes(2 ** 16);

export interface Provider {
  url: string;
  /** When each call for an account came, and for which. */
  arrivals: { at: number; account: string }[];
  close(): void;
}

/** Where a program calls the provider, and with what. */
export interface Way {
  url: string;
  headers: { authorization: string };
}

export function* bytes(count: number): Generator<Buffer> {
  for (let left = count; left > 0; left -= PIECE.length) yield PIECE.subarray(0, left);
}

/** `/bytes/N` gives that many, a POST is answered with its body's size, and `/ACCOUNT` with one item. */
export async function startProvider(): Promise<Provider> {
  const arrivals: Provider['arrivals'] = [];
  const server = createServer((request, response) => {
    const [, account = '', count] = (request.url ?? '').split(/[/?]/);
    if (account === 'bytes') {
      Readable.from(bytes(Number(count))).pipe(response);
    } else if (request.method === 'POST') {
      let size = 0;
      request.on('data', ({ length }: Buffer) => (size += length));
      request.on('end', () => response.end(String(size)));
    } else {
      arrivals.push({ at: performance.now(), account });
      response.end(JSON.stringify([{ id: account, note: 'x'.repeat(1000) }]));
    }
  });
  await once(server.listen({ host: '127.0.0.1', port: 0 }), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}`,
    arrivals,
    close: () => server.close().closeAllConnections(),
  };
}

/** Makes a connection with a budget of its own, and a gateway token for it. */
export async function connect(
  checkin: Catraca,
  sync: Catraca,
  provider: Provider,
  fields: object,
): Promise<Way & { name: string }> {
  const name = randomUUID();
  const settings = { url: `${provider.url}/{account}` };
  const secrets = { token: `dummy-${name}` };
  await sync.call('POST', '/connections', {
    name,
    connector: 'http',
    settings,
    secrets,
    ...fields,
  });
  const grant = {
    role: 'gateway',
    name: 'Benchmark',
    connections: [name],
    httpMethods: ['GET', 'POST'],
  };
  const { token } = await checkin.call<{ token: string }>('POST', '/tokens', grant);
  const url = `${sync.url}/api/v1/connections/${name}/proxy`;
  return { name, url, headers: { authorization: `Bearer ${token}` } };
}
