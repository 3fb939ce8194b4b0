import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { now, pause } from '../clock.js';
import type { Arrival, SyncedConnection } from '../history.js';
import { Random } from '../random.js';

export const ACCOUNTS = ['a', 'b', 'c', 'd', 'e'];
const PAGES = 2;
const PAGE_SIZE = 3;
const SHARE_OF_ERRORS = 0.03;

function pageOf(connection: string, account: string, page: number): { id: string }[] {
  return Array.from({ length: PAGE_SIZE }, (_, index) => {
    const id = `order-${page * PAGE_SIZE + index}`;
    return { id, note: `${connection} ${account} ${id}` };
  });
}

export function recordsOf(connection: string): SyncedConnection['records'] {
  return ACCOUNTS.flatMap((account) =>
    Array.from({ length: PAGES }, (_, page) => pageOf(connection, account, page))
      .flat()
      .map((item) => ({ account, key: item.id, json: JSON.stringify(item) })),
  );
}

/** A paged API at `/{connection}/{account}`. It notes every arrival, and refuses none for quota. */
export class Provider {
  readonly arrivals: Arrival[] = [];
  private readonly random: Random;
  private readonly server = createServer(
    (request, response) => void this.answer(request, response),
  );

  constructor(seed: number) {
    this.random = new Random(seed, 'provider');
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  async listen(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  private async answer(
    { url = '', headers }: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const arrivedAt = now();
    const { pathname, searchParams } = new URL(url, this.url);
    const [, connection = '', account = ''] = pathname.split('/');
    const page = Number(searchParams.get('cursor'));
    await pause(this.random.between(5, 250));

    this.arrivals.push({
      credential: String(headers.authorization).replace('Bearer ', ''),
      replica: String(headers['x-replica']),
      begunAt: Number(headers['x-begun-at']),
      arrivedAt,
      answeredAt: now(),
    });
    const next = page + 1 < PAGES ? String(page + 1) : null;
    response
      .writeHead(this.random.chance(SHARE_OF_ERRORS) ? 500 : 200, {
        'content-type': 'application/json',
      })
      .end(JSON.stringify({ items: pageOf(connection, account, page), next }));
  }
}
