import Fastify from 'fastify';
import { z } from 'zod';
import { RollingCount } from '../rolling-count.js';
import { listen, portOption, type Simulation } from '../simulator.js';

const TOKEN = 'dummy-api-token';

export const httpOptions = z.strictObject({
  port: portOption,
  accounts: z.int().min(1).max(100_000).default(20),
  itemsPerAccount: z.int().min(0).default(250),
  pageSize: z.int().min(1).max(10_000).default(50),
  callsPerSecond: z.int().min(1).default(10),
  deletedItems: z
    .int()
    .min(0)
    .default(0)
    .describe('Orders of each account that are gone once its list has been read.'),
});

export interface HttpSimulation extends Simulation {
  quota: RollingCount;
}

/** An ordinary REST API: each account's orders, behind a bearer token, by cursor. */
export async function startHttpApi(
  given: z.input<typeof httpOptions> = {},
): Promise<HttpSimulation> {
  const { port, accounts, itemsPerAccount, pageSize, callsPerSecond, deletedItems } =
    httpOptions.parse(given);
  const app = Fastify({ forceCloseConnections: true });
  const quota = new RollingCount(callsPerSecond, 1000);
  const readAccounts = new Set<string>();

  app.get<{ Params: { account: string }; Querystring: { cursor?: string } }>(
    '/accounts/:account/orders',
    ({ params, query, headers }, reply) => {
      if (headers.authorization !== `Bearer ${TOKEN}`) return reply.status(401).send();
      const seconds = quota.secondsToWait();
      if (seconds > 0) return reply.status(429).header('retry-after', seconds).send();

      const from = Number(query.cursor ?? (readAccounts.has(params.account) ? deletedItems : 0));
      const to = Math.min(from + pageSize, itemsPerAccount);
      const orders = Array.from({ length: to - from }, (_, index) => ({
        id: `${params.account}-${from + index + 1}`,
        totalCents: 500 + (((from + index) * 7919) % 20_000),
      }));
      if (to === itemsPerAccount) readAccounts.add(params.account);
      return { orders, next: to < itemsPerAccount ? String(to) : null };
    },
  );

  const server = await listen(app, port);
  const connection = {
    connector: 'http',
    settings: {
      url: `${server.url}/accounts/{account}/orders`,
      items: 'orders',
      key: 'id',
      paging: { kind: 'cursor', param: 'cursor', next: 'next' },
    },
    secrets: { token: TOKEN },
    accounts: Array.from({ length: accounts }, (_, index) => ({ id: `shop-${index + 1}` })),
    limits: [{ kind: 'rolling', limit: callsPerSecond, window: '1s' }],
  };
  return { ...server, connection, quota };
}
