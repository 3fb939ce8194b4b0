import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Provider {
  url: string;
  /** When each call came, in milliseconds. */
  arrivals: number[];
  /** The most calls that it was answering at one time. */
  mostAtOnce: number;
  close(): void;
}

/**
 * Answers `/{account}?cursor=N` with `perPage` items on each of `pages` pages. It takes from half
 * to one and a half times `meanDelayMs`, so that calls do not end in waves.
 */
export async function startProvider(
  pages: number,
  perPage: number,
  meanDelayMs = 0,
): Promise<Provider> {
  let open = 0;
  const server = createServer(({ url = '' }, response) => {
    provider.arrivals.push(performance.now());
    provider.mostAtOnce = Math.max(provider.mostAtOnce, ++open);
    const [account, page = '1'] = url.slice(1).split('?cursor=');
    const items = Array.from({ length: perPage }, (_, n) => ({
      id: `${account}-${page}-${n}`,
      totalCents: n * 100,
      note: 'Text that brings a record to the size of an ordinary one, about 150 bytes.',
    }));
    const answer = (): void => {
      open -= 1;
      response.end(JSON.stringify({ items, next: Number(page) < pages ? Number(page) + 1 : null }));
    };
    if (meanDelayMs === 0) answer();
    else setTimeout(answer, meanDelayMs * (0.5 + Math.random()));
  });
  await once(server.listen({ host: '127.0.0.1', port: 0, backlog: 2048 }), 'listening');
  const { port } = server.address() as AddressInfo;
  const provider: Provider = {
    url: `http://127.0.0.1:${port}`,
    arrivals: [],
    mostAtOnce: 0,
    close: () => server.close().closeAllConnections(),
  };
  return provider;
}
