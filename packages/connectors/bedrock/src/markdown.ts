import { warningsOf } from '@catraca/connector-kit/document-text';
import type { Citation } from './excerpts.js';
import type { AnalysisReport, AnswerReport, NumberedFinding, Report, Theme } from './report.js';

/** Documents steer what the model writes, so none of it may become a link, an image or HTML. */
function escape(text: string): string {
  return text.replace(/[\\`*[\]<>|#~]|\b_|_\b|&(?=\w+;)|:(?=\/\/)|(?<=www)\./gi, '\\$&');
}

const inline = (text: string): string => escape(text).replace(/\s+/g, ' ');

function table(header: string[], rows: (string | number | null)[][]): string {
  if (rows.length === 0) return 'None.';
  const lines = [header, header.map(() => '---'), ...rows].map(
    (cells) => `| ${cells.map((cell) => inline(String(cell ?? ''))).join(' | ')} |`,
  );
  return lines.join('\n');
}

function sourceCells({ document, place, quote, verified }: Citation): string[] {
  const doubt = quote === '' ? 'Uncited' : `Not found in the document: “${quote}”`;
  return [`${document}, ${place}`, verified ? `“${quote}”` : doubt];
}

function findingsTable(second: string, field: 'value' | 'theme', rows: NumberedFinding[]): string {
  return table(
    ['No.', second, 'Finding', 'Source', 'Quote'],
    rows.map((row) => [row.number, row[field], row.text, ...sourceCells(row.citation)]),
  );
}

function themeSection({ theme, text, findings }: Theme): string[] {
  const sources = findings.length > 0 ? `Findings: ${findings.join(', ')}.` : 'Uncited.';
  return [`### ${inline(theme)}`, escape(text), sources];
}

function analysisSections(report: AnalysisReport): string[] {
  const { coverage, executiveSummary, findings, documents } = report;
  const absence = findings.length > 0 ? "Not written: the job's failures say why." : 'No findings.';
  return [
    `${coverage.analysed} of ${coverage.documents} documents were analysed in full.` +
      (report.stoppedAtCap ? ' The job stopped at its spending cap.' : ''),
    ...['## Executive summary', escape(executiveSummary ?? absence)],
    ...['### Dates', findingsTable('Date', 'value', report.dates)],
    ...['### Amounts', findingsTable('Amount', 'value', report.amounts)],
    ...['### Deadlines', findingsTable('Deadline', 'value', report.deadlines)],
    ...['## Themes', ...report.themes.flatMap(themeSection)],
    '## Coverage',
    table(
      ['Document', 'Status', 'Passages analysed', 'Reason'],
      documents.map(({ name, status, passages, passagesAnalysed, reason }) => [
        ...[name, status.replace('_', ' ')],
        ...[`${passagesAnalysed} of ${passages}`, reason],
      ]),
    ),
    ...['## Findings', findingsTable('Theme', 'theme', findings)],
  ];
}

function answerSections({ answer, citations, unreadDocuments = [] }: AnswerReport): string[] {
  const sources = table(['Source', 'Quote'], citations.map(sourceCells));
  const unread = unreadDocuments.map((it) => [
    it.name,
    warningsOf(it)
      .map(({ text }) => text)
      .join('. '),
  ]);
  return [
    ...['## Answer', escape(answer), '## Citations', sources],
    ...(unread.length > 0 ? ['## Not read', table(['Document', 'What'], unread)] : []),
  ];
}

export function toMarkdown(report: Report): string {
  const { input, output, unconfirmed, cap } = report.tokens;
  const blocks = [
    `# ${inline(report.project)}`,
    `Request: ${inline(report.request)}`,
    ...('answer' in report ? answerSections(report) : analysisSections(report)),
    '## Tokens',
    table(['Input', 'Output', 'Unconfirmed', 'Cap'], [[input, output, unconfirmed, cap]]),
  ];
  return `${blocks.join('\n\n')}\n`;
}
