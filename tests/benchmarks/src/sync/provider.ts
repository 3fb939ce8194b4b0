import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Provider {
  url: string;
  /** When each call came, in milliseconds. */
  arrivals: number[];
  close(): void;
}

/** Answers `/{account}?cursor=N` at once, with `perPage` items on each of `pages` pages. */
export async function startProvider(pages: number, perPage: number): Promise<Provider> {
  const arrivals: number[] = [];
  const server = createServer(({ url = '' }, response) => {
    arrivals.push(performance.now());
    const [account, page = '1'] = url.slice(1).split('?cursor=');
    const items = Array.from({ length: perPage }, (_, n) => ({
      id: `${account}-${page}-${n}`,
      totalCents: n * 100,
      note: 'Text that brings a record to the size of an ordinary one, about 150 bytes.',
    }));
    response.end(JSON.stringify({ items, next: Number(page) < pages ? Number(page) + 1 : null }));
  });
  await once(server.listen({ host: '127.0.0.1', port: 0, backlog: 2048 }), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}`,
    arrivals,
    close: () => server.close().closeAllConnections(),
  };
}
