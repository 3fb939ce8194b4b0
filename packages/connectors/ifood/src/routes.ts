import {
  actionRoute,
  defineRoute,
  idField,
  naturalId,
  pageQuerySchema,
  pageSchema,
  parseInput,
  toPage,
  z,
  type RouteContext,
} from '@catraca/connector-kit';
import { estimateJob, estimateRequestSchema } from './estimate.js';
import { FEED_NAMES } from './feeds.js';
import { beginLink, completeLink } from './links/links.js';
import { removeShop, shopNames, shopSchema, withLinks } from './links/shops.js';
import { coverageOf, feedCoverageSchema } from './reports/coverage.js';
import { feedExport } from './reports/export.js';
import { shopAndPeriod } from './reports/filters.js';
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
    roles: ['operator'],
    summary: "List an iFood connection's shops",
    query: pageQuerySchema,
    reply: pageSchema(shopSchema),
    async handle(context: RouteContext<Settings, Secrets>, { params, query }) {
      const connection = await context.connection(params.name);
      // In the order of a hash, since a shop's id may be too long for a cursor.
      const rows = [...(await shopNames(connection.stored))]
        .map((shop) => ({ id: naturalId(shop[0]), shop }))
        .filter(({ id }) => id > (query.cursor ?? ''))
        .sort((a, b) => (a.id < b.id ? -1 : 1));
      const { items, nextCursor } = toPage(rows, query, ({ shop }) => shop);
      return { items: await withLinks(connection, new Map(items)), nextCursor };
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
    roles: ['operator'],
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
  defineRoute({
    method: 'GET',
    path: `${BASE}/exports/:feed`,
    roles: ['operator'],
    summary: 'Stream sales, settlements, anticipations or financial events as CSV or XLSX',
    params: z.object({ name: z.string(), feed: z.string() }),
    query: shopAndPeriod.safeExtend({ format: z.enum(['csv', 'xlsx']).default('csv') }),
    async handle(context: RouteContext<Settings, Secrets>, { params, query }) {
      const report = feedExport(parseInput(z.enum(FEED_NAMES), params.feed, 'feed'));
      const { format, ...filters } = query;
      return context.exportReport(await context.connection(params.name), report, {
        format,
        filters,
      });
    },
  }),
  defineRoute({
    method: 'POST',
    path: `${BASE}/estimate`,
    roles: estimateJob.roles,
    summary: 'Estimate the calls and the time that a job would take',
    params: z.object({ name: z.string() }),
    // The published contract has any object as the job's input, as it has for `POST /jobs`.
    body: estimateRequestSchema
      .extend({ input: z.record(z.string(), z.unknown()).default({}) })
      .prefault({}),
    reply: estimateJob.output,
    async handle(context: RouteContext<Settings, Secrets>, { params, body }) {
      const request = parseInput(estimateRequestSchema, body);
      return estimateJob.run(await context.connection(params.name), request);
    },
  }),
];
