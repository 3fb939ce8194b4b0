import {
  defineRoute,
  inLanguageField,
  pageSchema,
  z,
  type RouteContext,
} from '@catraca/connector-kit';
import {
  citedPassageSchema,
  outlineSchema,
  warningSchema,
} from '@catraca/connector-kit/document-text';
import { NO_REPORT, readReport } from '../report.js';
import type { Secrets, Settings } from '../settings.js';
import { toMarkdown } from './markdown.js';
import { outlineOf } from './outline.js';
import { passageOf } from './passage.js';
import { Speaker } from './phrases.js';
import { sheetOf } from './sheet.js';
import { unreadIn } from './shortfalls.js';

const params = z.object({ id: z.string() });
const inLanguage = z.strictObject({ inLanguage: inLanguageField.describe('English by default.') });

export const exportRoute = defineRoute({
  method: 'GET',
  path: '/jobs/:id/report',
  roles: ['operator'],
  summary: "Export a bedrock job's report or answer",
  params,
  query: inLanguage.extend({ format: z.enum(['json', 'markdown', 'xlsx', 'csv']).default('json') }),
  wrongConnector: NO_REPORT,
  async handle(context: RouteContext<Settings, Secrets>, { params: { id }, query }) {
    const connection = await context.connectionOfJob(id);
    const report = await readReport(connection, id);
    const { format } = query;
    if (format === 'json') return report;
    const speaker = new Speaker(query.inLanguage);
    if (format === 'markdown') {
      const markdown = toMarkdown(report, speaker);
      return context.download(`${id}.md`, 'text/markdown; charset=utf-8', markdown);
    }
    const { language } = speaker;
    return context.exportReport(connection, sheetOf(report, speaker), { format, language });
  },
});

export const outlineRoute = defineRoute({
  method: 'GET',
  path: '/jobs/:id/report/outline',
  roles: ['operator'],
  summary: "Read a bedrock job's report or answer, laid out for a person",
  params,
  query: inLanguage,
  reply: outlineSchema,
  wrongConnector: NO_REPORT,
  async handle(context, { params: { id }, query }) {
    const report = await readReport(await context.connectionOfJob(id), id);
    return outlineOf(report, new Speaker(query.inLanguage));
  },
});

export const passageRoute = defineRoute({
  method: 'GET',
  path: '/jobs/:id/report/citations/:number',
  roles: ['operator'],
  summary: 'Read the passage that a finding or an answer cites',
  params: params.extend({ number: z.coerce.number().int().min(1) }),
  query: inLanguage,
  reply: citedPassageSchema,
  wrongConnector: NO_REPORT,
  async handle(context, { params: { id, number }, query }) {
    const report = await readReport(await context.connectionOfJob(id), id);
    return passageOf(context.documents, report, number, new Speaker(query.inLanguage));
  },
});

export const unreadRoute = defineRoute({
  method: 'GET',
  path: '/jobs/:id/report/unread',
  roles: ['operator'],
  summary: "List what a bedrock job's model did not read, by document",
  params,
  reply: pageSchema(z.object({ subject: z.string(), messages: z.array(warningSchema) })),
  wrongConnector: NO_REPORT,
  async handle(context, { params: { id } }) {
    const report = await readReport(await context.connectionOfJob(id), id);
    return { items: unreadIn(report), nextCursor: null };
  },
});
