import { defineRoute, message, pageSchema, z, type Message } from '@catraca/connector-kit';
import { warningSchema, warningsOf } from '@catraca/connector-kit/document-text';
import type { DocumentCoverage } from './coverage.js';
import { toMarkdown } from './markdown.js';
import { NO_REPORT, readReport } from './report.js';

export const exportRoute = defineRoute({
  method: 'GET',
  path: '/jobs/:id/report',
  roles: ['operator'],
  summary: "Export a bedrock job's report or answer",
  params: z.object({ id: z.string() }),
  query: z.strictObject({ format: z.enum(['json', 'markdown']).default('json') }),
  wrongConnector: NO_REPORT,
  async handle(context, { params: { id }, query }) {
    const report = await readReport(await context.connectionOfJob(id), id);
    if (query.format === 'json') return report;
    return context.download(`${id}.md`, 'text/markdown; charset=utf-8', toMarkdown(report));
  },
});

function shortfallsOf(document: DocumentCoverage): Message[] {
  const { status, reason, passages, passagesAnalysed, unreadParts } = document;
  // A report of release 0.2.0 lists no parts, and has only its reason to show.
  const unreadable = status === 'unreadable' || !unreadParts ? reason : null;
  const warnings = warningsOf({ ...document, unreadable, unreadParts: unreadParts ?? [] });
  const missed = passages - passagesAnalysed;
  if (missed === 0) return warnings;
  const text = `${missed} of its ${passages} passages were not analysed.`;
  return [message('passages_missed', text, { missed, passages }), ...warnings];
}

export const unreadRoute = defineRoute({
  method: 'GET',
  path: '/jobs/:id/report/unread',
  roles: ['operator'],
  summary: "List what a bedrock job's model did not read, by document",
  params: z.object({ id: z.string() }),
  reply: pageSchema(z.object({ subject: z.string(), messages: z.array(warningSchema) })),
  wrongConnector: NO_REPORT,
  async handle(context, { params: { id } }) {
    const report = await readReport(await context.connectionOfJob(id), id);
    const items =
      'answer' in report
        ? report.unreadDocuments?.map((it) => ({ subject: it.name, messages: warningsOf(it) }))
        : report.documents.map((it) => ({ subject: it.name, messages: shortfallsOf(it) }));
    return { items: items?.filter(({ messages }) => messages.length > 0) ?? [], nextCursor: null };
  },
});
