import { basename } from 'node:path/posix';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { numbered } from '../formats.js';
import { acceptForms, createServer, listen, type Fields, type Simulation } from '../simulator.js';
import { ok, refusal, type Answer } from './answers.js';
import { Authority, CLIENT } from './authority.js';
import { totalsOf } from './books.js';
import { shiftDate, todayInSaoPaulo } from './dates.js';
import type { IfoodFeed, IfoodShop } from './entries.js';
import { answerFeed } from './financial.js';
import { ifoodOptions, type Options } from './options.js';
import { AUTHENTICATION, Quotas } from './quotas.js';
import { makeShop } from './shops.js';

const FEEDS: IfoodFeed[] = ['sales', 'settlements', 'anticipations', 'events'];
const PORTAL = '/portal/apps/code';

export interface IfoodCall {
  feed: IfoodFeed;
  shop: string;
  query: Fields;
  /** Whether it asked for test data. */
  isHomologation: boolean;
  at: number;
}

export interface IfoodSimulation extends Simulation {
  /** A test may change them. */
  shops: IfoodShop[];
  /** The dates of the history that the shops began with. */
  range: { from: string; to: string };
  /** By its own books, to check a client's sums against. */
  totalsOf: typeof totalsOf;
  authority: Authority;
  quota: Quotas;
  /** Every call for a feed that passed the quota and the login. */
  calls: IfoodCall[];
  /** Awaited before a feed is read. An answer that it returns is sent instead. */
  intercept?: (call: IfoodCall) => Answer | void | Promise<Answer | void>;
}

type Request = FastifyRequest<{ Querystring: Fields; Params: Fields; Body: Fields | undefined }>;
type Serve = (request: Request) => Answer | Promise<Answer>;

const EXPIRED = refusal(401, 'Unauthorized', 'token expired');

function limitsFor({ windowMs, dataCalls, tokenCalls, callsAtOnce }: Options): object[] {
  const rolling = { kind: 'rolling', window: `${windowMs}ms` };
  return [
    { ...rolling, limit: dataCalls },
    { kind: 'concurrency', limit: callsAtOnce },
    ...AUTHENTICATION.map((budget) => ({ ...rolling, limit: tokenCalls, budget })),
  ];
}

export async function startIfood(
  given: z.input<typeof ifoodOptions> = {},
): Promise<IfoodSimulation> {
  const options = ifoodOptions.parse(given);
  const today = todayInSaoPaulo();
  const shops = numbered(options.shops, (n) => makeShop(n, options, today));
  const authority = new Authority(options);
  for (const { id } of shops) authority.authorised.add(id);
  const quota = new Quotas(options);
  const app = createServer();

  /** The last part of `url` names the endpoint to the quotas. */
  function addCounted(method: 'GET' | 'POST', url: string, serve: Serve): void {
    const handler = async (request: Request, reply: FastifyReply): Promise<unknown> => {
      const answer = await quota.count(basename(url), async () => {
        const served = await serve(request);
        if (options.latencyMs > 0) await sleep(options.latencyMs);
        return served;
      });
      return reply
        .status(answer.status)
        .headers({ ...answer.headers })
        .send(answer.body);
    };
    app.route({ method, url, handler });
  }

  function listShops({ headers, query }: Request): Answer {
    const allowed = authority.shopsOf(headers.authorization);
    if (!allowed) return EXPIRED;
    const [page, size] = [Number(query.page ?? 1), Math.min(100, Number(query.size ?? 100))];
    const listed = shops.filter(({ id }) => allowed.has(id)).slice((page - 1) * size, page * size);
    return ok(listed.map(({ id, name }) => ({ id, name, corporateName: `${name} Ltda` })));
  }

  async function readFeed(feed: IfoodFeed, { headers, params, query }: Request): Promise<Answer> {
    const allowed = authority.shopsOf(headers.authorization);
    if (!allowed) return EXPIRED;
    const shop = shops.find(({ id }) => id === params.shop);
    if (!shop && options.unknownShopStatus === 404) {
      return refusal(404, 'NotFound', 'Merchant not found');
    }
    if (!shop || !allowed.has(shop.id)) return refusal(403, 'Forbidden', 'No access to merchant');

    const isHomologation = headers['x-request-homologation'] === 'true';
    const call = { feed, shop: shop.id, query: { ...query }, isHomologation, at: Date.now() };
    simulation.calls.push(call);
    return (await simulation.intercept?.(call)) ?? answerFeed(feed, shop, query, options);
  }

  app.removeAllContentTypeParsers();
  acceptForms(app);
  const oauth = '/authentication/v1.0/oauth';
  addCounted('POST', `${oauth}/token`, ({ body = {} }) => authority.token(body));
  addCounted('POST', `${oauth}/userCode`, ({ body = {} }) =>
    authority.userCode(body, simulation.url + PORTAL),
  );
  addCounted('GET', '/merchant/v1.0/merchants', listShops);
  for (const feed of FEEDS) {
    const endpoint = feed === 'events' ? 'financial-events' : feed;
    addCounted('GET', `/financial/v3.0/merchants/:shop/${endpoint}`, (call) =>
      readFeed(feed, call),
    );
  }
  // Stands in for an owner who gives consent in the portal: for every shop, unless `shops` lists some.
  app.get(PORTAL, ({ query }: Request, reply) => {
    const chosen = query.shops?.split(',') ?? shops.map(({ id }) => id);
    const authorizationCode = authority.authorise(query.c ?? '', chosen);
    return authorizationCode ? { authorizationCode } : reply.status(404).send('Unknown link code');
  });

  const server = await listen(app, options.port);
  const simulation: IfoodSimulation = {
    ...server,
    connection: {
      connector: 'ifood',
      settings: { baseUrl: server.url, authorization: options.authorization },
      secrets: CLIENT,
      limits: limitsFor(options),
    },
    range: { from: shiftDate(today, -options.days), to: shiftDate(today, -1) },
    ...{ shops, totalsOf, authority, quota, calls: [] },
  };
  return simulation;
}
