import {
  actionRoute,
  defineRoute,
  idField,
  pageQuerySchema,
  pageSchema,
  reportRoute,
  toPage,
  z,
  type RouteContext,
} from '@catraca/connector-kit';
import { estimateJob } from './estimate.js';
import { beginLink, completeLink } from './links/links.js';
import { listShops, removeShop, shopSchema } from './links/shops.js';
import { coverageOf, feedCoverageSchema } from './reports/coverage.js';
import { feedReports } from './reports/export.js';
import type { Secrets, Settings } from './settings.js';

const BASE = '/connections/:name/ifood';
const NEED_ATTENTION = ['late', 'failed', 'must_relink'];

const reading = { method: 'GET' as const, params: z.object({ name: z.string() }) };

export const routes = [
  actionRoute(beginLink, {
    path: `${BASE}/links`,
    status: 201,
    summary: "Get a code for a shop's owner to enter in iFood's portal",
  }),
  actionRoute(completeLink, {
    path: `${BASE}/links/:id/authorization`,
    summary: 'Link the shops that the owner authorised',
  }),
  defineRoute({
    ...reading,
    path: `${BASE}/shops`,
    roles: ['staff'],
    summary: "List an iFood connection's shops",
    // The cursor is a shop's id in base64url, which may be longer than other cursors.
    query: pageQuerySchema.extend({ cursor: z.base64url().min(1).max(700).optional() }),
    reply: pageSchema(shopSchema),
    async handle(context: RouteContext<Settings, Secrets>, { params, query }) {
      const after = Buffer.from(query.cursor ?? '', 'base64url').toString();
      const shops = await listShops(await context.connection(params.name), after, query.limit + 1);
      return toPage(
        shops,
        query,
        (it) => it,
        ({ id }) => Buffer.from(id).toString('base64url'),
      );
    },
  }),
  actionRoute(removeShop, {
    method: 'DELETE',
    path: `${BASE}/shops/:id`,
    status: 204,
    summary: 'Stop reading a shop; its records are kept',
  }),
  defineRoute({
    ...reading,
    path: `${BASE}/coverage`,
    roles: ['staff'],
    summary: 'Name the shops that are late, failed or must be linked again',
    query: z.strictObject({
      job: idField.optional().describe("By default, each feed's latest."),
      all: z.stringbool().default(false).describe('Also lists the shops that need no attention.'),
    }),
    reply: z.object({ feeds: z.array(feedCoverageSchema) }).meta({ id: 'IfoodCoverage' }),
    async handle(context: RouteContext<Settings, Secrets>, { params, query }) {
      const feeds = await coverageOf(await context.connection(params.name), query.job);
      const isListed = (it: { state: string }): boolean =>
        query.all || NEED_ATTENTION.includes(it.state);
      return { feeds: feeds.map((feed) => ({ ...feed, shops: feed.shops.filter(isListed) })) };
    },
  }),
  reportRoute(feedReports, {
    path: `${BASE}/exports/:feed`,
    summary: 'Stream sales, settlements or anticipations as CSV or XLSX',
  }),
  actionRoute(estimateJob, {
    path: `${BASE}/estimate`,
    summary: 'Estimate the calls and the time that a job would take',
  }),
];
