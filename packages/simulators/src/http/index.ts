import { z } from 'zod';
import { numbered } from '../formats.js';
import { RollingCount } from '../rolling-count.js';
import {
  count,
  countOrZero,
  createServer,
  listen,
  portOption,
  type Simulation,
} from '../simulator.js';

const TOKEN = 'dummy-api-token';

export const httpOptions = z.strictObject({
  port: portOption,
  accounts: count.max(100_000).default(20),
  itemsPerAccount: countOrZero.default(250),
  pageSize: count.max(10_000).default(50),
  callsPerSecond: count.default(10),
  deletedItems: countOrZero
    .default(0)
    .describe('Orders of each account that are gone once its list has been read.'),
});

/** An ordinary REST API: each account's orders, behind a bearer token, by cursor. */
export async function startHttpApi(
  given: z.input<typeof httpOptions> = {},
): Promise<Simulation & { quota: RollingCount }> {
  const { port, accounts, itemsPerAccount, pageSize, callsPerSecond, deletedItems } =
    httpOptions.parse(given);
  const app = createServer();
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
    accounts: numbered(accounts, (n) => ({ id: `shop-${n}` })),
    limits: [{ kind: 'rolling', limit: callsPerSecond, window: '1s' }],
  };
  return { ...server, connection, quota };
}
